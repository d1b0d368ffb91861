"""A character's options against an attack: reactions, counters and covers."""

from collections.abc import Iterator, Sequence

from ...core.model import replace
from ...core.play import Move, plain
from ..attacks import Reaction
from ..combos.joining import goes_with
from ..combos.legality import needs_partner
from ..effects import Effect
from ..terms import shown_name
from . import slots
from .covering import can_still_cover, coverable
from .declaring import counter_in
from .kit import covers_itself, kit_of
from .member import Member
from .reacting import React
from .reactions import Cover
from .state import Prompt
from .table import Table


def _guards(member: Member, effect: Effect) -> bool:
    window = kit_of(member.sheet).windows[effect.name]
    adds_guard = effect.modifiers.guard or any(getattr(one.what, "stat", None) == "guard" for one in effect.clauses)
    if effect.reaction_kind or (window and window.binding):
        return effect.reaction_kind == "guard" or bool(window and window.moment == "guarding")
    return bool(adds_guard) and effect.target in ("self", None) and not effect.duration


def is_reaction(member: Member, effect: Effect) -> bool:
    return (
        "reaction" in effect.timings
        or ("auto" in effect.timings and _guards(member, effect))
        or bool(counter_in([effect]))
    )


class DefenseMoves:
    def __init__(self, table: Table, member: Member, prompts: Sequence[Prompt]) -> None:
        self.table, self.state, self.member = table, table.state, member
        self.kit, self.asked = kit_of(member.sheet), {prompt.kind: prompt.id for prompt in prompts}
        self.declarable = [
            e for e in member.sheet.effects if e.timings != ("constant",) and e is not self.kit.resurrect
        ]
        self.present = [one for one in table.known if one.engagement]
        self.weapon = slots.weapon(table, member)

    def _react(self, label: str, effects: Sequence[Effect], combo: str | None = None) -> Move:
        guards = any(_guards(self.member, effect) for effect in effects)
        reaction: Reaction = "none" if counter_in(effects) else "guard" if guards else "dodge"
        command = React(type="react", decision=self.asked["reaction"], reaction=reaction, combo=combo, best_weapon=True)
        command = command if combo else replace(command, effects=(effects[0].name,))
        found = [*slots.picks(self.table, self.member, effects), *([] if reaction == "dodge" else [self.weapon])]
        return Move(command=command, label=plain(shown_name(label)), actor=self.member.id, group="answer", slots=found)

    def _reactions(self) -> Iterator[Move]:
        member, action = self.member, self.state.action
        if "reaction" not in self.asked or not action:
            return
        effects = [effect for effect in self.declarable if is_reaction(member, effect) and not covers_itself(effect)]
        command = React(type="react", decision=self.asked["reaction"], reaction="dodge")
        found = slots.effects((effect for effect in effects if not _guards(member, effect)), parts=True)
        if not action.attack:
            found.append(slots.choosing("/choices/skill", "skill", slots.skills(slots.skills_of(member))))
        label = slots.named("dodge" if action.attack else "resist")
        yield Move(command=command, label=label, actor=member.id, group="answer", slots=found, aliases=["避ける"])
        found = [*slots.effects((effect for effect in effects if _guards(member, effect)), parts=True), self.weapon]
        command = replace(command, reaction="guard", best_weapon=True)
        yield Move(command=command, label=slots.named("guard"), actor=member.id, group="answer", slots=found)
        yield from (self._react(effect.name, [effect]) for effect in effects if not needs_partner(effect))

    def _cover(self, label: str | None, effects: Sequence[Effect], combo: str | None = None) -> Move | None:
        member, action = self.member, self.state.action
        if not (action and can_still_cover(action) and action.exists_for(self.table.viewer)):
            return None
        likely = coverable(self.state, member, free=bool(effects))
        victims = [one for one in self.present if one.id != member.id and action.aim_at(one.id)]
        if not (victims := [one for one in victims if one.id in likely] or victims):
            return None
        asked = "window" in self.asked and action.stage == "before_damage"
        command = Cover(type="cover", actor=member.id, target=victims[0].id, combo=combo)
        command = replace(command, effects=(effects[0].name,)) if effects and not combo else command
        further = [e for e in self.kit.at["auto"] if (_guards(member, e) or covers_itself(e)) and not command.effects]
        further += [e for e in self.kit.at["auto"] if any(goes_with(e, one) for one in effects or further)]
        further = [*effects, *further] if further and command.effects else further
        return Move(
            command=command,
            label=plain(shown_name(label)) if label else slots.named("cover"),
            actor=member.id,
            group="answer" if asked else "other",
            slots=[slots.targets("/target", victims, "one"), *slots.effects(further, parts=not label), self.weapon],
            aliases=[] if label else ["カバー", "かばう"],
        )

    def _covers(self) -> Iterator[Move]:
        effects = [effect for effect in self.kit.at["auto"] if covers_itself(effect)]
        yield from filter(None, [*(self._cover(effect.name, [effect]) for effect in effects), self._cover(None, [])])
