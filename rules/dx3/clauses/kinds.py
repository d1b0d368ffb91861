"""The kinds of effect that one effect can ask about in another."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from annotated_types import MaxLen

from ...core.model import Name, Named, model
from ...core.wording import Argument, Phrase
from ..terms import Syndrome, name_key, word
from .piece import Piece
from .words import joined, phrase

EffectKind = Annotated[
    Literal[
        "setup", "initiative", "minor", "major", "reaction", "auto", "cleanup", "constant", "automatic", "checked",
        "restricted", "unrestricted", "per_round", "per_scene", "per_scenario", "heals", "reduces_damage",
        "ignores_armor", "lowers_critical", "rolls_dice", "retargets", "inflicts", "creates",
    ],
    Named(
        "Dx3EffectKind",
        "What an effect is, by its row and its clauses: its timing; `automatic` (自動成功) or `checked`; `restricted` "
        "(制限 of an encroachment, or pure breeds) or `unrestricted`; the span of a use limit; or what it does. "
        "`rolls_dice` is an amount in dice, and `creates` an item.",
    ),
]  # fmt: skip
_KINDS, _SYNDROMES = get_args(get_args(EffectKind)[0]), get_args(get_args(Syndrome)[0])
_TIMINGS = _KINDS[: _KINDS.index("automatic")]


def name_word(name: str) -> Argument:
    """An effect's name or trait, or a syndrome."""
    return word(name) if name in _SYNDROMES else phrase("name", name=name)


def label_word(label: str) -> Argument:
    """The same, or a kind."""
    if label in _TIMINGS:
        return word(label)
    return phrase(f"kind.{label}") if label in _KINDS else name_word(label)


@model
class AmongEffects(Piece):
    """A piece that is about some of a character's effects."""

    among: Annotated[tuple[Name, ...], MaxLen(4)] = ()
    """Names, traits, syndromes or kinds that an effect must all have."""
    but: Annotated[tuple[Name, ...], MaxLen(4)] = ()
    """Those of which it must have none."""

    def admits(self, labels: Iterable[str]) -> bool:
        own = set(map(name_key, labels))
        return own.issuperset(map(name_key, self.among)) and own.isdisjoint(map(name_key, self.but))

    def narrowed(self, text: Phrase) -> Phrase:
        for key, labels in (("only", self.among), ("but", self.but)):
            text = phrase(key, text=text, what=joined([*map(label_word, labels)], "and")) if labels else text
        return text
