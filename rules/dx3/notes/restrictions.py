"""Fragments that hold the effect to some cases: 〜の場合のみ使用できる, 〜には効果がない, 〜にのみ組み合わせられる.

What comes first is a supposition, a kind of target or a kind of action, and any verdict may follow any of them.
"""

from dataclasses import replace

from ..clauses import BARE_HANDS, Clause, Condition, IfStanding, IfWeapon, Marks, Usable
from .context import DAMAGE, SOMEBODY, THIS
from .draft import USABLE, Draft, Frame, doing, negation, of_opponent, require
from .facts import STATE, THOSE, state
from .grammar import Match, fragment, names_in
from .sizes import NAME, Unclear

_USED = "(?:組み合わせて)?使用(?:でき|す)|組み合わせられ|組み合わせ(?=る$)|対象に(?:でき|す|なら|含められ|含ま|含め|選択でき)|(?<=のみ)でき"
_IN_FORCE = "持続(?:す|し)|(?:適用|発揮)(?:され|でき|す|し)|受けられ|受け|得られ|(?<=効果[がは])(?:あ|(?=ない))|(?<=効果を)[も持]た"
_VERDICT = (
    f"(?P<only>[にでを]?のみ[をにで]?、?)?は?(?:(?:{THIS}|効果)[はをが]?)?"
    f"(?:(?:(?P<used>{_USED})|{_IN_FORCE})(?:る|(?P<never>ない))|(?P<lost>失われる|無効(?:になる)?)|有効(?:である|になる)?|(?P<alone>限定|のみ(?=$|[、/)])))"
)


def _forbids(found: Match) -> bool:
    return bool(found["never"] or found["lost"])


def revise(draft: Draft, only_if: tuple[Condition, ...] = (), on_anyone: bool = False) -> None:
    """A later sentence qualifies この効果. That is clear only where there is one modifier that it could mean."""
    staying = [clause for clause in draft.clauses if clause.what.stays and not isinstance(clause.what, Marks)]
    require(len({(clause.to, clause.lasts) for clause in staying}) == 1)
    # What the effect does to its target at a stroke could be meant too.
    require(
        not any(
            clause.to == "target" and not clause.what.stays and not isinstance(clause.what, Usable)
            for clause in draft.clauses
        )
    )
    draft.unconditional()

    def revised(clause: Clause) -> Clause:
        require(len(clause.only_if) < 5)
        added = only_if if on_anyone and clause.to == "target" else draft.seen_by(clause.to, only_if)
        return replace(clause, only_if=(*clause.only_if, *added))

    draft.clauses = tuple(revised(clause) if clause in staying else clause for clause in draft.clauses)


def _demand(draft: Draft, conditions: tuple[Condition, ...]) -> None:
    if draft.timed("constant"):
        # Nothing is declared, so the conditions go to what the note has yet to say.
        require(not draft.clauses)
        draft.during += conditions
        return
    for test in conditions:
        theirs = test.of == "opponent" and not (draft.aimed_at == "user" and draft.timed("auto", "reaction"))
        draft.govern(USABLE, to="target" if theirs else "user", only_if=of_opponent((test,)) if theirs else (test,))


def _restrict(draft: Draft, found: Match, conditions: tuple[Condition, ...], whole: bool = False) -> None:
    """Where the verdict is on what stays in force, the conditions go there. Otherwise the effect needs them."""
    require(not (found["only"] and _forbids(found)))
    conditions = negation(conditions) if _forbids(found) else conditions
    draft.frame = Frame()
    stays = any(clause.what.stays for clause in draft.clauses)
    if stays and (draft.timed("constant") or not (whole or found["used"] or found["alone"])):
        revise(draft, conditions)
    else:
        _demand(draft, conditions)


@fragment(_VERDICT)
def _in_that_case(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(frame.pending and frame.given and not (frame.span and not draft.partners) and not frame.once)
    require(frame.when == "use" and not frame.supposed and not draft.own_action())
    on_the_target = draft.row.target is not None and all(test.of == "opponent" for test in frame.given)
    _restrict(draft, found, frame.given, whole=on_the_target and "効果がない" in found[0] and not draft.defends)


@fragment(f"(?:{THOSE}{SOMEBODY}?|(?P<user>あなた))(?:に対して|[にをは])?(?<![中時]に){_VERDICT}")
def _on_those(draft: Draft, found: Match) -> None:
    require(not draft.own_action() and not draft.frame.given)
    those = IfStanding(type="standing", any_of=("user",)) if found["user"] else state(draft, found)
    # With no noun, only some words are surely about the target, and not about a time.
    named = found["user"] or found.string[: found.end()].rfind("対象") >= found.start() or "キャラクター" in found[0]
    require(named or those.type in ("trait", "either") or getattr(those, "any_of", ())[:1] in (("overed",), ("user",)))
    require(not found["user"] or (_forbids(found) and draft.aimed_at == "target" and found[0][3:6] != "は使用"))
    require(found["only"] or found["alone"] or _forbids(found) or found[0].endswith(("対象にする", "に使用する")))
    # With no target of its own, it is a part of another's attack, which goes ahead without it.
    _restrict(
        draft,
        found,
        of_opponent((those,)),
        whole=draft.row.target is not None or ("attack_kind" in draft.fields and "攻撃は" in found.string),
    )


@fragment(
    f"(?:あなた以外|あなた(?:には|に|は)?(?:使用|対象に?)?できない|あなたを(?:除く|含まない))(?=$|[、/)])|(?:{THIS}の)?対象には?あなた[をは]含(?:む|め|ま).{{0,5}}ない"
)
def _not_on_the_user(draft: Draft, found: Match) -> None:
    require(draft.aimed_at == "target")
    draft.govern(USABLE, to="target", only_if=(IfStanding(type="standing", any_of=("user",), negated=True),))


@fragment(
    f"(?:(?P<against>に対して)|[にと])?(?:{_VERDICT}|(?P<must>(?:もの)?(?:で|を使用し|を?行わ|で行わ)なければならない))"
)
def _in_such_an_action(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(frame.pending and frame.scope and not (frame.span or frame.once or frame.given) and frame.who != "opponent")
    # カバーリングの対象にできない is not about what the user is doing.
    require(not (found["used"] or "").startswith("対象") or doing("cover") not in frame.scope)
    require(found["only"] or found["must"] or found["alone"] or _forbids(found) or "組み合わせ" in found[0])
    tests = tuple(test for test in frame.scope if test != doing("attack")) or frame.scope
    require(not found["against"] or draft.defends)
    if draft.defends and not set(frame.scope) & {doing("dodge"), doing("guard"), doing("reaction")}:
        require(draft.aimed_at == "user")
        tests = of_opponent(tests)
    elif not draft.in_combo or (any(clause.lasts for clause in draft.clauses) and not found["used"]):
        # The action is one that the effect's modifiers are waiting for.
        require(not draft.in_combo or draft.aimed_at == "target")
        # あなたが行なう攻撃には〜 is about who acts, and the modifiers are the target's.
        require(frame.who in (None, draft.aimed_at))
        draft.frame = Frame()
        revise(draft, negation(tests) if _forbids(found) else tests, on_anyone=True)
        return
    _restrict(draft, found, tests, whole=bool(found["must"]))


@fragment(f"(?:{THIS}の|[こそ]の攻撃の)?対象は{STATE}(?:{SOMEBODY})?(?:で|にい)?なければならない")
def _must_be(draft: Draft, found: Match) -> None:
    _demand(draft, of_opponent((state(draft, found),)))


@fragment(f"(?:[こそ]の)?(?:白兵)?攻撃は素手か({NAME})によるものでなければならない")
def _only_bare_handed_or_with(draft: Draft, found: Match) -> None:
    require(draft.timed("major"))
    draft.govern(USABLE, only_if=(IfWeapon(type="weapon", any_of=(BARE_HANDS, *names_in(found[1]))),))


@fragment(
    "(?:[こそ]の)?攻撃(?:の対象は(?:対象:)?単体でなければならない|は単体のみ対象にできる)"
    "|(?:対象:)?範囲のように対象以外のキャラクターを含めて攻撃する場合、この効果は適用しない"
)
def _on_one_target(draft: Draft, found: Match) -> None:
    draft.frame = replace(draft.frame, scope=(), span=None)
    (_demand if draft.timed("major") else revise)(draft, (doing("single_target"),))


@fragment(
    f"(?:その{DAMAGE}がエフェクトによるものでは?|アクション側が判定にエフェクトを使用してい)ない場合、?(?:このエフェクトは)?使用できない"
)
def _only_against_effects(draft: Draft, found: Match) -> None:
    window = draft.window
    if not window and draft.defends:
        draft.govern(USABLE, only_if=of_opponent((doing("effects"),)))
        return
    if not (window and window.when == "before_hp_loss"):
        raise Unclear
    draft.amend_window(only_if=(*window.only_if, *of_opponent((doing("effects"),))))
