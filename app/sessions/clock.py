"""Times as they are stored and sent: RFC 3339 in UTC, which sorts as text."""

from datetime import UTC, datetime, timedelta


def now(plus_seconds: int = 0) -> str:
    time = datetime.now(UTC) + timedelta(seconds=plus_seconds)
    return time.isoformat(timespec="milliseconds").replace("+00:00", "Z")
