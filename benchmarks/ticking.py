"""`saitei`, with a task that notes how long the event loop goes without giving it a turn."""

import asyncio
import time

from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

STRETCH = "/longest-stretch"


class Ticking:
    """Answers `STRETCH` with the longest stretch since it was last asked, in seconds."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._longest = 0.0
        self._task: asyncio.Task[None] | None = None

    async def _tick(self) -> None:
        while True:
            cpu, clock = time.process_time(), time.perf_counter()
            await asyncio.sleep(0.001)
            # The clock also runs while the machine does other work, and CPU time counts two threads twice.
            self._longest = max(self._longest, min(time.process_time() - cpu, time.perf_counter() - clock))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("path") != STRETCH:
            return await self._app(scope, receive, send)
        self._task = self._task or asyncio.create_task(self._tick())
        await asyncio.sleep(0.01)  # Lets the tick that is under way end.
        longest, self._longest = self._longest, 0
        return await JSONResponse(longest)(scope, receive, send)


if __name__ == "__main__":
    from app import main
    from app.cli import cli

    plain_app = main.create_app
    vars(main)["create_app"] = lambda: Ticking(plain_app())
    cli()
