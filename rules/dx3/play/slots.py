"""The parts of a command that an option lets a seat vary."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from ...core.play import Choice, Slot, choices_of, plain
from ...core.wording import Phrase, say
from ..clauses import (
    BARE_HANDS,
    STATUSES,
    ChangesLois,
    ChangesPresence,
    Clause,
    Covers,
    Cures,
    Destroys,
    Dispels,
    Inflicts,
    Learns,
    Moves,
    Pays,
    PicksNumber,
    RestoresUse,
    Wields,
)
from ..effects import Effect
from ..terms import ABILITY_OF, shown_name, word
from .choosing import candidates, choice_word, kinds_of_choice
from .counting import servants_of
from .gear import armor_of, weapons_of
from .labels import FIRST_ENGAGEMENT, condition_word, place_word
from .member import Member
from .table import Table


def named(name: str) -> Phrase:
    """The label of one of the game's own moves or slots."""
    return say(f"dx3.move/{name}")


def integer(pointer: str, name: str, least: int | None = None, most: int | None = None) -> Slot:
    return Slot(pointer=pointer, label=named(name), kind="integer", min=least, max=most)


def boolean(pointer: str, name: str) -> Slot:
    return Slot(pointer=pointer, label=named(name), kind="boolean")


def choosing(pointer: str, name: str, choices: Iterable[Choice], kind: Literal["one", "many"] = "one") -> Slot:
    return Slot(pointer=pointer, label=named(name), kind=kind, choices=tuple(choices))


def difficulty() -> Slot:
    return Slot(pointer="/difficulty", label=named("difficulty"), kind="integer", role="difficulty")


def targets(pointer: str, members: Iterable[Member], kind: Literal["one", "many"] = "many") -> Slot:
    return Slot(pointer=pointer, label=named("target"), kind=kind, choices=choices_of(members), role="target")


def names(values: Iterable[str]) -> list[Choice]:
    return [Choice(value=name, label=plain(shown_name(name))) for name in dict.fromkeys(values)]


def skills_of(member: Member) -> list[str]:
    """Every skill, and the specialties on its sheet."""
    return list(dict.fromkeys([*ABILITY_OF, *(known.skill for known in member.sheet.skills)]))


def skill_label(skill: str) -> Phrase:
    return say("term/plain", text=word(skill))


def skills(offered: Iterable[str]) -> list[Choice]:
    return [Choice(value=skill, label=skill_label(skill)) for skill in offered]


def effects(offered: Iterable[Effect], *, parts: bool = False) -> list[Slot]:
    """No slot where there is nothing to choose from."""
    choices = tuple(names(effect.name for effect in offered))
    slot = Slot(
        pointer="/effects", label=named("effects"), kind="many", choices=choices, role="parts" if parts else None
    )
    return [slot] if choices else []


def weapon(table: Table, member: Member) -> Slot:
    hands = Choice(value=BARE_HANDS, label=say("dx3.term/bare_hands"))
    return choosing("/weapon", "weapon", [*names(one.name for one in weapons_of(table.state, member)), hands])


def engagements(table: Table, member: Member | None = None) -> list[Choice]:
    """Those where somebody stands, named after them, those with a distance, and a new one. Foes' come first."""
    standing: dict[str, list[Member]] = {}
    for one in table.known:
        if one.engagement:
            standing.setdefault(one.engagement, []).append(one)
    found = {
        place: say("dx3.move/engagement_of", names=[one.name for one in there[:3]])
        for place, there in sorted(standing.items(), key=lambda at: bool(member and all(map(member.sides_with, at[1]))))
    }
    measured = (place for known in table.state.distances for place in (known.first, known.second))
    for place in (*measured, *([] if found else [FIRST_ENGAGEMENT])):
        found.setdefault(place, say("term/plain", text=place_word(place)))
    found[next(f"E{number}" for number in range(2, len(found) + 3) if f"E{number}" not in found)] = named(
        "new_engagement"
    )
    return [
        Choice(value=place, label=label) for place, label in found.items() if not member or place != member.engagement
    ]


def picks(table: Table, member: Member, declared: Sequence[Effect]) -> Iterator[Slot]:
    """What these effects' clauses leave to their user."""
    clauses = [clause for effect in declared for clause in effect.clauses]
    pieces = [clause.what for clause in clauses]
    if options := [clause.option for clause in clauses if clause.option]:
        yield integer("/picks/option", "option", 1, max(options))
    if any(isinstance(what, Pays) and what.up_to for what in pieces):
        yield integer("/picks/hp", "hp_paid", 0, max(0, member.hp - 1))
    if any(isinstance(what, PicksNumber) for what in pieces):
        yield integer("/picks/amount", "amount", 0)
    if any(map(_needs_a_place, clauses)):
        yield choosing("/picks/engagement", "destination", engagements(table))
    if any(isinstance(what, Inflicts) and what.status == "hatred" and not what.hates_user for what in pieces):
        yield choosing("/picks/character", "hated", choices_of(table.known))
    elif any(clause.to == "servant" and not clause.what.stays for clause in clauses):
        if servants := choices_of(servants_of(table.state, member.id)):
            yield choosing("/picks/character", "servant", servants)
    elif any(isinstance(clause.what, Covers) and clause.to == "target" for clause in clauses):
        yield choosing("/picks/character", "covered", choices_of(table.known))
    if choices := [*_choosable(table, member, declared), *_nameable(table, member, pieces)] if pieces else ():
        yield choosing("/picks/name", "which", choices)


def _needs_a_place(clause: Clause) -> bool:
    what = clause.what
    if isinstance(what, Moves):
        return what.how not in ("to_user", "to_target", "back")
    entering = isinstance(what, ChangesPresence) and what.change == "enter"
    return entering or clause.to == "area" or getattr(what, "permission", None) == "act_from_place"


def _choosable(table: Table, member: Member, declared: Sequence[Effect]) -> list[Choice]:
    kinds, found = kinds_of_choice(declared), {}
    if any(isinstance(clause.what, Wields) for effect in declared for clause in effect.clauses):
        kinds.setdefault("weapon", False)
    for kind, theirs in kinds.items():
        friends = [one for one in table.known if theirs and one.engagement and not one.hidden]
        for name in (name for one in (member, *friends) for name in candidates(table.state, one, kind)):
            found[name] = Choice(value=name, label=say("term/plain", text=choice_word(kind, name)))
    return list(found.values())


def _nameable(table: Table, member: Member, pieces: Sequence[object]) -> list[Choice]:
    viewer, found = table.viewer, []
    seen = [one for one in table.known if viewer.sees_numbers(one.id)]
    if any(isinstance(what, Dispels) and what.one for what in pieces):
        found += names(e.name for one in seen for e in one.lasting if e.name and not (e.hidden or e.unseen or e.titus))
    if any(isinstance(what, RestoresUse) and not what.effect for what in pieces):
        found += names(count.effect for one in seen for count in one.uses)
    if any(isinstance(what, Cures) and what.count is not None for what in pieces):
        found += [Choice(value=status, label=condition_word(status)) for status in STATUSES]
    if any(isinstance(what, Learns) and not what.every for what in pieces):
        found += names(effect.name for one in seen for effect in one.sheet.effects)
    if any(isinstance(what, ChangesLois) and what.change != "gain" for what in pieces):
        found += names(lois.name for one in seen for lois in one.sheet.loises)
    if any(isinstance(what, Destroys) and what.item == "armor" for what in pieces):
        found += names(piece.name for piece in armor_of(member))
    return list({choice.value: choice for choice in found}.values())
