"""Fragments on declaring the effect: its limits and price, and what it may be combined with."""

import re
from typing import Any

from ..clauses import Limited, Pays, Permits
from ..effects import UseLimit
from ..terms import ABILITY_SKILLS
from .context import SKILL, SPAN, SPANS, THIS
from .draft import Draft, Frame, require
from .grammar import DOES, NAMES, USE, Match, fragment, names_in
from .sizes import AMOUNT, SKILLS, formula


@fragment(
    rf"(?:(?:このエフェクトの)?使用回数[は:]|使用できるのは)?(?:1回の|ひとつの|1|同じ|各)?(?P<per>{SPAN}|判定|(?<=の)(?:攻撃|ダメージロール|(?:HP)?ダメージ))"
    rf"(?:につき|ごとに|あたり|に対して|の間に?|中に?|に|で|/|:)?、?(?:最大で?)?(?P<times>{AMOUNT})回(?:まで)?(?:のみ|限り|制限)?(?:{USE}|適用できる|できる|である|に[すな]る)?"
    rf"|(?P<times2>{AMOUNT})回/1?(?P<per2>{SPAN}|判定)"
)
def _limit(draft: Draft, found: Match) -> None:
    per, times = SPANS.get(found["per"] or found["per2"], "check"), formula(found["times"] or found["times2"])
    if per in ("check", "main_process") or "use_limit" in draft.fields:
        draft.govern(Limited(type="limit", per=per, times=times))
    else:
        draft.unconditional()
        draft.set(use_limit=UseLimit(per=per, times=times))


_ANY_HP = "(?:任意の|任意に|好きな)(?:点数の?|値の?)?"


@fragment(
    f"(?:({AMOUNT})点の?HP|HP[をが]?({AMOUNT})点?)を?消費{DOES}"
    f"|(?:このエフェクトを組み合わせた時に)?(?:最大で?)?({AMOUNT})点?(?:まで|以下)の?(?:{_ANY_HP})?HPを(?:任意に)?消費{DOES}"
    rf"|(?:HPを(?:{_ANY_HP})?|{_ANY_HP}HPを?)(?:\(?最大で?|(?=.{{1,12}}(?:まで|以下)))({AMOUNT})点?(?:まで|以下)?\)?[のでを]?(?:{_ANY_HP})?消費{DOES}"
    rf"|(?:HPを{_ANY_HP}|{_ANY_HP}HPを)消費{DOES}\((?:最大で?|上限は?)({AMOUNT})点?(?:まで)?\)"
)
def _price(draft: Draft, found: Match) -> None:
    require(draft.frame.who != "target" or not draft.frame.pending)
    require(draft.frame.when == "use" and not any(isinstance(clause.what, Pays) for clause in draft.clauses))
    up_to = found[3] or found[4] or found[5]
    draft.govern(Pays(type="pay", hp=formula(found[1] or found[2] or up_to), up_to=bool(up_to)))
    draft.frame = Frame(span=draft.frame.span)


@fragment(
    "(?:あなたが)?未行動(?:で|の?時に?|の場合に?)?のみ使用(?:できる|する)、(?:このエフェクト[のを])?使用(?:後に?は?|すると|することで|した(?:場合|後)、?)、?(?:あなたは)?行動済みになる"
)
def _price_of_a_turn(draft: Draft, found: Match) -> None:
    draft.govern(Pays(type="pay", turn=True))


@fragment(
    f"重圧(?:を受けてい(?:ても|る(?:間|時|場合|状態)で?も)|(?:中|下|状態)?でも|中も?)(?:{THIS}[はを])?(?:使用)?できる"
)
def _under_pressure(draft: Draft, found: Match) -> None:
    draft.govern(Permits(type="permit", permission="under_pressure"))


@fragment(
    "(?:戦闘中では?ない(?:場合|時)|戦闘中?(?:以外|外)で)は?、?(?:このエフェクトは)?1シーンに1回(?:まで)?(?:のみ)?使用できる"
)
def _between_battles(draft: Draft, found: Match) -> None:
    require(draft.timed("setup", "initiative", "cleanup"))
    draft.govern(Permits(type="permit", permission="between_battles"))


def _flag(pattern: str, **fields: Any) -> None:
    @fragment(pattern)
    def raise_flag(draft: Draft, found: Match) -> None:
        draft.unconditional()
        draft.set(**fields)


_flag(
    "(?:このエフェクトのLVは)?侵蝕[率値](?:(?:の上昇)?(?:で|によって|による|により)|が上昇しても)は?(?:(?:レベル|LV)[がは]?)?(?:アップ|UP|上昇|上が|変化)(?:[はを]?(?:しない|らない|なし|できない)|の(?:効果|影響|恩恵)を受けない)",
    fixed_level=True,
)
_flag("(?:レベル|LV)(?:アップ|UP|上昇)(?:なし|しない|できない)", fixed_level=True)
_flag("(?:他の?エフェクト[とに]は?)?組み合わせ(?:られない|て使用できない)|単独でのみ使用できる", combinable=False)

_LOCKED = {"対象": "target", "射程": "range"}


@fragment(
    "(?:このエフェクトの|(?:この|(?:このエフェクトを)?組み合わせた)攻撃の)?(?P<what>(?:対象|射程)(?:[、とや・](?:対象|射程))?)[はを]?(?:(?:他の)?エフェクト(?:の効果)?(?:で|によって)は?)?"
    r"(?:(?:対象:|射程:)?(?:単体|至近|あなた|視界|(?:範囲|シーン)(?:\(選択\))?)(?:から|以外に))?変更(?:できない|されない)"
)
def _locks(draft: Draft, found: Match) -> None:
    # Said of an attack in the passive, it is about what the other side does to it.
    require(not ("組み合わせた" in found[0] and found[0].endswith("されない")))
    draft.unconditional()
    locked = {*draft.fields.get("locks", ()), *(field for word, field in _LOCKED.items() if word in found["what"])}
    draft.fields["locks"] = tuple(field for field in _LOCKED.values() if field in locked)


@fragment(
    f"(?:このエフェクトを組み合わせた(?:判定|攻撃)[にで]は?|このエフェクト[にと]は?)?({NAMES}|コンセントレイト)"
    "(?:[をとは]{0,2}(?:(?:同時に)?組み合わせ(?:られ|て使用でき)|同時に使用でき|併用でき)|でき)ない"
)
def _bars(draft: Draft, found: Match) -> None:
    draft.unconditional()
    draft.set(bars=names_in(found[1]) or ("コンセントレイト",))


_ANYTHING = "(?:命中判定|能力値|判定|攻撃|技能|ドッジ|リアクション|メジャーアクション|エフェクト)"
_COMBINES = "[とに]も?組み合わせ(?:られる|て使用できる|て使用する)"


@fragment(
    f"(?:あなたが(?:エフェクトを使用した|行う)、?)?(?:すべての|任意の|(?=ドッジ|判定|リアクション))(?:{_ANYTHING}(?:の|[とや、]|を使用した|による)?){{1,5}}{_COMBINES}"
)
def _any_skill(draft: Draft, found: Match) -> None:
    draft.unconditional()
    if "ドッジ" in found[0] and "攻撃" not in found[0]:
        draft.set(reaction_kind="dodge")
    if not draft.row.skills:
        draft.set(skills=tuple(ABILITY_SKILLS))


@fragment(
    f"(?:すべての)?((?:(?:〈(?:{SKILL}):?〉|情報(?=収集))(?:収集)?[、とかや]??){{1,12}})(?:(?:の|による|を使用した)?判定)?{_COMBINES}"
)
def _these_skills(draft: Draft, found: Match) -> None:
    draft.unconditional()
    if not draft.row.skills:
        draft.set(skills=tuple(SKILLS[word] for word in re.findall(SKILL, found[1])))


@fragment("HP(?:が足りない|を消費できない)場合は?、?(?:このエフェクトは)?使用できない")
def _as_any_price(draft: Draft, found: Match) -> None:
    draft.amend(Pays)
