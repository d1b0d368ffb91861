"""An impulse check (衝動判定), whether the GM or an effect calls for it."""

from ...core.model import replace
from ...core.wording import say
from ..encroachment import roll_impulse
from ..terms import word
from .figures import Numbers, plain_use, standing
from .lasting import end, use_up
from .member import Member
from .rolling import explain, note_total, roll_stat
from .stances import Stance
from .statuses import inflict
from .table import Table


def check_impulse_of(table: Table, member: Member, difficulty: int) -> None:
    numbers = Numbers(table.state, Stance(member, plain_use("will", "impulse")))
    table.explain("dx3.encroachment.impulse/rolls", member)
    explain(table, numbers, "dice")
    pool = replace(numbers.pool, modifier=numbers.pool.modifier + roll_stat(table, numbers, "achievement"))
    with table.about(member):
        rolled = roll_impulse(standing(member, table.rules), pool, difficulty, table.ref)
    table.report_check(member, rolled.check)
    note_total(table, member.id, rolled.check.total)
    end(table, member.id, lambda effect: effect.titus)
    use_up(table, member.id, [numbers.bearing], ["check"])
    words = {"name": member.name, "outcome": word("failure" if rolled.berserk else "success")}
    told = say("dx3.summary/impulse_of", **words, before=member.encroachment, after=rolled.encroachment)
    table.tell_numbers(told, member, otherwise=say("dx3.summary/impulse_unseen", **words))
    table.set_encroachment(member.id, rolled.encroachment)
    if rolled.berserk:
        inflict(table, member.id, "berserk")
