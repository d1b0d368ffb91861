"""What the rule routes share: the dice go in, and the ruling envelope comes out."""

import re
import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from starlette.responses import Response

from rules.core.dice import Dice, DiceChoice, Roll, SeededDice, TableDice
from rules.core.model import model, schema_name
from rules.core.odds import require_budget
from rules.core.referee import Referee
from rules.core.wording import Phrase, Speaker, Step

from .heavy import Requester
from .parsing import writer
from .problems import BODY_ERRORS, DICE_ERRORS, problems
from .replies import json_in_steps, json_reply
from .routing import json_body

Q = TypeVar("Q")

RULE_PROBLEMS = problems(*BODY_ERRORS, "rule_violation", "busy")
DICE_PROBLEMS = problems(*BODY_ERRORS, "rule_violation", *DICE_ERRORS, "busy")
HEAVY_PROBLEMS = problems(*BODY_ERRORS, "rule_violation", "work_budget", "rate_limited", "busy")

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+")

RuleFunction = Callable[[Q, Referee], Any]


@model
class Rolled:
    dice: DiceChoice | None = None
    """Where the dice come from. Left out, they are fresh, and the ruling's `seed` repeats them."""


@model
class Ruling:
    result: Any
    """Every fact of the ruling, as data."""
    rolls: list[Roll]
    """Each die, in the order rolled."""
    steps: list[Step]
    """The rules that mattered, in order."""
    summary: Phrase
    """One line for a chat log."""
    seed: str | None
    """The seed that gave the dice; null for the table's own faces, and where nothing is rolled."""


def derive(name: str, doc: str | None, *bases: type, **fields: Any) -> type:
    """A model that extends others, with further or narrower fields."""
    return model(type(name, bases, {"__annotations__": fields, "__doc__": doc, "__module__": __name__}))


def rule(function: RuleFunction[Q], question: Q, dice: Dice | None, voice: Speaker, seed: str | None = None) -> bytes:
    """Apply a rule and word its ruling. Plain dicts, since a pool's dice would cost more as models than to roll."""
    ref = Referee(dice)
    result = function(question, ref)
    ref.dice.finish()
    ruling = {
        "rolls": [
            {"sides": sides, "face": face, "throw": number, "purpose": purpose}
            for number, (sides, faces, purpose, _) in enumerate(ref.throws, 1)
            for face in faces
        ],
        "steps": [{"rule": step.phrase.rule, "text": voice(step.phrase)} for step in ref.steps],
        "summary": one_line(voice(ref.summaries[-1].phrase)),
        "seed": seed,
    }
    head = writer(type(result)).to_json(result, context=voice)
    return b'{"result":' + head + b"," + json_in_steps(ruling, "rolls")[1:]


def one_line(text: str) -> str:
    """A name with a line break or a terminal's escape in it must not take over a chat log."""
    return _CONTROLS.sub(" ", text)


def dice_body(examples: Mapping[str, Any]) -> Any:
    """A body that also takes `dice`."""
    return json_body(examples, lambda asked: derive(f"{schema_name(asked)}Request", asked.__doc__, Rolled, asked))


def ruling_of(result: type) -> type:
    """The response model of a rule with this result."""
    name = schema_name(result).removesuffix("Result")
    return derive(f"{name}Ruling", "A ruling (裁定): the result, the dice, and why.", Ruling, result=result)


async def ruling(function: RuleFunction[Q], question: Q, client: Requester, *, large: bool = False) -> Response:
    """Answer with a rule's ruling. It gets dice if the question came as a `dice_body`."""
    faces: Sequence[int] = ()
    seed = None
    if isinstance(question, Rolled):
        if question.dice and question.dice.faces is not None:
            faces = question.dice.faces
        else:
            seed = question.dice.seed if question.dice else secrets.token_hex(16)
    return await client.roll(
        lambda dice: json_reply(rule(function, question, dice, client.voice, seed), client.voice),
        lambda: SeededDice(seed) if seed else TableDice(faces),
        large=large,
    )


async def heavy_ruling(function: RuleFunction[Q], question: Q, work: Callable[[Q], int], client: Requester) -> Response:
    """The same for a rule that rolls nothing and is heavy by nature. `work` estimates it."""
    require_budget(await client.in_thread(work, question) if client.sent_much else work(question))
    return json_reply(await client.in_pool(rule, function, question, None, client.voice), client.voice)
