"""A character's options that use effects or weapons: combos, single effects and attacks."""

from collections.abc import Iterator, Sequence

from ...core.errors import RulesError
from ...core.model import replace
from ...core.play import Move, Slot, plain
from ...core.play.moves import Group
from ...core.referee import Referee
from ..characters import SavedCombo, named
from ..clauses import BARE_HANDS
from ..combos.joining import goes_with, joined, joining
from ..combos.legality import Shared, needs_partner, shared_timings
from ..combos.model import Choices
from ..effects import Effect
from ..terms import shown_name
from . import open_choices, slots
from .defense_moves import DefenseMoves, is_reaction
from .gear import bare_hands, weapons_to_hand
from .kit import covers_itself, leaning_of
from .member import Member
from .moments import offered, open_moments, revivals
from .rounds import open_timings
from .stances import Stance
from .state import Prompt
from .table import Table
from .usability import available, conditions_hold, is_between_battles
from .uses import AttackCommand, UseEffects, check_use
from .using import moments_of


class EffectMoves(DefenseMoves):
    def __init__(self, table: Table, member: Member, prompts: Sequence[Prompt]) -> None:
        super().__init__(table, member, prompts)
        self.timings = open_timings(self.state, member.id) if not self.state.action else []
        self.own_group: Group = "action" if self.state.round else "other"
        """Outside a battle, attacks and effects are the rarer moves."""
        self.awaited: dict[str, str] = {}
        """The auto actions that play is waiting for, each with the character that it would be about."""
        if "window" in self.asked:
            self.awaited |= {e.name: id for e, id in offered(self.state, member, open_moments(self.state))}
        if "downed" in self.asked:
            self.awaited |= {effect.name: id for effect, id in revivals(self.state, member)}

    def __iter__(self) -> Iterator[Move]:
        singles = [self._single(effect) for effect in self.declarable if self._is_timely(effect)]
        yield from filter(None, map(self._saved, self.member.sheet.combos))
        yield from self._reactions()
        yield from self._covers()
        in_combos = {name for saved in self.member.sheet.combos for name in saved.effects}
        # A major effect that a saved combo holds is seldom used alone, and can still be through the ad hoc combo.
        for effect, move in singles:
            if effect.timings != ("major",) or effect.name not in in_combos:
                yield move
        yield self._attack()
        if self.declarable:
            yield self._ad_hoc(singles)

    def _likely_targets(self, leaning: int, first: str | None = None) -> list[Member]:
        """Foes first for what harms, and friends first otherwise."""
        member = self.member

        def order(one: Member) -> tuple[bool, ...]:
            return one.id != first, member.sides_with(one) == (leaning < 0), one.hp <= 0, one.id == member.id

        others = [one for one in self.present if leaning >= 0 or (one.id != member.id and one.hp > 0)]
        wanted = [one for one in others if one.id == first or member.sides_with(one) != (leaning < 0)]
        return sorted(wanted if leaning else others, key=order)

    def _aimed(
        self, effects: Sequence[Effect], attacks: bool, first: str | None = None
    ) -> tuple[list[Slot], tuple[str, ...]]:
        """The target slot, if there is a choice of target, and the likeliest targets."""
        widths = {effect.sets_target for effect in effects if effect.sets_target} or {
            e.target for e in effects if e.target
        }
        if (
            any(effect.target == "self" for effect in effects)
            or widths == {"scene"}
            or not (widths or attacks or first)
        ):
            return [], ()
        opposed = attacks or any(effect.difficulty == "opposed" for effect in effects)
        likely = self._likely_targets(-1 if opposed else sum(map(leaning_of, effects)), first)
        user, state = Stance(self.member), self.state
        fit = [one for one in likely if all(conditions_hold(state, user, effect, [one]) for effect in effects)]
        # A condition on a hidden character must not show through who is offered.
        likely = [one for one in likely if one in fit or not self.table.viewer.sees_numbers(one.id)] or likely
        chosen = likely[:1]
        if widths and widths <= {"area_selective", "scene_selective"} and likely:
            alike = [one for one in likely if one.sides_with(likely[0]) and one.hp > 0]
            chosen = [one for one in alike if "area_selective" not in widths or one.engagement == likely[0].engagement]
        return [slots.targets("/targets", likely)], tuple(one.id for one in chosen)

    def _skill(self, effects: Sequence[Effect], choices: Choices, attacks: bool) -> tuple[list[Slot], Choices]:
        """Where the effects offer several skills, the one that the character is best at."""
        skills, sheet = Shared(effects).skills, self.member.sheet
        if len(skills) < 2 or choices.skill or (attacks and {"melee", "ranged"} & {*skills}):
            return [], Choices()
        best = max(skills, key=lambda skill: (sheet.ability_for(skill), sheet.skill_level(skill)))
        return [slots.choosing("/choices/skill", "skill", slots.skills(skills))], Choices(skill=best)

    def _decision(self, effects: Sequence[Effect]) -> tuple[str | None, bool]:
        """The decision to name, and whether the move answers one. A window stays open while there is more to use."""
        names = {effect.name for effect in effects}
        if names & self.awaited.keys():
            return None if self.awaited.keys() - names else self.asked.get("window") or self.asked.get("downed"), True
        if all(effect in self.kit.at[self.state.phase] for effect in effects) and "declaration" in self.asked:
            return self.asked["declaration"], True
        return None, False

    def _use(self, label: str, effects: Sequence[Effect], saved: SavedCombo | None = None) -> Move:
        effects = joined(effects)
        timings, member = shared_timings(effects), self.member
        figures = saved and saved.figures
        attacks = any(one and one.attack_kind for one in (*effects, figures))
        wields = any(effect.range == "weapon" and effect.difficulty == "opposed" for effect in effects)
        attacks = attacks or ("major" in timings and (wields or bool(saved and saved.weapon)))
        first = next((self.awaited[e.name] for e in effects if self.awaited.get(e.name, member.id) != member.id), None)
        aiming, targets = self._aimed(effects, attacks, first)
        if any((window := self.kit.windows[effect.name]) and window.binding for effect in effects) and not first:
            targets = ()
        chosen = saved.choices if saved else Choices()
        choosing, choices = self._skill(effects, chosen, attacks)
        settling, choices = open_choices.settling(effects, member.encroachment, chosen, choices)
        decision, answers = self._decision(effects)
        command = UseEffects(type="use_effects", actor=member.id, targets=targets, decision=decision, choices=choices)
        command = (
            replace(command, combo=saved.name) if saved else replace(command, effects=tuple(e.name for e in effects))
        )
        found = [*aiming, *choosing, *settling, *slots.picks(self.table, member, effects)]
        others = [e for e in self.declarable if all(e.name != one.name for one in effects)]
        joiners = [e for e in others if self.kit.joins and any(goes_with(e, one) for one in effects)]
        if saved:
            found += slots.effects(e for e in others if e in joiners or {*e.timings} & {*timings})
        elif joiners:
            found += slots.effects([*effects, *joiners])
        if attacks:
            found.append(self.weapon)
            command = replace(command, best_weapon=not figures)
        by_attack = attacks and "major" in timings and not answers
        return Move(
            command=AttackCommand(**{**vars(command), "type": "attack"}) if by_attack else command,
            label=plain(shown_name(label)),
            actor=member.id,
            group="answer" if answers else self.own_group if {*timings} & {*self.timings} else "other",
            slots=found,
        )

    def _is_timely(self, effect: Effect) -> bool:
        """A first sifting, so that few moves are checked in vain."""
        if needs_partner(effect) or covers_itself(effect):
            return False
        if not ({*effect.timings} & {*self.timings} or is_between_battles(self.state, effect)):
            if "auto" not in effect.timings or is_reaction(self.member, effect):
                return False
            window = self.kit.windows[effect.name]
            if window and window.binding and not moments_of(self.table, self.member, effect):
                return False
        return effect.min_encroachment <= self.member.encroachment

    def _single(self, effect: Effect) -> tuple[Effect, Move]:
        """One that needs another effect is offered with the first that it goes with."""
        partners = [e for e in self.declarable if goes_with(effect, e)] if joining(effect) and not effect.skills else []
        return effect, self._use(effect.name, [effect, *partners[:1]])

    def _saved(self, saved: SavedCombo) -> Move | None:
        try:
            effects = [named(self.member.sheet.effects, name, "") for name in saved.effects]
        except RulesError:
            return None
        if any(map(covers_itself, effects)):
            return self._cover(saved.name, effects, saved.name)
        if "reaction" in self.asked and all(is_reaction(self.member, effect) for effect in effects):
            return self._react(saved.name, effects, saved.name)
        return self._use(saved.name, effects, saved)

    def _attack(self) -> Move:
        """With the strongest weapon that reaches a foe."""
        member, foes = self.member, self._likely_targets(-1)
        near = [foe for foe in foes if foe.engagement == member.engagement]
        weapons = [*weapons_to_hand(self.state, member), bare_hands(self.state, member)]
        best = max(weapons, key=lambda weapon: (bool(near) or weapon.range != "close", weapon.attack))
        name = best.name if best is not weapons[-1] else BARE_HANDS
        command = AttackCommand(
            type="attack", actor=member.id, targets=tuple(f.id for f in (near or foes)[:1]), weapon=name
        )
        found = [slots.targets("/targets", foes), self.weapon, *slots.effects(self.kit.at["major"])]
        found += [slots.boolean("/hold", "hold")] if self.table.seat.is_gm else []
        return Move(
            command=command,
            label=slots.named("attack"),
            actor=member.id,
            group=self.own_group,
            slots=found,
            aliases=["通常攻撃"],
        )

    def _is_legal(self, command: UseEffects) -> bool:
        try:
            check_use(Table(self.state, self.table.seat, Referee()), command)
        except RulesError:
            return False
        return True

    def _ad_hoc(self, singles: Sequence[tuple[Effect, Move]]) -> Move:
        """It starts from the first effect that can be used alone, at the character's own timing if there is one."""
        member = self.member
        blank = UseEffects(type="use_effects", actor=member.id, effects=(self.declarable[0].name,), best_weapon=True)
        likely = sorted(singles, key=lambda single: single[1].group == "other")
        starts = (
            (replace(blank, effects=(effect.name,), targets=aimed), move.group)
            for effect, move in likely
            if available(self.state, member, effect, "major")
            for aimed in dict.fromkeys([(), getattr(move.command, "targets", ())])
        )
        command, group = next((start for start in starts if self._is_legal(start[0])), (blank, "other"))
        found = [
            *slots.effects(self.declarable, parts=True),
            slots.targets("/targets", sorted(self.present, key=member.sides_with)),
            self.weapon,
            slots.choosing("/choices/skill", "skill", slots.skills(slots.skills_of(member))),
            *open_choices.for_any_combo(self.declarable),
            *slots.picks(self.table, member, self.declarable),
        ]
        return Move(
            command=replace(command, targets=()),
            label=slots.named("combo"),
            actor=member.id,
            group="other" if group == "other" else self.own_group,
            slots=found,
            aliases=["エフェクト", "use"],
        )
