"""Rules speak in keys and arguments; a language is applied only at the edge."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from .model import model

Language = Literal["en", "ja"]
Basis = Literal["text", "base", "ruling"]
Argument: TypeAlias = "int | float | str | Phrase | Sequence[Argument]"

_PLAIN = frozenset({str, int, float, bool})


class Text(NamedTuple):
    """One message in both languages, as `str.format` templates."""

    en: str
    ja: str

    def get(self, language: Language) -> str:
        return self.ja if language == "ja" else self.en


Messages = Mapping[str, Text]


class Rule(NamedTuple):
    """A row of a game's ledger."""

    id: str
    basis: tuple[Basis, ...]
    en: str
    ja: str


@dataclass(slots=True)
class Phrase:
    """A message not yet put into a language. On the wire it is a string.

    A key is `rule.id` or `rule.id/variant`. Stored events keep keys and arguments, so a released key
    stays in its catalogue and never gains a placeholder.
    """

    key: str
    args: Mapping[str, Argument] = field(default_factory=dict)

    @property
    def rule(self) -> str:
        return self.key.partition("/")[0]

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        word = {"type": "function-plain", "function": lambda phrase, info: info.context(phrase), "info_arg": True}
        return {"type": "str", "serialization": word}


def say(key: str, /, **args: Argument) -> Phrase:
    return Phrase(key, args)


class Speaker:
    """Puts phrases into one language. Strings among the arguments are users' text and pass through unread.

    The exception is a name that the rules themselves give, whose wording a catalogue holds under `name/…`.
    """

    def __init__(self, messages: Messages, language: Language) -> None:
        self.language = language
        self._templates = {key: text.get(language) for key, text in messages.items()}
        self._names = {key[5:]: text for key, text in self._templates.items() if key.startswith("name/")}
        self._comma = "、" if language == "ja" else ", "

    def __call__(self, phrase: Phrase) -> str:
        return self._phrase(phrase)

    def _phrase(self, phrase: Phrase) -> str:
        # A combo words some fifty phrases, so plain values are told apart here without a call for each.
        if not phrase.args:
            return self._templates[phrase.key].format()
        args: dict[str, Any] = {**phrase.args}
        for name, value in args.items():
            if (kind := type(value)) not in _PLAIN:
                args[name] = self._phrase(value) if kind is Phrase else self._listed(value)
            elif value in self._names:
                args[name] = self._names[value]
        return self._templates[phrase.key].format_map(args)

    def _listed(self, values: Iterable[Any]) -> str:
        words = []
        for value in values:
            if (kind := type(value)) is not str:
                value = self._phrase(value) if kind is Phrase else str(value) if kind in _PLAIN else self._listed(value)
            words.append(self._names.get(value, value))
        return self._comma.join(words)


@model
class Step:
    """One rule that mattered, and what it did."""

    rule: str
    """The rule's id, as listed by `GET /v1/rules`."""
    text: Phrase
    """What the rule did here, with the actual numbers."""


@model
class Violation:
    """One rule that is broken."""

    rule: str
    """The rule's id, as listed by `GET /v1/rules`."""
    text: Phrase
    """What is wrong, with the actual numbers."""


def violation(key: str, /, **args: Argument) -> Violation:
    phrase = Phrase(key, args)
    return Violation(rule=phrase.rule, text=phrase)
