"""A private PostgreSQL cluster on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Self

from tests.support.servers import eventually, free_port


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Postgres:
    @staticmethod
    def programs() -> Path | None:
        """The folder of the server's programs. Debian keeps them off the PATH."""
        found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True), shutil.which("initdb")]
        return next((Path(initdb).resolve().parent for initdb in found if initdb), None)

    def __enter__(self) -> Self:
        self.port, self._databases = free_port(), count()
        self._folder = Path(tempfile.mkdtemp(prefix="saitei-postgres-"))
        # The server refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-D", "data", "-U", "saitei", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")

    def stop(self) -> None:
        """As in a crash: no checkpoint, so the next start recovers from the write-ahead log."""
        self._run("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop")

    def new_database(self, *options: str) -> str:
        name = f"test{next(self._databases)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "saitei", *options, name)
        return f"postgresql://saitei@127.0.0.1:{self.port}/{name}"

    @contextmanager
    def pgbouncer(self, program: str) -> Iterator[int]:
        """A pooler in session mode, with its defaults. Gives its port."""
        port = free_port()
        (self._folder / "users.txt").write_text('"saitei" ""\n')
        (self._folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "pool_mode = session\nauth_type = trust\nauth_file = users.txt\n"
        )
        with subprocess.Popen([program, "-q", "pgbouncer.ini"], cwd=self._folder, user=self._user) as pooler:
            try:
                eventually(lambda: _listens(port), 20)
                yield port
            finally:
                pooler.kill()

    def use_tls(self) -> Path:
        """Restart with a self-signed certificate for 127.0.0.1, and give its file."""
        key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", "server.key"]
        names = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
        data = self._folder / "data"
        command = ["openssl", "req", "-x509", "-days", "1", *key, *names, "-out", "server.crt"]
        subprocess.run(command, cwd=data, user=self._user, check=True, capture_output=True, timeout=60)
        with (data / "postgresql.conf").open("a") as settings:
            settings.write("ssl = on\n")
        self.stop()
        self.start()
        return data / "server.crt"

    def _run(self, program: str, *arguments: str) -> None:
        command = [f"{self.programs()}/{program}", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL, timeout=120)
