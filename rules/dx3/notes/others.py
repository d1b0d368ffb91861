"""Fragments on servants (従者), on entering and leaving the scene, and on bearing something for another."""

import re
from typing import Any

from ..clauses import ChangesLois, ChangesPresence, IfAtLeast, Links, Modifies, Permits, Summons
from .context import DAMAGE, narrow
from .draft import USABLE, Draft, require
from .grammar import DOES, Match, fragment
from .sizes import AMOUNT, formula

_MADE = "(?:作り出す|作り出した|作成する|作成した|作り出している)"
_SERVANT = f"(?:あなた[がの])?{_MADE}?、?従者"


@fragment(f"(?:{_SERVANT}(?:すべて)?|(?:その|選択した)従者)[がのはを]")
def _servant(draft: Draft, found: Match) -> None:
    # What stays goes to all of them, and anything else to the one that is chosen.
    require(draft.timed("constant") or not found[0].startswith(("その", "選択した")) or not draft.frame.span)
    narrow(draft)
    draft.frame.who = draft.frame.subject = "servant"


def _needs_servants(draft: Draft, count: int, unacted: bool = False) -> None:
    test = IfAtLeast(type="at_least", figure="unacted_servants" if unacted else "servants", value=count)
    draft.govern(USABLE, only_if=(test,))


@fragment(f"(?:あなた[がの])?{_MADE}?、?(未行動の)?従者(?:から)?を(?:1体|ひとり)選択(?:する|し)")
def _chooses_a_servant(draft: Draft, found: Match) -> None:
    _needs_servants(draft, 1, unacted=bool(found[1]))


@fragment(f"{_SERVANT}[がを](?:([0-9])体以上)?(?:いる|作り出している|作成している)(?:場合|時|間)に?のみ使用できる")
def _only_with_servants(draft: Draft, found: Match) -> None:
    _needs_servants(draft, int(found[1] or 1))


@fragment(rf"(?:1シーンに|同時に)?(?:作り出せる|作成できる)従者の(?:最大)?数[をに]\+({AMOUNT})体?{DOES}")
def _more_servants(draft: Draft, found: Match) -> None:
    draft.stay(Modifies(type="modify", stat="servants", amount=formula(found[1])), "user")


@fragment(rf"(?:以下の(?:データ|能力)を持つ)?従者を(?:ひとり|({AMOUNT})体)(?:作り出す|作り出せる|作成{DOES})")
def _summons(draft: Draft, found: Match) -> None:
    """Its numbers follow, and `reading` checks that they have."""
    require(draft.aimed_at == "user" and not draft.frame.span)
    count = formula(found[1] or "1")
    draft.happen(Summons(type="summon", count=count, most=count, hp=0))


@fragment(
    rf"(?:この|その)?(?:従者の)?(?:能力値は(?:すべて|それぞれ)(?P<ability>{AMOUNT})|最大HPは(?P<hp>{AMOUNT})点?)(?:になる|にする|である)?"
)
def _its_numbers(draft: Draft, found: Match) -> None:
    draft.amend(Summons, **{name: formula(text) for name, text in found.groupdict().items() if text})


@fragment(
    "(?:この|その)?従者は(?:シーン(?:の?終了時|が終了する)|HPが0になる|戦闘不能になる)(?:か(?:シーン(?:の?終了時|が終了する)|HPが0になる))?[にと]消滅する"
)
def _as_any_servant(draft: Draft, found: Match) -> None:
    draft.amend(Summons)


@fragment("(?:従者専用アイテム以外の)?アイテム[もを]装備、使用できる")
def _with_items(draft: Draft, found: Match) -> None:
    require(draft.frame.who == "servant")
    draft.stay(Permits(type="permit", permission="items_anyway"), "servant")


@fragment(f"(?:(消滅)|(?:[こそ]の)?シーン(?:から(退場)|に登場)){DOES}")
def _presence(draft: Draft, found: Match) -> None:
    require(draft.frame.who == "servant" if found[1] else draft.frame.who and draft.frame.pending)
    to = draft.frame.who or "user"
    if not (found[1] or found[2]):
        require(to == "user")
        draft.govern(Permits(type="permit", permission="while_absent"))
    draft.happen(ChangesPresence(type="presence", change="leave" if found[1] or found[2] else "enter"), to)
    draft.frame.who = None


_INSTEAD = "対象(?:ではなく|の代わりに)、?あなた"


@fragment(
    f"(?:その{DAMAGE}[をは]{_INSTEAD}(?:に適用{DOES}|が受ける)|(?:{_INSTEAD}が|あなた[はが]対象の代わりに)その{DAMAGE}を受ける)"
    f"|その(?P<cost>エフェクトは{_INSTEAD}の侵蝕率を上昇させる)"
)
def _bears_it(draft: Draft, found: Match) -> None:
    window = draft.window
    require(window and window.to == "target" and window.when == ("declared" if found["cost"] else "before_hp_loss"))
    bears: Any = "cost" if found["cost"] else "damage"
    draft.unconditional()
    draft.add(Links(type="link", bears=bears), to="target")


@fragment(
    f"この{DAMAGE}は(?:いかなる(?:方法|効果|手段)でも|(?:(?:装甲値|ガード値?|エフェクト|アイテム)[や、とか]?){{1,4}}(?:など)?(?:の効果)?(?:で|によって)は?)?軽減(?:でき|され)ない",
    leads=True,
)
def _unreduced(draft: Draft, found: Match) -> None:
    """Nothing reduces what is borne for another, or HP that is simply lost."""
    require(
        any(clause.what.type in ("link", "lose_hp") for clause in draft.clauses) and "attack_kind" not in draft.fields
    )
    require(not draft.in_combo or draft.row.difficulty == "automatic")
    draft.unconditional()


@fragment("タイタスをひとつ(?:選択し[、て])?ロイスに戻す")
def _restores_a_lois(draft: Draft, found: Match) -> None:
    draft.happen(ChangesLois(type="lois", change="restore"))


@fragment(rf"(?:すべての)?能力値[をには](?:すべて|それぞれ)?\+({AMOUNT}){DOES}")
def _abler_servants(draft: Draft, found: Match) -> None:
    """An ability is a number of dice, and initiative is twice one ability and once another."""
    require(draft.frame.who == "servant" and re.search("すべて|それぞれ", found[0]) and not draft.frame.scope)
    amount = formula(found[1])
    draft.stay(Modifies(type="modify", stat="dice", amount=amount), "servant")
    draft.stay(Modifies(type="modify", stat="initiative", amount=formula(f"3*({amount})")), "servant")
