"""Rolling for a character, with the steps that say what bore on the roll."""

from ...core.model import replace
from ..clauses import STATUSES, Modifies, Stat
from ..effects import Cost
from ..encroachment import rise
from ..totals import uncounted
from .figures import Numbers, standing
from .labels import effect_word, label
from .links import bearer_of
from .member import Member
from .table import Table
from .underway import Use

_FIELDS = {"attack": ("attack", "damage_dice"), "dice": ("dice", "achievement", "critical")}
_STATS = {"attack": ("attack", "damage"), "dice": ("dice", "achievement", "critical")}


def roll_signed(table: Table, member: Member, d10: int) -> int:
    """The dice in an effect's amount. Negative dice are taken off."""
    if not d10:
        return 0
    with table.about(member):
        faces = sum(table.ref.roll(abs(d10), 10, "effect"))
        table.ref.step("dx3.use.apply/rolled", name=member.name, dice=abs(d10), faces=faces)
    return faces if d10 > 0 else -faces


def roll_stat(table: Table, numbers: Numbers, stat: Stat) -> int:
    """The dice that clauses add to one number."""
    return roll_signed(table, numbers.member, numbers.bearing.total(stat).d10) if numbers.bearing.held else 0


def explain(table: Table, numbers: Numbers, figure: str) -> None:
    """Name the effects and statuses in force that go into a check (`dice`), a damage roll (`attack`) or a guard."""
    member, fields = numbers.member, _FIELDS.get(figure, (figure,))
    plain = [
        boost for boost in uncounted(numbers.plain, figure, numbers.use) if any(getattr(boost, f, 0) for f in fields)
    ]
    stats = _STATS.get(figure, (figure,))
    held = [one for one in numbers.bearing.held if isinstance(what := one.clause.what, Modifies) and what.stat in stats]
    sources = dict.fromkeys(one.source for one in held if not one.status)
    if plain or sources:
        table.explain_numbers(
            "dx3.use.apply/in_force", member, effects=[*map(label, plain), *map(effect_word, sources)]
        )
    for status in dict.fromkeys(one.source for one in held if one.status):
        table.explain_numbers(f"{STATUSES[status].rule}/applies", member)


def pay(table: Table, id: str, use: Use) -> None:
    member = bearer_of(table, id, "cost", use) if use.combo.cost.fixed or use.combo.cost.d10 else table[id]
    with table.about(member):
        if cost := rise(standing(member, table.rules), Cost(**vars(use.combo.cost)), table.ref):
            table.ref.step("dx3.use.cost_after", before=member.encroachment, after=member.encroachment + cost)
            table.set_encroachment(member.id, member.encroachment + cost)


def note_total(table: Table, id: str, total: int) -> None:
    """For `{達成値}` in a typed line. A new check also ends the chance to add 財産ポイント to the last."""
    member = table[id]
    table.put(replace(member, last_check=replace(member.last_check, total=total, skill=None, difficulty=None)))
