"""Sorting what declared effects do by when it happens and to whom."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...core.model import replace
from ..clauses import (
    Amplifies,
    Cancels,
    Clause,
    Figures,
    Joins,
    Learns,
    Limited,
    Links,
    Opposes,
    Pays,
    Permits,
    PicksNumber,
    ReactsWith,
    Usable,
    picked,
)
from ..combos.joining import joining
from ..combos.model import Combo
from ..effects import BareHands, Effect, Leveled, Modifiers
from ..terms import Timing
from ..totals import boost_of
from .member import Lasting, Member, Span
from .picks import Picks
from .underway import Part

# With no check of their own to modify, effects at these timings modify what comes next.
_DEFAULT_SPANS: dict[str | None, Span] = {
    "auto": "action",
    "minor": "main_process",
    "setup": "round",
    "initiative": "round",
    "cleanup": "round",
}
_WAITS_UNTIL: dict[str, Span] = {
    "cleanup": "round",
    "main_process_end": "main_process",
    "main_process_start": "round",
    "setup": "scene",
    "scene_end": "scene",
}
_NO_MODIFIERS = Modifiers()
_HELPS_AN_ATTACK = {"attack": 1, "damage_dice": 1, "dice": 1, "achievement": 1, "critical": -1}


class Role(NamedTuple):
    """What a declaration is made as."""

    timing: Timing | None
    kind: str = "use"
    """`use`, `attack`, `dodge`, `guard`, `cover` or `check`."""
    skill: str | None = None
    """Used where the effects leave the skill open."""
    any_skill: bool = False
    """Whether the user may name another in its place."""


@dataclass
class Leavings:
    """What one declaration does beyond its merged combo."""

    member: Member
    role: Role
    takes: list[Lasting] = field(default_factory=list)
    """Put on the user at once."""
    gives: list[Lasting] = field(default_factory=list)
    keeps: list[Lasting] = field(default_factory=list)
    held: list[Part] = field(default_factory=list)
    opening: list[Part] = field(default_factory=list)
    """Deeds that are done at once."""
    deeds: list[Part] = field(default_factory=list)
    opposes: bool = False
    """Whether every deed waits for its check to succeed."""

    def add_fields(self, part: Leveled) -> Effect:
        """Set aside the modifiers that last, and give the effect as it takes part in the user's own action."""
        effect, role = part.effect, self.role
        contest = role.kind != "use"
        # The merge looks at no clause but the one that lets timings differ.
        acting = replace(effect, clauses=tuple(filter(None, [joining(effect)]))) if effect.clauses else effect
        if effect.duration or effect.bare_hands:
            span: Span | None = effect.duration or "scene"
        elif effect.rolled:
            span = "action" if contest else _DEFAULT_SPANS.get(role.timing, "action")
        else:
            span = None if contest or effect.modifiers == _NO_MODIFIERS else _DEFAULT_SPANS.get(role.timing)
        if span is None:
            # A combo has no armor of its own, so a reaction's stays on its user until the damage is taken.
            if role.timing in ("reaction", "auto") and (armor := part.modifier("armor")):
                self.keeps.append(Lasting(name=effect.name, until="action", armor=armor))
            return acting
        lasting = Lasting(**vars(boost_of(part)), until=span, hidden=self.member.hidden, rolled=effect.rolled)
        lasting = replace(lasting, bare_hands=BareHands()) if effect.bare_hands else lasting
        own: dict[str, Any] = {}
        if contest and span == "action":
            self.takes.append(replace(lasting, hidden=False))
        elif effect.target == "self" or (effect.target is None and effect.bare_hands):
            self.keeps.append(lasting)
        else:
            # What would help an attack is the attacker's, although the rest stays on its victim.
            own = {k: getattr(lasting, k) for k, sign in _HELPS_AN_ATTACK.items() if getattr(lasting, k) * sign > 0}
            own = own if role.kind == "attack" else {}
            own |= {"critical_floor": lasting.critical_floor} if "critical" in own else {}
            self.gives.append(replace(lasting, **{k: None if k == "critical_floor" else 0 for k in own}))  # type: ignore[arg-type]
        return replace(acting, modifiers=Modifiers(**own))

    def set_hands(self, combo: Combo) -> None:
        """The bare hands are merged field by field, so they are known only once the combo is."""
        if combo.bare_hands:
            hands = BareHands(**{name: value or 0 for name, value in vars(combo.bare_hands).items()})
            for effects in (self.gives, self.keeps):
                effects[:] = [replace(one, bare_hands=hands) if one.bare_hands else one for one in effects]

    def add_clauses(self, part: Leveled, picks: Picks, figures: Figures, chosen: Mapping[str, str]) -> None:
        effect, hp_paid = part.effect, figures.get("hp_paid", 0)
        groups: dict[tuple[str, Span | None, object], list[tuple[int, Clause]]] = defaultdict(list)
        for place, clause in enumerate(effect.clauses, 1):
            if picked([clause], picks.option) and not is_a_term(clause):
                clause = self._aimed(effect, clause.framed(part.level).naming(chosen.get(clause.choice or "")))
                where, span = self._place(clause)
                groups[where, span, (clause.when, clause.once, clause.times, clause.stacks, clause.until)].append(
                    (place, clause)
                )
        for (where, span, _), found in groups.items():
            clauses = tuple(one.settled(part.level, figures) if _in_force(one) else one for _, one in found)
            if span is None:
                getattr(self, where).append(Part(name=effect.name, level=part.level, clauses=clauses, hp_paid=hp_paid))
                continue
            hidden = self.member.hidden and where == "gives"
            lasting = Lasting(name=effect.name, until=span, hidden=hidden, clauses=clauses, part=found[0][0])
            if any(clause.needs_picks for clause in clauses):
                decided = None if picks == Picks() else picks
                lasting = replace(lasting, level=part.level, giver=self.member.id, hp_paid=hp_paid, picks=decided)
            elif hp_paid or any(clause.is_relative for clause in clauses):
                lasting = replace(lasting, giver=self.member.id, hp_paid=hp_paid or None)
            getattr(self, where).append(lasting)

    def _aimed(self, effect: Effect, clause: Clause) -> Clause:
        """A reaction's target is its user. What an attack puts on its target bears on that attack."""
        if clause.to != "target" or clause.when != "use":
            return clause
        if (
            effect.target == "self" or self.role.kind in ("dodge", "guard", "cover")
        ) and "user" in clause.what.recipients:
            return replace(clause, to="user")
        if isinstance(clause.what, ReactsWith) and not clause.lasts:
            return replace(clause, to="opponent")
        if (
            self.role.kind != "attack"
            or not clause.what.stays
            or clause.once
            or isinstance(clause.what, Links | ReactsWith)
        ):
            return clause
        if clause.lasts or "opponent" not in clause.what.recipients:
            return replace(clause, when="hit")
        return replace(clause, to="opponent")

    def _place(self, clause: Clause) -> tuple[str, Span | None]:
        """Which list a clause joins, and for how long if it is to stay on somebody."""
        timing = self.role.timing
        has_action = self.role.kind != "use" or timing in ("major", "reaction")
        default = "action" if has_action else _DEFAULT_SPANS.get(timing, "action")
        if clause.whose == "target":
            return "gives", clause.waits or clause.lasts
        if clause.waits_on_recipient:
            waits = clause.waits or (not clause.what.stays and clause.lasts) or _WAITS_UNTIL[clause.when]
            return "gives" if clause.to == "target" else "takes", waits
        if clause.when != "use":
            return "takes", clause.waits or (not clause.what.stays and clause.lasts) or default
        if not clause.what.stays:
            later = self.opposes or isinstance(clause.what, Learns | Cancels) or _reads(clause, "healed", "drained")
            return "deeds" if later or clause.to in ("target", "area") else "opening", None
        if clause.to == "target":
            return "gives", clause.lasts or default
        if clause.lasts:
            return "keeps" if clause.once and has_action else "takes", clause.lasts
        return ("held", None) if has_action else ("takes", default)


def _in_force(clause: Clause) -> bool:
    return clause.what.stays and clause.when == "use"


def is_a_term(clause: Clause) -> bool:
    """Whether it only governs the declaration."""
    what = clause.what
    return isinstance(what, Usable | Joins | Amplifies | Limited | Pays | PicksNumber | Opposes) or (
        isinstance(what, Permits) and what.permission in ("under_pressure", "between_battles", "while_absent")
    )


def _reads(clause: Clause, *figures: str) -> bool:
    return any(size.plus in figures for size in clause.reads)
