"""A rule function as a route: the dice go in, and the ruling envelope comes out."""

import re
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, get_type_hints

from starlette.requests import Request
from starlette.responses import Response

from rules.core.dice import Dice, DiceChoice, Roll, SeededDice, TableDice
from rules.core.model import model, schema_name
from rules.core.odds import require_budget
from rules.core.referee import Referee
from rules.core.wording import Phrase, Speaker, Step

from .operations import Operation
from .parsing import adapter, parse, read_bytes
from .replies import json_reply, speaker

DICE_ERRORS = ("dice_exhausted", "unused_faces", "face_out_of_range", "dice_budget")

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+")

RuleFunction = Callable[[Any, Referee], Any]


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


def rule(function: RuleFunction, question: Any, dice: Dice | None, voice: Speaker, seed: str | None = None) -> bytes:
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
    head = adapter(type(result)).dump_json(result, context=voice)
    return b'{"result":' + head + b"," + adapter(Any).dump_json(ruling)[1:]


def one_line(text: str) -> str:
    """A name with a line break or a terminal's escape in it must not take over a chat log."""
    return _CONTROLS.sub(" ", text)


def _dice(choice: DiceChoice | None) -> tuple[Dice, str | None]:
    if choice and choice.faces is not None:
        return TableDice(choice.faces), None
    seed = choice.seed if choice and choice.seed else secrets.token_hex(16)
    return SeededDice(seed), seed


@dataclass
class RuleRouter:
    """The stateless routes under one prefix."""

    prefix: str
    tag: str
    operations: list[Operation] = field(default_factory=list)

    def add(
        self,
        path: str,
        function: RuleFunction,
        *,
        id: str,
        summary: str,
        description: str,
        examples: Mapping[str, Any],
        rolls: bool = False,
        work: Callable[[Any], int] | None = None,
    ) -> None:
        """Serve `function(question, ref) -> result`, whose annotations give the body and the result.

        `rolls` adds `dice` to the body. `work` estimates a heavy call, which then runs in the pool and rolls nothing.
        """
        hints = get_type_hints(function)
        question, result = next(iter(hints.values())), hints["return"]
        body = derive(f"{schema_name(question)}Request", question.__doc__, Rolled, question) if rolls else question
        name = schema_name(result).removesuffix("Result")

        async def handler(request: Request) -> Response:
            asked: Any = parse(await read_bytes(request), body)
            voice = speaker(request)
            if work:
                require_budget(work(asked))
                request.app.state.heavy_rate.count(request)
                return json_reply(await request.app.state.heavy.run(rule, function, asked, None, voice), voice)
            dice, seed = _dice(asked.dice) if rolls else (None, None)
            return json_reply(rule(function, asked, dice, voice, seed), voice)

        heavy_errors = ("work_budget", "rate_limited", "busy")
        self.operations.append(
            Operation(
                method="POST",
                path=self.prefix + path,
                handler=handler,
                id=id,
                tag=self.tag,
                summary=summary,
                description=description,
                body=body,
                examples=examples,
                answer=derive(
                    f"{name}Ruling", "A ruling (裁定): the result, the dice, and why.", Ruling, result=result
                ),
                errors=("rule_violation", *(DICE_ERRORS if rolls else ()), *(heavy_errors if work else ())),
            )
        )
