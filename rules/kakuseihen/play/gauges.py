"""HP and MP going up and down, and the fall at 0 HP."""

from typing import Literal

from ...core.model import replace
from ...core.wording import Phrase, say
from .characters import Character
from .reports import HealReport
from .table import Table

Gauge = Literal["hp", "mp"]


def _shift(table: Table, id: str, gauge: Gauge, amount: int) -> tuple[int, int]:
    """The gauge before and after. Gains stop at the maximum and MP at 0; HP has no floor, for the GM to rule on."""
    character = table[id]
    before, most = (character.hp, character.sheet.max_hp) if gauge == "hp" else (character.mp, character.sheet.max_mp)
    after = min(before + amount, max(before, most))
    if gauge == "hp":
        table.put(replace(character, hp=after, fights_on=character.fights_on and after <= 0))
    else:
        after = max(after, min(before, 0))
        table.put(replace(character, mp=after))
    return before, after


def tell_fall(table: Table, before: Character) -> None:
    """Say so if a change has brought a character down, or back up."""
    character = table[before.id]
    if character.hp < before.hp and character.hp <= 0 and not before.fights_on:
        table.for_gm.append("death")
    if character.is_down == before.is_down:
        return
    table.tell(say("smt.line/falls" if character.is_down else "smt.line/rises", name=character.name), character)
    side = [one for one in table.cast if one.in_battle and one.side == character.side and not one.unseen]
    if character.is_down and character in side and all(one.is_down for one in side):
        table.tell(say(f"smt.line/all_down/{character.side}"))


def lose_hp(table: Table, id: str, amount: int, veiled: Phrase | None, cause: str | Phrase | None = None) -> None:
    """`veiled` is what those read who do not see the character's numbers."""
    character = table[id]
    before, after = _shift(table, id, "hp", -amount)
    line = "smt.line/unhurt" if not amount else "smt.line/suffers" if cause else "smt.line/damage"
    told = say(line, name=character.name, amount=amount, before=before, after=after, status=cause or "")
    table.tell_numbers(told, character, otherwise=veiled)
    tell_fall(table, character)


def spend(table: Table, id: str, gauge: Gauge, amount: int, line: str = "smt.line/pays") -> None:
    character = table[id]
    before, after = _shift(table, id, gauge, -amount)
    if before != after:
        told = say(line, name=character.name, gauge=gauge.upper(), amount=before - after, before=before, after=after)
        table.tell_numbers(told, character)
        tell_fall(table, character)


def restore(table: Table, id: str, gauge: Gauge, amount: int, veiled: Phrase | None = None) -> HealReport:
    character = table[id]
    before, after = _shift(table, id, gauge, amount)
    line, gained = "smt.line/restored" if after > before else "smt.line/not_restored", after - before
    told = say(line, name=character.name, gauge=gauge.upper(), amount=gained, before=before, after=after)
    table.tell_numbers(told, character, otherwise=veiled)
    tell_fall(table, character)
    return HealReport(target=id, hp=gained * (gauge == "hp"), mp=gained * (gauge == "mp"))


def heal(table: Table, id: str, gauge: Gauge, amount: int) -> None:
    table.heals.append(restore(table, id, gauge, amount, say("smt.line/healed_veiled", name=table[id].name)))
