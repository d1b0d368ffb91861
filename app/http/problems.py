"""Every error as RFC 9457 problem+json, and the one table that gives each its status."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from starlette.responses import Response

from rules.core import dice, errors
from rules.core.dice import NeededDice, Roll
from rules.core.model import model
from rules.core.wording import Argument, Phrase, Speaker, Text, Violation, say


class Kind(NamedTuple):
    status: int
    title: Text


KINDS = {
    "unauthorized": Kind(401, Text("A valid token is needed", "有効なトークンが必要です")),
    "forbidden": Kind(403, Text("This seat may not do that", "この席にはその権限がありません")),
    "dice_not_allowed": Kind(403, Text("This seat may not supply these dice", "この席はこの出目を指定できません")),
    "not_found": Kind(404, Text("Not found", "見つかりません")),
    "method_not_allowed": Kind(405, Text("This method is not allowed here", "このメソッドは使えません")),
    "decision_gone": Kind(409, Text("That decision is not pending", "その選択は保留中ではありません")),
    "undo_conflict": Kind(
        409, Text("That is not the latest command still standing", "取り消せる最新のコマンドではありません")
    ),
    "last_gm": Kind(409, Text("The last GM seat stays", "最後のGMの席は削除できません")),
    "session_closed": Kind(409, Text("The session is closed", "セッションは終了しています")),
    "session_full": Kind(409, Text("The session is full", "セッションが上限に達しました")),
    "stale_version": Kind(412, Text("The session has moved on", "セッションはすでに更新されています")),
    "body_too_large": Kind(413, Text("The body is too large", "本文が大きすぎます")),
    "invalid_request": Kind(422, Text("The request is malformed", "リクエストの形式が正しくありません")),
    "invalid_export": Kind(422, Text("The export cannot be imported", "このエクスポートは読み込めません")),
    "rule_violation": Kind(422, Text("The rules do not allow that", "ルール上できません")),
    "ambiguous_line": Kind(422, Text("The line could mean several things", "入力の意味が一つに決まりません")),
    "unreadable_line": Kind(422, Text("The line is not understood", "入力を読み取れません")),
    "dice_exhausted": Kind(422, Text("More dice are needed", "出目が足りません")),
    "unused_faces": Kind(422, Text("Some faces were not used", "使われなかった出目があります")),
    "face_out_of_range": Kind(422, Text("A face is impossible", "ありえない出目です")),
    "dice_budget": Kind(422, Text("Too many dice", "ダイスが多すぎます")),
    "work_budget": Kind(422, Text("The calculation is too large", "計算量が大きすぎます")),
    "idempotency_mismatch": Kind(
        422, Text("That key was used for another request", "そのキーは別のリクエストで使用済みです")
    ),
    "rate_limited": Kind(429, Text("Too many requests", "リクエストが多すぎます")),
    "head_too_large": Kind(431, Text("The URL and headers are too large", "URLとヘッダーが大きすぎます")),
    "internal_error": Kind(500, Text("The server failed", "サーバー内部でエラーが発生しました")),
    "busy": Kind(503, Text("The server is busy", "サーバーが混み合っています")),
    "database_unavailable": Kind(503, Text("The database is unavailable", "データベースを利用できません")),
    "newer_format": Kind(
        503, Text("A newer release has written this session", "このセッションは新しいリリースで保存されています")
    ),
}
BODY_ERRORS = ("invalid_request", "body_too_large")
DICE_ERRORS = ("dice_exhausted", "unused_faces", "face_out_of_range", "dice_budget")


@model
class FieldError:
    """One bad field."""

    pointer: str
    """A JSON Pointer into the body; `/query/name` or `/header/name` for a parameter."""
    text: Phrase
    """What is wrong with it."""


@model
class Problem:
    """An error (RFC 9457). Branch on `code`, and tolerate codes that you do not know."""

    type: str
    """A URI for the code."""
    title: str
    """The code, put for people."""
    status: int
    """The HTTP status."""
    code: str
    """The stable name of the error."""
    detail: Phrase
    """The cause, put for people."""
    errors: Sequence[FieldError] | None = None
    """With `invalid_request`: each bad field."""
    violations: Sequence[Violation] | None = None
    """With `rule_violation`: every rule that is broken."""
    needed: NeededDice | None = None
    """With `dice_exhausted`: roll these, append their faces and send the request again."""
    rolls: Sequence[Roll] | None = None
    """With `dice_exhausted`: the dice so far."""
    options: Sequence[dict[str, Any]] | None = None
    """With `ambiguous_line`: the options that fit, as `options` lists them."""
    suggestions: Sequence[str] | None = None
    """With `unreadable_line`: the nearest names. With `ambiguous_line`: the line as each character's."""
    send_first: Sequence[str] | None = None
    """With a command that is refused for want of another: the types of command, one of which usually precedes it."""


_PROBLEM = TypeAdapter(Problem)


class Failure(Exception):
    """An error that the edge raises itself. `code` is a key of `KINDS`."""

    def __init__(
        self, code: str, detail: Phrase | None = None, headers: Mapping[str, str] | None = None, **members: Any
    ) -> None:
        super().__init__(code)
        self.code = code
        self.detail = detail
        self.headers = dict(headers or {})
        self.members = members

    def response(self, speaker: Speaker) -> Response:
        status, title = KINDS[self.code]
        problem = Problem(
            type=f"urn:saitei:problem:{self.code}",
            title=title.get(speaker.language),
            status=status,
            code=self.code,
            detail=self.detail or say("problem/plain", text=title.get(speaker.language)),
            **self.members,
        )
        usual = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}.get(status, {})
        headers = {"Cache-Control": "no-store", "Content-Language": speaker.language, **usual, **self.headers}
        body = _PROBLEM.dump_json(problem, context=speaker, exclude_none=True)
        return Response(body, status, headers, "application/problem+json")


def invalid(found: Sequence[FieldError]) -> Failure:
    first = found[0]
    detail = say("problem/field", pointer=first.pointer, text=first.text) if first.pointer else first.text
    return Failure("invalid_request", detail, errors=found)


def bad_field(pointer: str, key: str, /, **args: Argument) -> Failure:
    return invalid([FieldError(pointer=pointer, text=Phrase(key, args))])


def too_large(limit: int) -> Failure:
    return Failure("body_too_large", say("problem/body_too_large", limit=limit))


def problems(*codes: str) -> dict[int | str, dict[str, Any]]:
    """A route's `responses`: the errors with these codes, by status."""
    content = {"application/problem+json": {"schema": {"$ref": "#/components/schemas/Problem"}}}
    wait = {"Retry-After": {"description": "Seconds to wait before trying again.", "schema": {"type": "string"}}}
    responses: dict[int | str, dict[str, Any]] = {}
    for status in sorted({KINDS[code].status for code in codes}):
        lines = [f"- `{code}`: {KINDS[code].title.en}" for code in dict.fromkeys(codes) if KINDS[code].status == status]
        responses[status] = {"description": "\n".join(lines), "content": content}
        if status in (429, 503):
            responses[status]["headers"] = wait
    return responses


def from_rules(error: errors.RulesError) -> Failure:
    match error:
        case errors.Invalid():
            return invalid([FieldError(pointer=error.pointer, text=error.phrase)])
        case errors.Refused():
            return Failure("rule_violation", error.violations[0].text, violations=error.violations)
        case errors.Forbidden():
            return Failure("forbidden")
        case errors.DecisionGone():
            return Failure("decision_gone")
        case errors.OverWorkBudget():
            return Failure("work_budget", say("problem/work_budget", work=error.work, budget=error.budget))
        case dice.DiceExhausted():
            detail = say("problem/dice_exhausted", count=error.needed.count, sides=error.needed.sides)
            return Failure("dice_exhausted", detail, needed=error.needed, rolls=error.rolls)
        case dice.UnusedFaces():
            return Failure("unused_faces", say("problem/unused_faces", used=error.used, given=error.given))
        case dice.FaceOutOfRange():
            detail = say("problem/face_out_of_range", index=error.index, face=error.face, sides=error.sides)
            return Failure("face_out_of_range", detail)
        case dice.OverDiceBudget():
            return Failure("dice_budget", say("problem/dice_budget", budget=dice.DICE_BUDGET))
    raise error
