"""The system's limit on open files. Every connection is one, and past the limit new ones are reset without a word."""

import errno
import logging
import os
import sys
from contextlib import suppress

from .settings import Settings

log = logging.getLogger("saitei")

# The most that macOS grants where it calls its hard limit infinite.
_ENOUGH = 10_240
# For requests, the database, the pool's processes and imports.
_KEPT_FROM_STREAMS = 0.25


def fit(settings: Settings) -> Settings:
    """Raise the limit as far as the system allows. Gives the settings with no more streams than then fit."""
    if sys.platform == "win32":
        return settings
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return settings
    with suppress(ValueError, OSError):
        wanted = max(soft, _ENOUGH, 2 * settings.max_streams) if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        soft = wanted
    # SQLite takes two files for a connection.
    streams = max(1, int(soft * (1 - _KEPT_FROM_STREAMS)) - 2 * settings.database_pool_size)
    if streams >= settings.max_streams:
        return settings
    log.warning("streams lowered to fit the limit on open files", extra={"max_streams": streams, "open_files": soft})
    return settings.model_copy(update={"max_streams": streams})


async def warn_if_spent() -> None:
    try:
        os.close(os.open(os.devnull, os.O_RDONLY))
    except OSError as error:
        if error.errno in (errno.EMFILE, errno.ENFILE):
            log.error("out of open files: new connections are being reset")
