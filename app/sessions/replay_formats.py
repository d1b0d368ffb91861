"""How a リプレイ is written out. In each format, whatever people typed stays text."""

import re
from dataclasses import dataclass
from html import escape
from typing import Literal, Protocol

from ..http.rulings import one_line

Format = Literal["html", "markdown", "text"]

# The page loads nothing and runs nothing, whether it is served or saved.
POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = (
    ":root{color-scheme:light dark}body{max-width:42rem;margin:2rem auto;padding:0 1rem;font:1rem/1.8 serif}"
    "h2{border-bottom:1px solid;margin-top:2.5rem}p{margin:.6rem 0;white-space:pre-wrap;overflow-wrap:anywhere}"
    "small{display:block;font-family:monospace;opacity:.75}em{font-style:normal;border:1px solid;padding:0 .3em}"
)
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


@dataclass(frozen=True)
class Entry:
    speaker: str | None
    text: str
    dice: list[str]
    secret: str | None
    """The word that marks a secret event."""

    @property
    def lines(self) -> list[str]:
        return [line for line in (one_line(line).strip() for line in self.text.splitlines()) if line]


class Writer(Protocol):
    media_type: str
    extension: str
    foot: str

    def head(self, title: str, language: str) -> str: ...
    def heading(self, level: int, text: str) -> str: ...
    def entry(self, entry: Entry) -> str: ...


class Html:
    media_type, extension, foot = "text/html", "html", "</main></body></html>\n"

    def head(self, title: str, language: str) -> str:
        return (
            f'<!doctype html>\n<html lang="{language}"><head><meta charset="utf-8">'
            f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f"<title>{escape(title)}</title><style>{_STYLE}</style></head>\n<body><main><h1>{escape(title)}</h1>\n"
        )

    def heading(self, level: int, text: str) -> str:
        return f"<h{level + 1}>{escape(text)}</h{level + 1}>\n"

    def entry(self, entry: Entry) -> str:
        secret = f"<em>{entry.secret}</em> " if entry.secret else ""
        speaker = f"<b>{escape(entry.speaker)}</b>: " if entry.speaker else ""
        dice = f"<small>{escape(' '.join(entry.dice))}</small>" if entry.dice else ""
        return f"<p>{secret}{speaker}{'<br>'.join(map(escape, entry.lines))}{dice}</p>\n"


class Markdown:
    media_type, extension, foot = "text/markdown", "md", ""

    def head(self, title: str, language: str) -> str:
        return self.heading(0, title)

    def heading(self, level: int, text: str) -> str:
        return f"{'#' * (level + 1)} {_literal(text)}\n\n"

    def entry(self, entry: Entry) -> str:
        secret = f"*{entry.secret}* " if entry.secret else ""
        speaker = f"**{_literal(entry.speaker)}**: " if entry.speaker else ""
        dice = [f"`{' '.join(entry.dice)}`"] if entry.dice else []
        return secret + speaker + "  \n".join([*map(_literal, entry.lines), *dice]) + "\n\n"


class Plain:
    media_type, extension, foot = "text/plain", "txt", ""

    def head(self, title: str, language: str) -> str:
        return f"{one_line(title)}\n"

    def heading(self, level: int, text: str) -> str:
        return f"\n{'■●'[level - 1]} {text}\n"

    def entry(self, entry: Entry) -> str:
        """Further lines are set in deeper, so that a note cannot pass for a heading or a ruling."""
        secret = f"[{entry.secret}] " if entry.secret else ""
        speaker = f"{one_line(entry.speaker)}: " if entry.speaker else ""
        dice = [" ".join(entry.dice)] if entry.dice else []
        return f"  {secret}{speaker}" + "\n      ".join([*entry.lines, *dice]) + "\n"


def _literal(text: str) -> str:
    return _PUNCTUATION.sub(r"\\\g<0>", one_line(text).strip())


WRITERS: dict[Format, Writer] = {"html": Html(), "markdown": Markdown(), "text": Plain()}
