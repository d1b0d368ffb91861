"""Fragments on attacks and reactions: their kind and reach, what they bar, and stepping into another's."""

from dataclasses import replace
from typing import Any

from ..clauses import (
    BARE_HANDS,
    Ban,
    Counters,
    Covers,
    FailsCheck,
    Forbids,
    IfWeapon,
    Modifies,
    Permission,
    Permits,
    Redirects,
    RollsWith,
    SetsDie,
    Usable,
)
from ..effects import CountFormula, MetersFormula
from .context import SKILL
from .draft import Draft, Frame, doing, require
from .grammar import CAN, CANNOT, Match, fragment
from .numbers import recipient
from .sizes import ABILITIES, AMOUNT, formula, signed

_KINDS = {"白兵": "melee", "射撃": "ranged"}
_TARGETS = {"単体": "single", "範囲": "area", "シーン": "scene"}
_TARGET = rf"(?:対象:)?(?:(?P<target>単体|範囲|シーン)(?P<selective>\(選択?\)|選択)?|(?P<count>{AMOUNT})体)"
RANGE = rf"(?:射程:)?(?:(?P<range>至近|視界)|(?P<meters>{AMOUNT})M)"
_CHANGED = "(?:に変更(?:する|される|され|し|できる)?|[にと]する|[にと]し|[とに]な[るり]|に|化)?"


def _own_combo(draft: Draft) -> None:
    """What comes next is a field of the effect's own combo."""
    frame = draft.frame
    require(frame.when == "use" and not (frame.span or frame.once or frame.given or frame.option))
    require(frame.who != "opponent" or frame.spent)
    if not frame.spent and (needs := draft.own_action()):
        # A field has no conditions, so the effect is for such an attack only.
        require(all(isinstance(test, IfWeapon) for test in needs))
        draft.add(Usable(type="usable"), only_if=needs)
    require(not draft.timed("auto", "constant"))
    draft.frame = Frame(at_hand=True, spent=True)


@fragment(
    rf"(?:攻撃力:?(?P<sign>[-+]?)(?P<power>{AMOUNT})の|(?P<harmless>ダメージ(?:なし|を与えない|0)の?)|(?P<hands>素手(?:による|で)))?"
    r"(?P<kind>白兵|射撃)(?:攻撃|(?<=の..)(?=$|[、/]))(?:を行う|を行い|を行える|する|(?=$|[、/(]))"
)
def _attack(draft: Draft, found: Match) -> None:
    require(draft.timed("major") and not draft.frame.scope)
    _own_combo(draft)
    draft.set(attack_kind=_KINDS[found["kind"]])
    if found["power"]:
        draft.add(Modifies(type="modify", stat="attack", amount=signed(found["sign"], found["power"])))
    if found["harmless"]:
        draft.add(Forbids(type="forbid", ban="deal_damage"))
    if found["hands"]:
        draft.add(Usable(type="usable"), only_if=(IfWeapon(type="weapon", any_of=(BARE_HANDS,)),))
    draft.frame.at_hand = False


@fragment("(?:対象に)?(?:HP)?ダメージ(?:を与えることはできない|[はを]与えない|は?なし)")
def _harmless(draft: Draft, found: Match) -> None:
    require(draft.timed("major") and not (draft.frame.pending and draft.frame.span))
    require(not draft.frame.given)
    draft.frame = Frame()
    draft.add(Forbids(type="forbid", ban="deal_damage"))


@fragment(f"(?:〈?(?:{SKILL})〉?で)?(ドッジ|ガード)(?:{CAN}|を行う|する)")
def _reaction(draft: Draft, found: Match) -> None:
    require("で" not in found[0][: found.start(1) - found.start()] or draft.row.skills)
    require("reaction" in draft.row.timings or (found[1] == "ガード" and draft.timed("auto")))
    require(draft.frame.who != "target")
    draft.unconditional()
    draft.set(reaction_kind="dodge" if found[1] == "ドッジ" else "guard")


@fragment(rf"(?:(?:エフェクトの|行動の)?対象[をがは:]?|(?=(?:範囲|シーン)\(?(?:選択)?\)?化)){_TARGET}{_CHANGED}")
def _sets_target(draft: Draft, found: Match) -> None:
    _own_combo(draft)
    if found["count"]:
        draft.set(sets_target=CountFormula(count=formula(found["count"])))
    else:
        require(found["target"] != "単体" or not found["selective"])
        draft.set(sets_target=_TARGETS[found["target"]] + ("_selective" if found["selective"] else ""))


@fragment(rf"(?:(?:エフェクトの|行動の)?射程[をがは:]?|を、?(?=射程:)){RANGE}{_CHANGED}")
def _sets_range(draft: Draft, found: Match) -> None:
    _own_combo(draft)
    words = {"至近": "close", "視界": "sight"}
    draft.set(sets_range=words.get(found["range"]) or MetersFormula(meters=formula(found["meters"])))


@fragment(
    "このエフェクトを組み合わせた(?=エフェクトの|行動の)|組み合わせた(?=エフェクトの|行動の)|この効果を受けたエフェクトで?は"
)
def _combined_effects(draft: Draft, found: Match) -> None:
    draft.frame.pending = draft.frame.at_hand = True


@fragment(
    "(?:あなたと)?同[じ一]?エンゲージ(?:にいる|に存在する|内の|の)(?:キャラクター|対象)(?:[をは]対象に|には使用|を攻撃)でき(?:ない|ず)"
    "|同[じ一]?エン(?:ゲージ)?(?:には|への|内)?(?:攻撃|対象)?(?:不可|できない)|至近不可"
    "|その攻撃の対象にはあなたのいるエンゲージは含まれない"
)
def _not_own_engagement(draft: Draft, found: Match) -> None:
    _own_combo(draft)
    draft.set(excludes_own_engagement=True)


def _grant(draft: Draft, permission: Permission) -> None:
    draft.stay(Permits(type="permit", permission=permission), recipient(draft, harmful=False))


@fragment("(?:対象の)?装甲値?[をは]?無視(?:して(?:HP)?ダメージを(?:算出(?:する|し|できる)|与える)|する|できる|し)?")
def _ignores_armor(draft: Draft, found: Match) -> None:
    frame = draft.frame
    if frame.spent and not (frame.span or frame.once):
        draft.frame = frame = Frame(given=frame.given)
    require(frame.who != "opponent")
    if frame.once and not frame.scope:
        frame.scope = (doing("attack"),)
    _grant(draft, "ignore_armor")


@fragment(
    "(?:(?:あなたが|対象が)?受けている、?)?(?:判定の)?ダイスを?(?:減少させる|減らす)効果を(?:すべて)?(?:受けない|無視する|打ち消す)|ダイス(?:ペナルティ|減少)を?(?:無効|無視)"
)
def _no_dice_penalties(draft: Draft, found: Match) -> None:
    _grant(draft, "ignore_dice_penalties")


@fragment("(?:受けている)?バッドステータス(とダイスを減らす効果|の効果)を(?:無視する|受けない)")
def _no_statuses(draft: Draft, found: Match) -> None:
    require(draft.frame.span)
    _grant(draft, "ignore_statuses")
    if "ダイス" in found[1]:
        _grant(draft, "ignore_dice_penalties")


@fragment(
    "(?:(?:リアクションを行えない|ガードを行えない|ガードを行ったものとしてダメージを算出できない)[や、]?){2,3}(?:効果を持つ)?"
    "攻撃に対しても、?ガードを(?:行える|行ったり、ガード値を適用してダメージを算出できる)"
)
def _guards_anyway(draft: Draft, found: Match) -> None:
    _grant(draft, "guard_anyway")


@fragment("【?(肉体|感覚|精神|社会)】?で判定(?:を行える|を行う|できる|する|可能|可)?")
def _other_ability(draft: Draft, found: Match) -> None:
    ability: Any = ABILITIES[found[1]]
    draft.stay(RollsWith(type="roll_with", ability=ability), recipient(draft, harmful=False))


_BANS: dict[str, Ban] = {"ドッジ": "dodge", "ガード": "guard", "リアクション": "react", "カバーリング": "be_covered"}


@fragment(
    rf"(?:攻撃のリアクションで)?(ドッジ|ガード|リアクション|カバーリング)(?:[と、・や](ドッジ|ガード|カバーリング))?"
    rf"(?:{CANNOT}|を選択できない)"
)
def _no_reaction(draft: Draft, found: Match) -> None:
    frame = draft.frame
    if frame.spent and not frame.span:
        draft.frame = frame = Frame(given=frame.given)
    if any(isinstance(clause.what, Counters) for clause in draft.clauses):
        # A strike back has no reaction to begin with.
        require(found[1] == "リアクション")
        frame.pending = False
        return
    for word in filter(None, found.groups()):
        lasting = bool(frame.span or frame.once) and frame.who != "opponent"
        require(
            frame.who and word != "カバーリング" and all(test.of == "opponent" for test in frame.scope)
            if lasting
            else frame.who != "user"
        )
        require(lasting or frame.who == "opponent" or draft.timed("major"))
        draft.stay(Forbids(type="forbid", ban=_BANS[word]), (lasting and frame.who) or "opponent")


@fragment(
    "(?:与える|与えた)?(?:実|HP)?ダメージは、?(?:エフェクトの効果で|いかなる方法でも)?軽減(?:できない|されない)|軽減不可"
)
def _no_reduction(draft: Draft, found: Match) -> None:
    require(draft.timed("major") and not draft.frame.span and not draft.own_action())
    draft.frame = Frame(at_hand=True, given=draft.frame.given)
    draft.stay(Forbids(type="forbid", ban="reduce_damage"), "opponent")


@fragment("このエフェクトに命中判定はなく、?対象はリアクション(?:判定)?を行えない")
def _no_check(draft: Draft, found: Match) -> None:
    require(draft.row.difficulty != "opposed")


@fragment("エフェクトを使用できない")
def _no_reaction_effects(draft: Draft, found: Match) -> None:
    require(draft.frame.who == "opponent" and doing("reaction") in draft.frame.scope)
    draft.stay(Forbids(type="forbid", ban="reaction_effects"), "opponent")


@fragment("(?:この|その)攻撃に(?:は|対して[は、]?)?(?:対象は)?(?=ドッジ|ガード|リアクション)|対象はこの攻撃に対して")
def _against_this_attack(draft: Draft, found: Match) -> None:
    require(draft.in_combo or draft.window)
    require(not (draft.earlier and draft.earlier.span and found[0].startswith("その")))
    draft.frame = Frame(who="opponent", at_hand=True, pending=True, given=draft.frame.given)


@fragment("(?:[こそ]の攻撃に対して)?カバーリングを行った場合[も、]ガードを行ったものとしてダメージを算出できない")
def _no_guard_for_cover(draft: Draft, found: Match) -> None:
    require(any(isinstance(one.what, Forbids) and one.what.ban in ("guard", "react") for one in draft.clauses))
    draft.unconditional()


@fragment(f"(マイナーアクション|攻撃|移動|戦闘移動(?:と|、|および)全力移動){CANNOT}")
def _lasting_ban(draft: Draft, found: Match) -> None:
    require(draft.frame.span and draft.frame.who)
    ban: Ban = "minor" if "マイナー" in found[1] else "attack" if found[1] == "攻撃" else "move"
    draft.stay(Forbids(type="forbid", ban=ban), recipient(draft, harmful=True))


@fragment(
    "(?:行動権?を?消費(?:なしで|せずに?)|行動済み?にならずに?|行動済み?でも)?カバーリング(?:を行う|を行える|する|可能)?"
)
def _cover(draft: Draft, found: Match) -> None:
    require(draft.frame.who != "target" and (not draft.window or draft.window.when == "before_damage"))
    draft.unconditional()
    draft.clauses = tuple(clause for clause in draft.clauses if clause is not draft.window)
    draft.declare_at("before_damage", "user", anyones=True)
    draft.add(Covers(type="cover"))


@fragment(
    "(?:このカバーリングによって、?)?(?:あなたは)?行動済み?にな(?:らず|らない)"
    "|(?:あなたが)?行動済み?でも(?:使用できる|使用可能|使用可|行える|可能|可)|行動(?:権)?(?:を消費しない|消費なし)"
)
def _free_cover(draft: Draft, found: Match) -> None:
    draft.amend(Covers)


@fragment(r"その攻撃の対象を(?:、|(?:対象:)?単体とし、)?あなた(?:ひとり)?に変更する")
def _redirect(draft: Draft, found: Match) -> None:
    draft.unconditional()
    draft.add(Redirects(type="redirect"))


@fragment("その攻撃では?、?あなたはカバーリングの対象にならない")
def _not_covered(draft: Draft, found: Match) -> None:
    draft.amend(Redirects)
    draft.add(Forbids(type="forbid", ban="be_covered"))


@fragment("リアクションを放棄(?:することで|し、代わりに|して)対象に(白兵|射撃)攻撃を行う")
def _strike_back(draft: Draft, found: Match) -> None:
    window = draft.window
    require(window and window.when == "attacked")
    draft.clauses = tuple(replace(clause, to="user") if clause is window else clause for clause in draft.clauses)
    draft.unconditional()
    draft.set(attack_kind=_KINDS[found[1]])
    draft.add(Counters(type="counter", how="strike_back"))


@fragment("(?:リアクションとして)?(?:(白兵|射撃)|白兵攻撃か射撃)?攻撃を行(?:い|う)、?対決に勝利した側の攻撃が命中する")
def _oppose(draft: Draft, found: Match) -> None:
    draft.unconditional()
    if not draft.window:
        draft.declare_at("attacked", "user")
    if found[1]:
        draft.set(attack_kind=_KINDS[found[1]])
    draft.add(Counters(type="counter", how="oppose"))


@fragment(rf"(?:判定の)?(?:ダイス目|出目)の?(?:を?ひとつ|({AMOUNT})個)を?(10|1)に(?:変更する|変更|する)?")
def _set_die(draft: Draft, found: Match) -> None:
    to = recipient(draft, harmful=False)
    if not draft.window:
        draft.declare_at("dice_rolled", to)
    draft.unconditional()
    draft.add(SetsDie(type="set_die", face=int(found[2]), count=formula(found[1] or "1")), to=to)


@fragment("その判定[はを]失敗(?:となる|にする|させる)")
def _fail(draft: Draft, found: Match) -> None:
    draft.unconditional()
    draft.add(FailsCheck(type="fail"), to=recipient(draft, harmful=True))
