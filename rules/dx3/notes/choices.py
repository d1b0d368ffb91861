"""Fragments on something that the user chooses, on learning the effect or on using it, and on one marked foe."""

import re
from typing import Any

from ..clauses import IfChosen, IfSkill, IfUnder, IfWeapon, Marks, Modifies
from ..terms import ABILITY_SKILLS
from .context import SKILL, narrow
from .draft import Draft, Frame, doing, require
from .grammar import DOES, NAMES, USING, Match, fragment, names_in
from .numbers import modify
from .sizes import ABILITIES, AMOUNT, SKILLS, Unclear, formula

_KINDS: dict[str, Any] = {"武器": "weapon", "技能": "skill", "能力値": "ability", "エフェクト": "effect"}
_KIND = "|".join(_KINDS)
_ON_LEARNING = "(?:このエフェクト[のを])?取得(?:する|した)?時[に、]"
_CHOOSES = "選択(?:する|し(?![たて])|しておく)"


def _choose(draft: Draft, kind: Any, learned: bool) -> None:
    """A skill that was chosen on learning is in the effect's name, as in 《専門家:知覚》."""
    draft.unconditional()
    require(not draft.choice)
    named = re.search(rf"[:：(（]\s*[〈【<＜]?({SKILL})[〉】>＞]?[)）]?$", draft.row.name)
    if learned and named and kind in ("skill", "ability"):
        draft.choice = IfSkill(type="skill", any_of=(SKILLS[named[1]],))
    else:
        require(not draft.timed("constant"))
        draft.choice = IfChosen(type="chosen", kind=kind)
    draft.frame = Frame()


@fragment(
    f"(?:({_ON_LEARNING})|(?:このエフェクト[をの])?使用(?:した|する)?時[に、])?(?:あなた[がはの]|(?:効果の)?対象[がは])?"
    f"(?:(?:装備|所持|取得|常備化)(?:[か、](?:装備|所持))?している|(?P<made>{NAMES})で作成した(?=武器))?(?:素手以外の|任意の|好きな|基本)?({_KIND})(?:の中)?(?:から|を){{1,2}}(?:ひとつ|1個)を?{_CHOOSES}"
)
def _chooses(draft: Draft, found: Match) -> None:
    _choose(draft, _KINDS[found[3]], learned=bool(found[1]))
    draft.chosen_among = (IfWeapon(type="weapon", any_of=names_in(found["made"])),) if found["made"] else ()


@fragment(f"{_ON_LEARNING}((?:[〈【](?:{SKILL})[〉】]か?){{2,4}})の(?:どちら|いずれ)かを{_CHOOSES}")
def _chooses_among(draft: Draft, found: Match) -> None:
    skills = tuple(SKILLS[word] for word in re.findall(SKILL, found[1]))
    _choose(draft, "skill", learned=True)
    if isinstance(draft.choice, IfChosen):
        # The sheet does not say which, and that matters only if the note goes on to 選択した技能.
        draft.choice, draft.skills = None, skills


@fragment("(?:このエフェクトは)?選択した(?:方|技能)[をが](?:このエフェクトの)?(?:使用)?技能に[すな]る")
def _as_its_skill(draft: Draft, found: Match) -> None:
    draft.unconditional()
    require(draft.choice or draft.skills)
    if not draft.row.skills:
        draft.set(skills=getattr(draft.choice, "any_of", draft.skills or tuple(ABILITY_SKILLS)))
    draft.choice = None


@fragment(f"(?:選択した(?:基本)?({_KIND})|その(武器|技能|能力値))(?:{USING}|(?=[をに]\\+))")
def _what_was_chosen(draft: Draft, found: Match) -> None:
    kind, choice = _KINDS[found[1] or found[2]], draft.choice
    if not (choice and getattr(choice, "kind", kind) == kind):
        raise Unclear
    narrow(draft, choice, *draft.chosen_among)


@fragment(rf"そのエフェクト(?:ひとつ)?のLV[をに]\+({AMOUNT}){DOES}")
def _level_of_one(draft: Draft, found: Match) -> None:
    require(draft.joins)
    what = Modifies(type="modify", stat="level", amount=formula(found[1]))
    draft.govern(what, only_if=(IfChosen(type="chosen", kind="effect"),))


@fragment("エフェクトを組み合わせている場合、ひとつ選択してLVを上げる")
def _one_of_a_combo(draft: Draft, found: Match) -> None:
    require(any(clause.choice == "effect" for clause in draft.clauses))


@fragment(
    "(?:対象(?:に対する|への)あなたの攻撃の?|あなたの対象(?:に対する|への)攻撃の?|あなたが対象を攻撃する(?:場合|時)、?)|あなたが対象に(?:対して)?(?:(?=与えるダメージ)|(?P<any>行う(?=判定|すべての判定))|行う攻撃の?|攻撃を行(?:った|う)(?:場合|時)、?(?:その(?:攻撃の)?)?)"
)
def _against_the_marked(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(frame.span and draft.aimed_at == "target" and not (frame.given or frame.armed))
    require(frame.when in (("hit", "damage_dealt") if draft.row.difficulty == "opposed" else ("use",)))
    draft.add(Marks(type="mark"), when=frame.when, to="target", lasts=frame.span)
    marked = IfUnder(type="under", any_of=(draft.row.name,), of="opponent")
    draft.frame = Frame(
        when=frame.when,
        who="user",
        span=frame.span,
        scope=(marked,) if found["any"] else (doing("attack"), marked),
        pending=True,
    )


@fragment("(?:装備|所持)している武器ひとつの")
def _one_weapon(draft: Draft, found: Match) -> None:
    require(not (draft.choice or draft.timed("constant") or (draft.in_combo and draft.row.difficulty != "automatic")))
    draft.choice = IfChosen(type="chosen", kind="weapon")
    narrow(draft, draft.choice)


@fragment(
    rf"(?:(?P<level>(?:技能の?)?(?:レベル|LV))|(?<=[〉】])|(?<=選択した技能)|(?<=選択した能力値))[をには]\+(?P<amount>{AMOUNT}){DOES}"
)
def _skill_or_ability_rises(draft: Draft, found: Match) -> None:
    """A skill's level is added to its checks' totals, and an ability is their dice."""
    frame = draft.frame
    require(frame.pending and len(frame.scope) == 1)
    kind = getattr(test := frame.scope[0], "kind", None)
    if isinstance(test, IfSkill):
        require(not test.negated and len({word in ABILITIES.values() for word in test.any_of}) == 1)
        kind = "ability" if test.any_of[0] in ABILITIES.values() else "skill"
    require(kind == "skill" or (kind == "ability" and not found["level"]))
    # An ability that has risen for good is on the sheet, with all that follows from it.
    require(found["level"] or frame.span)
    modify(draft, "achievement" if kind == "skill" else "dice", formula(found["amount"]))


@fragment(rf"(?:任意の)?能力値(?:をひとつ|ひとつを)(?:選択し[、て])?\+({AMOUNT}){DOES}")
def _some_ability_rises(draft: Draft, found: Match) -> None:
    require(draft.frame.span and not (draft.choice or draft.frame.scope))
    draft.choice = IfChosen(type="chosen", kind="ability")
    narrow(draft, draft.choice)
    modify(draft, "dice", formula(found[1]))


@fragment(
    "(?:この効果で|これによって)?副能力値(?:の再計算[はを]行わない|は(?:再計算|変化|変更|上昇)(?:しない|されない)|には影響しない)"
)
def _only_the_dice(draft: Draft, found: Match) -> None:
    draft.amend(Modifies)
