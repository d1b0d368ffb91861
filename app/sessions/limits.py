"""How large a session may grow."""

MIB = 1024 * 1024

MAX_EVENTS = 50_000
MAX_STATE_BYTES = MIB
MAX_SEATS = 100
MAX_EPOCHS = MAX_EVENTS + 1
# These two exist so that every export has a known greatest size, which import can then admit.
MAX_EVENT_BYTES = 4 * MIB
MAX_LOG_BYTES = 256 * MIB
MAX_EXPORT_BYTES = MAX_LOG_BYTES + 16 * MIB

# Up to this many bytes of events are worded on the event loop.
SMALL_BATCH = 32 * 1024
