"""A chat command as a ruling, and as a command of any game's session."""

from typing import Annotated, Any, Literal

from annotated_types import Len

from ..core import play
from ..core.model import Named, model
from ..core.referee import Referee
from ..core.wording import Argument, Phrase, say
from .arithmetic import span
from .lines import roll_line
from .outcome import Outcome
from .parse import MAX_LINE, parse
from .render_games import runaway_effect
from .syntax import Command, Line, Percentile, Runaway, Sum, System

ChatSystem = Annotated[
    System, Named("ChatSystem", "Whose commands are read, by BCDice's id. Every system also has those of `DiceBot`.")
]
ChatLine = Annotated[str, Len(1, MAX_LINE)]


@model
class ChatHouseRules:
    """The switches (ハウスルール) that change a chat command."""

    prana_dice: bool = True
    """In `NW`, each point of prana (プラーナ) adds 1D6, as in the second edition. Off, it adds 1, as in Broom Raid."""


@model
class ChatRoll:
    """A dice command as it is typed in chat (ダイスコマンド)."""

    command: ChatLine
    """The line, such as `10DX7+5>=20 コンボ`. Full-width characters and spaces around operators are read."""
    system: ChatSystem = "DiceBot"
    """The game system (ゲームシステム)."""
    house_rules: ChatHouseRules = ChatHouseRules()
    """The table's switches."""


@model
class ChatOutcome:
    """One roll of a command."""

    text: str
    """This roll in BCDice's layout, which is Japanese in either language."""
    total: int | None
    """The total (達成値), or the number of successes (成功数) where the command counts them; null if there is neither."""
    success: bool | None
    """Whether it succeeded; null with nothing to compare."""
    critical: bool
    """Whether there was a critical (クリティカル)."""
    fumble: bool
    """Whether there was a fumble (ファンブル)."""
    groups: tuple[tuple[int, ...], ...]
    """The faces as the text groups them: by term, pool, wave or chain."""
    figures: dict[str, int]
    """The command's further numbers by name, such as `healed` or the readings `swap`, `plain` and `reverse`."""
    entries: tuple[str, ...]
    """The items that `choice` took; the effect and symptom of `RA`; the outcome of each Kakuseihen reading."""


@model
class ChatRollResult:
    """What a chat command gave. With a repeat prefix the total and flags are in `outcomes` alone."""

    text: str
    """The whole answer in BCDice's layout, which is Japanese in either language."""
    secret: bool
    """Whether the command had the prefix `S` (シークレットダイス)."""
    comment: str | None
    """What followed the command, as typed."""
    total: int | None
    """The total (達成値), or the number of successes (成功数) where the command counts them; null if there is neither."""
    success: bool | None
    """Whether it succeeded; null with nothing to compare."""
    critical: bool
    """Whether there was a critical (クリティカル)."""
    fumble: bool
    """Whether there was a fumble (ファンブル)."""
    outcomes: tuple[ChatOutcome, ...]
    """Each roll: one, or as many as the repeat prefix asks."""


@model
class RollCommand(play.Whispering):
    """Roll a chat dice command (ダイスコマンド) in this game's system. The state does not change."""

    type: Literal["roll"]
    command: ChatLine
    """The line, such as `2D6+3>=7 聞き耳`. The prefix `S` makes the event secret."""


def roll_chat(question: ChatRoll, ref: Referee) -> ChatRollResult:
    return _rule(parse(question.command, question.system), ref, question.house_rules.prana_dice)


def roll_handler(system: System, example: str) -> play.Handler[Any]:
    def roll(state: Any, command: RollCommand, seat: play.Seat, ref: Referee) -> play.Outcome[Any, ChatRollResult]:
        line = parse(command.command, system)
        # A refusal that hung on the dice would give away the faces of the session's next event.
        if isinstance(line.command, Sum):
            span(line.command.expression)
        result = _rule(line, ref, system == "NightWizard" and state.house_rules.prana_dice)
        return play.Outcome(state, result, shown=result, show_command=True, secret=line.secret)

    return play.Handler(roll, {"command": example})


def _rule(line: Line, ref: Referee, prana_dice: bool) -> ChatRollResult:
    text, overall, each = roll_line(line, ref, prana_dice)
    told = [_tell(line.command, outcome) for outcome, _ in each]
    if line.comment:
        ref.summarize("roll.summary/commented", formula=line.formula, outcomes=told, comment=line.comment)
    else:
        ref.summarize("roll.summary/plain", formula=line.formula, outcomes=told)
    outcomes = tuple(
        ChatOutcome(
            text=own_text,
            groups=tuple(map(tuple, outcome.groups)),
            figures=outcome.figures,
            entries=tuple(outcome.entries),
            **_verdict(outcome),
        )
        for outcome, own_text in each
    )
    return ChatRollResult(text=text, secret=line.secret, comment=line.comment, outcomes=outcomes, **_verdict(overall))


def _verdict(outcome: Outcome) -> dict[str, Any]:
    return {"total": outcome.total, "success": outcome.success, "critical": outcome.critical, "fumble": outcome.fumble}


def _tell(command: Command, outcome: Outcome) -> Argument:
    """One outcome in a few words."""
    if isinstance(command, Runaway):
        return runaway_effect(outcome)
    if "max_hp" in outcome.figures:
        return say("roll.term/condition", hp=outcome.figures["max_hp"], pp=outcome.figures["max_pp"])
    if outcome.total is None:
        return outcome.entries or outcome.groups
    total = outcome.figures["swap"] if isinstance(command, Percentile) else outcome.total
    flags = {"critical": outcome.critical, "fumble": outcome.fumble, "success": outcome.success}
    notes: list[Phrase] = [say(f"roll.term/{name}") for name, holds in flags.items() if holds]
    if outcome.success is False:
        notes.append(say("roll.term/failure"))
    if "healed" in outcome.figures:
        notes.append(say("roll.term/healed", hp=outcome.figures["healed"]))
    return say("roll.term/noted", total=total, notes=notes) if notes else total
