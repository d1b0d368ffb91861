"""uvicorn's HTTP connection, with the limits that it lacks: on a request's head, and on a client that stalls."""

import asyncio
import json

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from .problems import KINDS

MAX_HEAD_BYTES = 128 * 1024
# A head must arrive whole in this time, a body may pause this long, and so may the reading of an answer.
STALL_SECONDS = 60.0
_CHECKS = 6


class GuardedConnection(HttpToolsProtocol):
    """One slow timer looks for progress, so an ordinary request sets none."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._head_bytes = self._steps = self._stalled_checks = 0
        self._last_seen = (0, 0)
        self._timer = self.loop.call_later(STALL_SECONDS / _CHECKS, self._check)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        # Counts what has come since the last end of a head or piece of a body, so trailers are limited too.
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > MAX_HEAD_BYTES:
            self._refuse_head()

    def on_headers_complete(self) -> None:
        if self._head_bytes > MAX_HEAD_BYTES < len(self.url) + sum(len(n) + len(v) + 4 for n, v in self.headers):
            return self._refuse_head()
        self._head_bytes = 0
        self._steps += 1
        return super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        self._steps += 1
        super().on_body(body)

    def resume_writing(self) -> None:
        self._steps += 1
        super().resume_writing()

    def send_400_response(self, msg: str) -> None:
        if not self.transport.is_closing():
            super().send_400_response(msg)

    def _refuse_head(self) -> None:
        if self.transport.is_closing():
            return
        code = "head_too_large"
        status, title = KINDS[code]
        detail = f"The limit is {MAX_HEAD_BYTES:,} bytes."
        problem = {"type": f"urn:saitei:problem:{code}", "title": title.en, "status": status, "code": code}
        body = json.dumps(problem | {"detail": detail})
        head = f"HTTP/1.1 {status} \r\ncontent-type: application/problem+json\r\ncontent-length: {len(body)}"
        self.transport.write(f"{head}\r\nconnection: close\r\n\r\n{body}".encode())
        self.transport.close()

    def _check(self) -> None:
        cycle, unsent = self.cycle, self.transport.get_write_buffer_size()
        sending = cycle is None or cycle.response_complete or (cycle.more_body and not self.flow.read_paused)
        stalled = (sending or unsent) and (self._steps, unsent) == self._last_seen
        self._last_seen = self._steps, unsent
        self._stalled_checks = self._stalled_checks + 1 if stalled else 0
        if self._stalled_checks >= _CHECKS:
            self.transport.abort()
        else:
            self._timer = self.loop.call_later(STALL_SECONDS / _CHECKS, self._check)
