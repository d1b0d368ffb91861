"""A whole note: which sentences are read, and the effect that they make."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Literal

from ...core.errors import Invalid
from ..clauses import AsksGm, Clause, IfChosen, IfCombined, Modifies, Permits, Quantity, Revives, Summons, What
from ..effects import Effect, Modifiers, at_level, read_cost

# Importing them fills the grammar.
from . import (  # noqa: F401
    actions,
    attacks,
    bans,
    choices,
    context,
    endings,
    facts,
    interrupts,
    items,
    kinds,
    motions,
    numbers,
    others,
    outcomes,
    partners,
    picks,
    remarks,
    restrictions,
    revisions,
    triggers,
    usage,
    windows,
)
from .draft import Draft, WeaponTypes, require
from .grammar import read_sentence
from .sizes import Unclear
from .spelling import respell, sentences
from .story import describes, is_bookish, is_comment, is_peaceful, is_prose

MAX_NOTE = 500

Status = Literal["full", "partial", "none", "narrative"]

# An unread sentence with one of these may limit or replace what the others say.
_QUALIFIES = re.compile(
    "ただし|この(?:武器|攻撃)|選択|場合|のみ|限[りる定]|代わり|ではなく|効果|なら|時|間|まで|以[上下外]|未満|ない|最[大低]|[上下]限|※|専用|条件|必要|相手|[中後前]"
)
# But not one that only adds a drawback, a way to end the effect, or a use outside battle.
_ONLY_ADDS = re.compile(
    ".*(?:マイナー|オート)アクション.*(?:解除できる|終了させられる)|戦闘中では?ない場合.*使用できる"
    "|.*(?:アイテム|武器|防具)は.{0,12}(?:破壊される|装備、使用できない)|この武器.*HPを.{1,8}失う|この武器.*他の武器.?装備できない|.*の前提条件を満たし.*"
)
_PRELIMINARY = re.compile("^前提|^取得には|組み合わせ(?:て使用する|られない)$")
_ON_THE_SHEET = re.compile("常備化|財産")
_SAYS_MORE = re.compile("[-+]|を(?:与える|受ける|行う)|変更|回復|無視|になる|(?<!使用)でき|組み合わせた|命中|作成|解除")
# These hold whatever the rest of the note says.
_INDEPENDENT = {"use_limit", "fixed_level", "combinable", "attack_kind", "reaction_kind", "skills", "bars"}
_RELEASED_STATS = ("attack", "guard", "dice", "achievement", "critical")


@dataclass(frozen=True)
class Note:
    """What a note says."""

    status: Status
    fields: dict[str, Any]
    """Fields of an effect, `clauses` among them."""
    unread: tuple[str, ...] = ()
    """The sentences that are left to the GM, as they were typed."""


def read_note(row: Effect, note: str, weapon_types: WeaponTypes | None = None) -> Note:
    """`row` gives the timing, skill and target that the note takes for granted."""
    if len(note) > MAX_NOTE:
        return _note({}, [note[:MAX_NOTE]])
    typed = sentences(note)
    found = _read_spelt(row, [(sentence, respell(sentence)) for sentence in typed], weapon_types)
    if found.unread and any(" " in sentence for sentence in typed):
        # A space may be only a line's end in the middle of a word, or it may stand for a full stop.
        spaced = _read_spelt(row, [(one, respell(one.replace(" ", "/"))) for one in typed], weapon_types)
        return spaced if spaced.status == "full" else found
    return found


def _read_spelt(row: Effect, pairs: list[tuple[str, str]], weapon_types: WeaponTypes | None) -> Note:
    if pairs and _is_narrative(row, [text for _, text in pairs]):
        return Note("narrative", {})
    pairs = _without_story(Draft(row, weapon_types), pairs)
    texts = [text for _, text in pairs]
    blank = endings.with_whole_span(Draft(row, weapon_types), texts)
    for cautious in (False, True):
        draft, failed = _read(blank, texts, cautious)
        with suppress(Unclear, Invalid):
            require(cautious or not _casts_doubt(blank, draft, texts, failed))
            found = _note(_fields(draft), [pairs[index][0] for index in failed])
            # The sheet holds all that such an effect gives.
            settled = not failed and row.timings == ("constant",) and any(map(_ON_THE_SHEET.search, texts))
            return replace(found, status="full") if settled else found
    return _note({}, [sentence for sentence, _ in pairs])


def _is_narrative(row: Effect, texts: list[str]) -> bool:
    """A fighting effect whose note is only prose still has rules: the note just does not give them."""
    cost = read_cost(row.cost)
    easy = not row.skills and row.difficulty in (None, "automatic") and cost.fixed <= 1 and not cost.d10
    return easy and all(map(is_peaceful, texts))


def _without_story(blank: Draft, pairs: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """The books open with a description, which may run on for a few sentences and past a prerequisite."""
    kept: list[tuple[str, str]] = []
    opening = len(pairs) > 1 and is_bookish([text for _, text in pairs])
    described = opening and describes(pairs[0][1], opening=True)
    for index, (sentence, text) in enumerate(pairs):
        # Prose with nothing after it but limits is all that the effect does.
        prose = (
            opening and is_prose(text, described) and any(_SAYS_MORE.search(later) for _, later in pairs[index + 1 :])
        )
        if describes(text, opening and not index) or ((prose or is_comment(text)) and not _is_known(blank, text)):
            continue
        kept.append((sentence, text))
        opening = opening and bool(_PRELIMINARY.search(text))
    return kept


def _is_known(blank: Draft, text: str) -> bool:
    return not _read(blank, [text])[1]


def _read(draft: Draft, texts: list[str], cautious: bool = False) -> tuple[Draft, list[int]]:
    """The draft, and which sentences are not in it. A cautious reading takes only what nothing else could qualify."""
    failed = []
    for index, text in enumerate(texts):
        try:
            after = read_sentence(draft, text)
            require(not (cautious and isinstance(after.choice, IfChosen)))
            require(
                not cautious
                or (not after.clauses and not (after.item or after.awaited) and after.fields.keys() <= _INDEPENDENT)
            )
            draft = after
        except Unclear:
            failed.append(index)
    return draft, failed


def _casts_doubt(blank: Draft, draft: Draft, texts: list[str], failed: list[int]) -> bool:
    """Whether an unread sentence may be the condition of one that was read: it comes first, or it qualifies."""
    if not failed:
        return False
    before, _ = _read(blank, texts[: failed[0]])
    builds_on_it = _substance(before) != _substance(draft)
    return builds_on_it or any(_qualifies(texts[index]) for index in failed)


def _qualifies(text: str) -> bool:
    return bool(_QUALIFIES.search(text) and not _ONLY_ADDS.fullmatch(text))


def _substance(draft: Draft) -> tuple[object, ...]:
    return draft.clauses, draft.item, draft.fields.keys() - _INDEPENDENT


def _fields(draft: Draft) -> dict[str, Any]:
    draft = draft.copy()
    if draft.item:
        items.make_item(draft)
    together = any(isinstance(test, IfCombined) for clause in draft.clauses for test in clause.only_if)
    # An auto action may go with an effect of any timing, and only its moment says when that is.
    require(not (together and draft.timed("auto")) or draft.window or draft.joins or "reaction_kind" in draft.fields)
    require(not isinstance(draft.choice, IfChosen) or any(clause.choice for clause in draft.clauses))
    require(all(_is_known_by_then(draft, clause, size) for clause in draft.clauses for size in clause.reads))
    require(not any(_awaits_a_number(clause.what) for clause in draft.clauses))
    # A clause that took its span from another would have lost that one's ending.
    require(len({clause.until for clause in draft.clauses if clause.lasts == "scene"}) <= 1)
    require(not draft.awaited)
    require(not any(map(_looks_for_the_user, draft.clauses)))
    fields = draft.fields | _as_released(draft)
    effect = replace(draft.row, **fields)
    for bonus in (0, 10):
        at_level(effect, bonus).check_formulas()
    return fields


def _awaits_a_number(what: What) -> bool:
    return not (what.hp and what.ability) if isinstance(what, Summons) else what == Revives(type="revive", amount=0)


def _looks_for_the_user(clause: Clause) -> bool:
    """What stays on a target can ask whether it is engaged with its other side, but not with the user."""
    engaged = (test for test in clause.only_if if getattr(test, "any_of", ()) == ("engaged",) and not test.on_trigger)
    return bool(clause.to == "target" and clause.lasts and clause.what.stays and any(engaged))


def _is_known_by_then(draft: Draft, clause: Clause, size: Quantity) -> bool:
    """A number that nothing has given a value would be read as 0."""
    if size.plus == "damage":
        return bool({clause.when, draft.window and draft.window.when} & {"damage_dealt", "damage_taken"})
    source = {"hp_paid": "pay", "picked": "pick"}.get(size.plus or "")
    return bool(not source or size.name or any(one.what.type == source for one in draft.clauses))


def _as_released(draft: Draft) -> dict[str, Any]:
    """Clauses that a plain field of the effect says just as well go there."""
    if not (draft.in_combo or draft.fields.get("reaction_kind")) or "duration" in draft.fields:
        return {"clauses": draft.clauses} if draft.clauses else {}
    fields: dict[str, Any] = {}
    modifiers: dict[str, Any] = {}
    clauses = []
    for clause in draft.clauses:
        plain = clause.to == "user" and clause == Clause(what=clause.what)
        found = _modifiers(clause.what) if plain and isinstance(clause.what, Modifies) else {}
        if found and not found.keys() & modifiers.keys() and "bare_hands" not in draft.fields:
            modifiers |= found
        elif plain and clause.what == Permits(type="permit", permission="ignore_armor"):
            fields["ignores_armor"] = True
        else:
            clauses.append(clause)
    if modifiers:
        fields["modifiers"] = Modifiers(**modifiers)
    return fields | ({"clauses": tuple(clauses)} if clauses else {})


def _modifiers(what: Modifies) -> dict[str, Any]:
    amount = what.amount
    if isinstance(amount, Quantity):
        only_dice = amount == Quantity(d10=amount.d10) and not str(amount.d10).startswith("-")
        return {"damage_dice": amount.d10} if only_dice and what.stat in ("attack", "damage") else {}
    bounded = what.ceiling is not None or (what.floor is not None and what.stat != "critical")
    if what.stat not in _RELEASED_STATS or what.fixes or bounded:
        return {}
    return {what.stat: amount} | ({} if what.floor is None else {"critical_floor": what.floor})


def _note(fields: dict[str, Any], unread: list[str]) -> Note:
    if not unread:
        return Note("full" if fields else "none", fields)
    question = Clause(what=AsksGm(type="ask_gm", text="".join(unread)))
    clauses = (*fields.get("clauses", ()), question)
    return Note("partial" if fields else "none", fields | {"clauses": clauses}, tuple(unread))
