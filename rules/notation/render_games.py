"""The games' outcomes as text, in BCDice's layout."""

from collections.abc import Sequence
from itertools import islice

from ..broom_raid.judges import CRITICAL_WORTH, FUMBLE_WORTH
from ..core.wording import Phrase, Speaker, say
from ..yggdrasill.healing import FIRST_AID
from ..yggdrasill.text import MESSAGES as YGGDRASILL_MESSAGES
from .layout import ARROW, VERDICTS, against, arrows, commas, scored, signed
from .outcome import Outcome
from .render import sum_parts
from .syntax import CfCheck, DxCheck, GameCommand, Judge, Percentile, Runaway, Treat, YggdrasillRoll

_MODES = {"swap": "スワップ", "plain": "通常", "reverse": "逆スワップ"}
_READINGS = {"critical": "絶対成功", "success": "成功", "failure": "失敗", "fumble": "絶対失敗"}
_JAPANESE = Speaker(YGGDRASILL_MESSAGES, "ja")


def render_game(command: GameCommand, outcome: Outcome) -> str:
    match command:
        case DxCheck():
            return _dx_check(command, outcome)
        case CfCheck():
            return _cf_check(command, outcome)
        case Treat():
            return _first_aid(command.total, outcome.groups[0], outcome.figures["healed"])
        case Runaway():
            return _runaway(command, outcome)
        case YggdrasillRoll():
            return _named(command.name, outcome)
        case Percentile():
            readings = zip(outcome.figures.items(), outcome.entries, strict=True)
            verdicts = [f"{_MODES[mode]}({reading:02}){_READINGS[how]}" for (mode, reading), how in readings]
            return arrows(*sum_parts(command.sum, outcome), "／".join(verdicts))
        case Judge():
            return _judge(command, outcome)


def _dx_check(command: DxCheck, outcome: Outcome) -> str:
    modifier = signed(command.modifier)
    difficulty = "" if command.difficulty is None else f">={command.difficulty}"
    head = f"({command.pool}DX{command.critical_value}{modifier}{difficulty})"
    if not outcome.groups:
        return arrows(head, "自動失敗")
    *critical, last = outcome.groups
    waves = [*[scored(10, sorted(wave)) for wave in critical], scored(max(last), sorted(last))]
    total = f"{outcome.total} (ファンブル)" if outcome.fumble else str(outcome.total)
    return arrows(head, "+".join(waves) + modifier, total, VERDICTS[outcome.success])


def _cf_check(command: CfCheck, outcome: Outcome) -> str:
    initial, fumble, *waves = outcome.groups[:-1] if command.treats else outcome.groups
    faces, terms = iter(initial), ""
    for term in command.terms:
        own = list(islice(faces, term.number if term.is_dice else 0))
        terms += ("-" if term.negative else "+") + (scored(sum(own), own) if term.is_dice else str(term.number))
    word = f"{'H' * command.halved}CF{command.luck}{'T' * command.treats}"
    formula = "".join(term.written for term in command.terms)
    text = f"({word}{formula}){ARROW}計【 {outcome.total} 】 ： {terms.removeprefix('+')}"
    if fumble:
        text += f" (fa:{len(fumble)})-{scored(sum(fumble), fumble)}"
    if waves:
        listed = "".join(f"[{commas(wave)}]" for wave in waves)
        text += f" (cr:{len(waves[0])})+{sum(map(sum, waves))}{listed} (cr:計{outcome.figures['criticals']}回)"
    if command.treats:
        text += f"\n{ARROW}{_first_aid(outcome.total or 0, outcome.groups[-1], outcome.figures['healed'])}"
    return text


def _first_aid(total: int, faces: Sequence[int], healed: int) -> str:
    working = ""
    if faces:
        row = next(row for row in FIRST_AID if total >= row.total)
        working = f"({scored(sum(faces), faces)}{f'/{row.divisor}' if row.divisor > 1 else ''}{signed(row.flat)})"
    return arrows("ＡＥ【応急処置】", f"HPが{healed}{working}回復")


def runaway_effect(outcome: Outcome) -> Phrase:
    """The symptom if one came up, and otherwise the effect."""
    return say(f"ygg.term/{'_'.join(outcome.entries)}")


def _runaway(command: Runaway, outcome: Outcome) -> str:
    tables, amount = outcome.groups, None
    if "amount" in outcome.figures:
        tables, amount = outcome.groups[:-1], scored(outcome.figures["amount"], outcome.groups[-1])
    return arrows(f"(RA{command.threshold})", *map(commas, tables), _JAPANESE(runaway_effect(outcome)), amount)


def _named(name: str, outcome: Outcome) -> str:
    if name == "DOWN":
        verdict = "回避" if outcome.success else f"気絶【{outcome.figures['turns']}R行動不能】"
        return arrows("気絶判定", str(outcome.total), verdict)
    if name == "GUKI":
        return arrows("(GUKI)", str(outcome.total), VERDICTS[outcome.success])
    hp, pp = (scored(sum(faces), faces) for faces in outcome.groups)
    return arrows("(COND)", f"HP{hp} 、 PP{pp}")


def _judge_formula(judge: Judge) -> str:
    criticals, fumbles = commas(judge.critical_values), commas(judge.fumble_values)
    if judge.old_form:
        return f"2R6M[{judge.passive},{judge.active}]C[{criticals}]F[{fumbles}]"
    prana = "" if judge.prana is None else f"${judge.prana}"
    return f"{judge.base or ''}NW{signed(judge.passive)}@{criticals}#{fumbles}{prana}{signed(judge.active)}"


def _judge(judge: Judge, outcome: Outcome) -> str:
    ability, criticals = judge.base + judge.passive, outcome.figures["criticals"]
    if outcome.fumble:
        working = f"{ability}{scored(FUMBLE_WORTH, outcome.groups[0])}"
    else:
        terms = [
            scored(CRITICAL_WORTH if index < criticals else sum(faces), faces)
            for index, faces in enumerate(outcome.groups)
        ]
        if judge.prana is not None and len(terms) == criticals + 1:
            # Prana that rolled no dice.
            terms.append(str(judge.prana) if judge.prana else scored(0, ()))
        working = "+".join([str(ability + judge.active), *terms])
    status = "ファンブル" if outcome.fumble else "クリティカル" if outcome.critical else None
    # In this system alone BCDice doubles the equals sign.
    doubled = "=" if judge.target and judge.target.operator == "=" else ""
    head = f"({_judge_formula(judge)}{doubled}{against(judge.target)})"
    return arrows(head, working, status, str(outcome.total), VERDICTS[outcome.success])
