"""A Postgres URL as libpq reads it, turned into what asyncpg takes."""

import re
import ssl
from typing import Any
from urllib.parse import parse_qsl, urlencode

# asyncpg cuts a URL at its first `@`, `/` or `?`, and its errors then quote a piece of the password as a host or port.
_SHAPE = re.compile(
    r"""postgres(ql)?://
    ([^@/?#\[\]]*@)?
    ((\[[0-9A-Za-z:.%]+\]|[^@/?#\[\]:,]+)(:\d*)?(,(?=[^/?])|(?=[/?]|$)))*+
    (/[^@?#]*)?
    (\?([^&=#]+=[^&#]*&?)*+)?""",
    re.VERBOSE,
)
# Options of other clients. asyncpg sends whatever it does not know to the server, which refuses the connection.
_NOT_FOR_THE_SERVER = {
    *("channel_binding", "client_encoding", "connect_timeout", "fallback_application_name", "gssdelegation"),
    *("gssencmode", "keepalives", "keepalives_count", "keepalives_idle", "keepalives_interval", "load_balance_hosts"),
    *("sslcertmode", "sslcompression", "sslsni", "tcp_user_timeout"),
    *("connection_limit", "pgbouncer", "pool_timeout", "schema", "ssl", "supa", "uselibpqcompat"),
}


class PostgresUrl:
    def __init__(self, url: str) -> None:
        """Raises a ValueError that quotes nothing of the URL."""
        if not _SHAPE.fullmatch(url):
            raise ValueError(
                "must read postgresql://user:password@host:port/database?name=value, "
                "with any of @ / ? # [ ] in the user, password or database percent-encoded (@ is %40)"
            )
        self._base, _, query = url.partition("?")
        self._options = options = dict(parse_qsl(query))
        if not re.fullmatch(r"\d*", options.get("connect_timeout", "")):
            raise ValueError("connect_timeout must be a number of seconds")
        if not re.fullmatch(r"\d+(,\d+)*", options.get("port", "0")):
            raise ValueError("port must be a number")
        if options.get("ssl") == "true":
            options.setdefault("sslmode", "require")
        options.setdefault("application_name", "saitei")
        self.connect_timeout = int(options.get("connect_timeout", 0))

    @property
    def lacks_channel_binding(self) -> bool:
        """Whether it asks for a proof of the server that asyncpg cannot give: it has no SCRAM-SHA-256-PLUS."""
        return self._options.get("channel_binding") == "require"

    def arguments(self) -> dict[str, Any]:
        """For `asyncpg.connect`."""
        options = {name: value for name, value in self._options.items() if name not in _NOT_FOR_THE_SERVER}
        context = None
        if options.get("sslrootcert") == "system":
            # As in libpq, this means verify-full: anybody can get some certificate from a public authority.
            context = ssl.create_default_context()
            context.set_alpn_protocols(["postgresql"])
            if "sslcert" in options:
                context.load_cert_chain(options["sslcert"], options.get("sslkey"), options.get("sslpassword", ""))
        return {"dsn": f"{self._base}?{urlencode(options)}", "ssl": context}
