"""A loopback relay that can go silent, as a frozen server or a forgetful router does."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, target_port):
        self._target = target_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._sockets, self._silent = [], set()
        self.frozen = False
        """While set, nothing passes, and what was sent meanwhile is lost."""

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        for each in (self._listener, *self._sockets):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def forget(self):
        """The connections that are open go silent for good; new ones work."""
        self._silent.update(self._sockets)

    def _accept(self):
        with suppress(OSError):
            while True:
                pair = self._listener.accept()[0], socket.create_connection(("127.0.0.1", self._target))
                self._sockets += pair
                for ends in (pair, pair[::-1]):
                    threading.Thread(target=self._pass, args=ends, daemon=True).start()

    def _pass(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.frozen:
                    self._silent.update((source, sink))
                if source not in self._silent:
                    sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)
