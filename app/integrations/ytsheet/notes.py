"""Effects' notes, read by the rules' grammar and joined with what the caller supplies."""

from dataclasses import replace
from typing import Any

from pydantic_core import to_jsonable_python

from rules.core.model import model
from rules.core.referee import Referee
from rules.core.wording import Phrase
from rules.dx3.characters import Character
from rules.dx3.clauses import AsksGm, Clause, IfUnder, Modifies, Quantity, Usable
from rules.dx3.effects import Effect, Modifiers, at_level
from rules.dx3.house_rules import HouseRules
from rules.dx3.notes import Note, Status, WeaponTypes, read_note, summary
from rules.dx3.terms import name_key, stem_of

from . import cells
from .issues import Table
from .rows import Json
from .sheet import Sheet

# What a row holds, or stands beside it in a book. Any other field comes from the effect's text.
ROW_FIELDS = {
    "name", "syndrome", "syndrome_unknown", "level", "max_level", "timings", "skills", "difficulty", "target", "range",
    "cost", "min_encroachment", "pure_only", "notes",
}  # fmt: skip
_USABLE = Usable(type="usable")
_SUGGESTED = ("modifiers", "attack_kind", "reaction_kind", "ignores_armor", "excludes_own_engagement", "combinable")


@model
class Dx3NoteReading:
    """What was made of an effect's note (効果の読み取り)."""

    name: str
    """The effect's name."""
    status: Status
    """`full`, `partial`, `none`, or `narrative` where the note holds no rule. An effect that the rules know, or whose
    text you supply, is `full`."""
    says: Phrase
    """What will be applied, in our own words and at the effect's own level."""
    unread: tuple[str, ...]
    """The sentences of the note that are left to the GM."""


def reading_of(effect: Effect, note: Note | None = None) -> Dx3NoteReading:
    status, unread = (note.status, note.unread) if note else ("full", ())
    return Dx3NoteReading(name=effect.name, status=status, says=summary(effect), unread=unread)


def _row_of(effect: Effect) -> Effect:
    return Effect(**{name: getattr(effect, name) for name in ROW_FIELDS})


def with_note(effect: Effect, given: Json, weapon_types: WeaponTypes | None = None) -> tuple[Effect, Note]:
    """The effect with what its note says, in every field that is not among the `given` ones."""
    note = read_note(_row_of(effect), cells.plain(effect.notes), weapon_types)
    fields = {name: value for name, value in note.fields.items() if name not in given}
    if given.keys() - ROW_FIELDS:
        note = Note("full", note.fields)
        if "clauses" in fields:
            fields["clauses"] = tuple(clause for clause in fields["clauses"] if not _overruled(clause, effect, note))
    fields["unread"] = given.get("unread", note.status in ("partial", "none"))
    return replace(effect, **fields), note


def _overruled(clause: Clause, supplied: Effect, note: Note) -> bool:
    """A caller who supplies a number has said all about it, so that no clause may count it again."""
    read = note.fields.get("modifiers", Modifiers())
    stats = {name for name, value in vars(supplied.modifiers).items() if value and value != getattr(read, name)}
    stats |= {supplied.rolled.modifier} if supplied.rolled else set()
    stats |= {"damage"} if stats & {"attack", "damage_dice"} else set()
    what = clause.what
    if isinstance(what, Modifies) and isinstance(what.amount, Quantity) and "damage_dice" in stats:
        stats.add("attack")
    return isinstance(what, AsksGm) or (isinstance(what, Modifies) and what.stat in stats)


def suggested(note: Note) -> Json:
    """The plain fields of a note that is read in full."""
    fields = {name: note.fields[name] for name in _SUGGESTED if name in note.fields and note.status == "full"}
    found: Json = to_jsonable_python(fields)
    if "modifiers" in found:
        found["modifiers"] = {name: value for name, value in found["modifiers"].items() if value}
    return found


def suggest(note: str) -> dict[str, Any]:
    """The plain fields of a major action's note."""
    return suggested(read_note(Effect(name="-", timings=("major",)), note))


def weapon_types(sheet: Sheet) -> WeaponTypes:
    """A weapon or armor is of a type (種別) that its name, its type or its note mentions."""
    tables: tuple[Table, ...] = ("weapon", "armor")
    items = [
        (table, place.name[:100], place.name + row["Type"] + row["Note"])
        for table in tables
        for place, row in sheet.quietly().rows(table, table, "Type", "Note")
        if place.name
    ]
    return lambda word, among: tuple(name for table, name, text in items if table in among and word in text)


def without_hidden_conditions(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """A session cannot tell that an effect is in force if nothing that lasts was read from its note.

    What may only be used under it is then left to the table, and a bonus under it to the author's figures.
    """
    traceless = {key for effect in effects if not _leaves_a_trace(effect) for key in _keys(effect)}

    def depends(clause: Clause) -> bool:
        names = (name for test in clause.only_if if isinstance(test, IfUnder) for name in test.any_of)
        return any(name_key(name) in traceless for name in names)

    def freed(effect: Effect) -> Effect:
        kept = tuple(one for one in effect.clauses if not (depends(one) and one.what == _USABLE and one.when == "use"))
        return replace(effect, clauses=kept, unread=effect.unread or any(map(depends, kept)))

    return tuple(map(freed, effects))


def _keys(effect: Effect) -> tuple[str, str]:
    return name_key(effect.name), stem_of(effect.name)


def _leaves_a_trace(effect: Effect) -> bool:
    stays = effect.duration or effect.bare_hands or effect.rolled or effect.modifiers != Modifiers()
    return bool(stays or "constant" in effect.timings or any(clause.lasts for clause in effect.clauses))


def without_counted_hp(character: Character) -> Character:
    """Players add a constant effect's HP to the sheet's total themselves, and it must not count twice."""
    left, effects = character.hp_bonus, []
    for effect in character.effects:
        for clause, settled in zip(effect.clauses, at_level(effect, 0).clauses(), strict=True):
            what = settled.what
            always = effect.timings == ("constant",) and settled == Clause(what=what)
            amount = what.amount if always and isinstance(what, Modifies) and what.stat == "max_hp" else 0
            if isinstance(amount, int) and 0 < amount <= left:
                left -= amount
                effect = replace(effect, clauses=tuple(other for other in effect.clauses if other is not clause))
        effects.append(effect)
    return replace(character, effects=tuple(effects))


@model
class Dx3NoteQuestion:
    """An effect whose note is to be read (効果の読み取り)."""

    effect: Effect
    """The effect, with the text in `notes`. Its row is kept; every field that comes from its text is read afresh."""
    house_rules: HouseRules = HouseRules()
    """The table's switches (ハウスルール). None changes how a note is read."""


@model
class Dx3NoteResult:
    """An effect as its note has it."""

    effect: Effect
    """The effect, with what was read."""
    reading: Dx3NoteReading
    """How much was read, and what it says."""


def read_effect_note(question: Dx3NoteQuestion, ref: Referee) -> Dx3NoteResult:
    effect, note = with_note(_row_of(question.effect), {})
    ref.summarize(f"dx3.note/summary.{note.status}", name=effect.name)
    return Dx3NoteResult(effect=effect, reading=reading_of(effect, note))


def note_work(question: Dx3NoteQuestion) -> int:
    return 2_000 + 100 * len(question.effect.notes)
