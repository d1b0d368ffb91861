"""Lasting effects: leaving them, applying them to a roll, and ending them."""

from collections.abc import Sequence

from ...core.model import replace
from ...core.play import count_down, swap
from ...core.wording import Phrase, say
from ..techniques import LeftEffect, Span, Technique, figures_of
from .characters import MAX_EFFECTS, Character, LastingEffect
from .phrases import aside, figures
from .table import Table


def known_effects(table: Table, character: Character) -> list[LastingEffect]:
    """Those that the sender may know of, on a character whose numbers it sees."""
    return [effect for effect in character.effects if not effect.unseen or table.seat.controls(effect.known_to)]


def _details(effect: LastingEffect) -> Phrase:
    span = effect.until if effect.spans_left == 1 or effect.until == "released" else f"{effect.until}s"
    return aside(*figures(effect), say(f"ygg.say/until_{span}", count=effect.spans_left))


def put_effect(table: Table, recipients: Sequence[Character], effect: LastingEffect, openly: bool = False) -> None:
    """On each recipient, in place of any effect with its id. `openly` names it even on a hidden enemy."""
    effect = table.added(effect)
    shown: list[Character] = []
    veiled: list[Character] = []
    for one in (table[recipient.id] for recipient in recipients):
        kept = tuple(other for other in one.effects if other.id != effect.id)
        if len(kept) >= MAX_EFFECTS:
            table.confide(say("ygg.effect.lasting/full", name=one.name, effect=effect.name, limit=MAX_EFFECTS), one)
            continue
        table.put(replace(one, effects=(*kept, effect)))
        table.confide(say("ygg.effect.lasting", name=one.name, effect=effect.name, details=_details(effect)), one)
        (veiled if one.unseen or (one.hidden and not openly) else shown).append(one)
    for group in filter(None, [shown, *([one] for one in veiled)]):
        names = [one.name for one in group]
        told = say("ygg.say/effect", names=names, effect=effect.name, details=_details(effect))
        if group is shown:
            table.tell(told)
        else:
            table.tell_numbers(told, *group, otherwise=say("ygg.say/affected", names=names))


def _lasting(technique: Technique, index: int, left: LeftEffect) -> LastingEffect:
    territory = technique.kind == "territory"
    return LastingEffect(
        id=technique.name[:60] + (f"#{index + 1}" if index else ""),
        name=left.name or technique.name,
        release=left.release,
        until="round" if territory else left.until,
        spans_left=left.rounds if left.until == "round" and not territory else 1,
        **figures_of(left),  # type: ignore[arg-type]
    )


def leave_effects(table: Table, technique: Technique | None, user: Character, targets: Sequence[Character]) -> None:
    if technique:
        for index, left in enumerate(technique.leaves):
            recipients = [user] if left.on == "user" else targets
            put_effect(table, recipients, _lasting(technique, index, left), openly=not user.hidden)


def apply_effects(table: Table, id: str, names: tuple[str, ...]) -> None:
    """Explain the effects that have one of these figures. A public roll shows those that were added in secret."""
    character = table[id]
    for effect in character.effects:
        if changes := figures(effect, names):
            if effect.unseen and not table.secret:
                effect = replace(effect, unseen=False, known_to=None)
                table.put(replace(table[id], effects=swap(table[id].effects, effect)))
            with table.keeping_to(effect.known_to, when=effect.unseen):
                step = say("ygg.effect.lasting/applies", name=character.name, effect=effect.name, changes=changes)
                table.confide(step, character)


def end_effect(table: Table, id: str, effect: LastingEffect) -> None:
    one = table.put(replace(table[id], effects=tuple(other for other in table[id].effects if other.id != effect.id)))
    with table.keeping_to(effect.known_to, when=effect.unseen):
        table.confide(say("ygg.round.release", name=one.name, effect=effect.name), one)
        table.tell_numbers(say("ygg.say/released", name=one.name, effect=effect.name), one)


def end_span(table: Table, span: Span) -> None:
    """A round or a scene is over."""
    _expire(table, span, ())


def end_rounds(table: Table) -> None:
    """With the battle or the scene, every effect that counts rounds is over."""
    _expire(table, None, ("round",))


def _expire(table: Table, counted: Span | None, cut_short: tuple[Span, ...]) -> None:
    open_endings: dict[str, list[str]] = {}
    for one in table.cast:
        kept, ended = count_down(one.effects, lambda effect: effect.until == counted)
        ended += [effect for effect in kept if effect.until in cut_short]
        if (kept := tuple(effect for effect in kept if effect.until not in cut_short)) != one.effects:
            table.put(replace(one, effects=kept))
        for effect in ended:
            with table.keeping_to(effect.known_to, when=effect.unseen):
                table.confide(say("ygg.effect.lasting/ends", name=one.name, effect=effect.name), one)
                if effect.unseen or one.hidden or one.unseen:
                    table.tell_numbers(say("ygg.say/expired", names=[one.name], effect=effect.name), one)
                else:
                    open_endings.setdefault(effect.name, []).append(one.name)
    for name, names in open_endings.items():
        table.tell(say("ygg.say/expired", names=names, effect=name))
