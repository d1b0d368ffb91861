"""The slots by which an option settles what a combo leaves to its user: its target, its range, the bare hands."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from ...core.errors import RulesError
from ...core.play import Choice, Slot, plain
from ...core.play.options import with_value
from ...core.referee import Referee
from ...core.wording import say
from ..combos.merge import Merge
from ..combos.model import Choices, Declaration
from ..effects import Effect
from ..terms import word

_BARE_HANDS = ("bare_hands.attack", "bare_hands.guard", "bare_hands.accuracy")


def _slot(field: str, values: Iterable[Any]) -> Slot:
    part, _, number = field.partition(".")
    label = say("dx3.move/hands_from", number=word(number)) if number else say(f"dx3.move/which_{part}")
    choices = tuple(
        Choice(value=value, label=plain(value) if number else say("term/plain", text=word(value))) for value in values
    )
    return Slot(pointer=f"/choices/{field.replace('.', '/')}", label=label, kind="one", choices=choices)


def _candidates(effects: Sequence[Effect]) -> dict[str, list[Any]]:
    """The fields in which these effects could leave a choice."""
    targets = [e.sets_target or e.target for e in effects]
    found: dict[str, list[Any]] = {
        "target": [target for target in targets if target not in (None, "self", "single")],
        "range": [effect.sets_range for effect in effects if effect.sets_range],
        **{field: [effect.name for effect in effects if effect.bare_hands] for field in _BARE_HANDS},
    }
    found["target"] += [effect.sets_target for effect in effects if effect.sets_target]
    return {field: distinct for field, values in found.items() if len(distinct := [*dict.fromkeys(values)]) > 1}


def settling(
    effects: Sequence[Effect], encroachment: int, saved: Choices, choices: Choices
) -> tuple[list[Slot], Choices]:
    """A slot for each choice that these effects leave open, and `choices` with the first of each."""
    fields, found = _candidates(effects), []
    if fields:
        with suppress(RulesError):
            merge = Merge(Declaration(effects=tuple(effects), encroachment=encroachment, choices=saved), Referee())
            merge.combo()
            for one in merge.open_choices:
                if one.field in fields:
                    found.append(_slot(one.field, one.options))
                    choices = with_value(choices, "/" + one.field.replace(".", "/"), one.options[0])
    return found, choices


def for_any_combo(effects: Sequence[Effect]) -> list[Slot]:
    """The slots that some combo of these effects may need. A count or metres is a formula until it is declared."""
    named = {field: [one for one in values if isinstance(one, str)] for field, values in _candidates(effects).items()}
    return [_slot(field, values) for field, values in named.items() if values]
