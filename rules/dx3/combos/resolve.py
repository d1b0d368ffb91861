"""The whole ruling on a combo."""

from collections.abc import Iterable

from ...core.referee import Referee
from ...core.wording import Phrase, Violation
from ..terms import field_word, word
from .legality import conflicts, names, unwaived
from .merge import Merge, cost_words
from .model import Combo, ComboResult, Declaration, OpenChoice
from .situation import Situated


def resolve_combo(declaration: Declaration, ref: Referee) -> ComboResult:
    return resolve_situated(Situated(declaration), ref)


def resolve_situated(situated: Situated, ref: Referee) -> ComboResult:
    declaration = situated.asked
    merge, waive = situated.merge(ref), declaration.gm.waive
    violations = unwaived(conflicts(merge.shared, declaration.encroachment), waive, ref)
    # Merged even when illegal, so that bad choices and formulas are reported along with the rest.
    explained = len(ref.steps)
    combo = merge.combo()
    violations += unwaived(merge.bad_choices, waive, ref)
    effects = names(merge.effects)
    if violations:
        del ref.steps[explained:]
        ref.summarize("dx3.summary/illegal", subject=effects, count=len(violations), first=violations[0].text)
        return ComboResult(legal=False, violations=tuple(violations), open_choices=(), combo=None, decided_by=())
    situated.explain(ref)
    if merge.open_choices:
        fields = [word(choice.field.rpartition(".")[2]) for choice in merge.open_choices]
        ref.summarize("dx3.summary/open_combo", effects=effects, fields=fields)
    else:
        ref.summarize(
            "dx3.summary/combo",
            effects=effects,
            timing=word(combo.timing),
            skill=word(combo.skill),
            target=word(combo.target),
            range=word(combo.range),
            dice=combo.dice + combo.encroachment_dice,
            critical=combo.critical_value,
            attack=combo.attack,
            cost=cost_words(combo.cost),
        )
    return ComboResult(
        legal=True,
        violations=(),
        open_choices=tuple(merge.open_choices),
        combo=combo,
        decided_by=tuple(merge.sources),
        from_clauses=situated.from_clauses(),
    )


def settle(declaration: Declaration, ref: Referee) -> tuple[Combo, list[Violation]]:
    """A combo that is about to be used, and all that stands in its way: here an open choice does too."""
    return settle_merge(Merge(declaration, ref))


def settle_merge(merge: Merge) -> tuple[Combo, list[Violation]]:
    declaration, ref, waive = merge.asked, merge.ref, merge.asked.gm.waive
    violations: list[Violation] = [*unwaived(conflicts(merge.shared, declaration.encroachment), waive, ref)]
    combo = merge.combo()
    violations += unwaived(merge.bad_choices, waive, ref)
    return combo, violations or _unsettled(merge.open_choices)


def _unsettled(choices: Iterable[OpenChoice]) -> list[Violation]:
    violations = []
    for choice in choices:
        options = [
            str(option) if "." in choice.field else field_word(choice.field, option) for option in choice.options
        ]
        text = Phrase(f"{choice.rule}/unsettled", {"field": choice.field, "options": options})
        violations.append(Violation(rule=choice.rule, text=text))
    return violations
