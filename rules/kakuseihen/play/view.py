"""What a seat may see. An enemy's figures are hidden until the GM reveals them."""

from collections.abc import Iterator
from dataclasses import replace

from ...core.model import model
from ...core.play import Decision, Seat
from ..fate import Fate
from ..gear import Blow
from ..house_rules import HouseRules
from ..statuses import Status
from .characters import CarriedWeapon, Character, Focus, Row, Sheet, Side
from .pending import Attempt, CounterChance, Exposure, OpenAttack
from .state import Phase, State, Turn


@model
class CharacterView:
    """A character (キャラクター). From `sheet` on, a hidden enemy's fields are null."""

    id: str
    """The id that commands name it by."""
    name: str
    """Its name."""
    seat: str | None
    """The seat that acts for it; null for the GM."""
    side: Side
    """Whose side it is on."""
    revealed: bool
    """Whether an enemy's figures are open to everybody (公開)."""
    in_battle: bool
    """Whether it takes part in the battle (戦闘参加)."""
    row: Row
    """Its row (隊列)."""
    statuses: tuple[Status, ...]
    """Its bad statuses (BS); of a hidden enemy's, only the names."""
    stance: bool
    """Whether it holds a defensive stance (防御姿勢)."""
    waits: int
    """How many turns in a row it has just waited (待機)."""
    sheet: Sheet | None
    """Its sheet."""
    hp: int | None
    """Its HP."""
    mp: int | None
    """Its MP."""
    fate: Fate | None
    """Its fate (命運)."""
    weapons: tuple[CarriedWeapon, ...] | None
    """Its weapons (武器)."""
    focus: Focus | None
    """The focus that it holds (集中)."""
    delay_to: int | None
    """The lower movement (移動力) that it has named for the coming round."""


@model
class HeldCheckView:
    """A check that waits on its owner, who may still reroll it (振り直し待ち)."""

    id: str
    """The id of the decision."""
    actor: str
    """Who rolled."""
    attempt: Attempt | None
    """The check; null for a hidden enemy's."""


@model
class OpenAttackView:
    """An attack whose check has succeeded, and which has not yet landed (解決中の攻撃)."""

    id: str
    """Its id."""
    actor: str
    """The attacker."""
    advanced: int
    """The penalty of its advanced technique (高度な技)."""
    critical: bool
    """Whether its check was a critical (大成功)."""
    targets: tuple[Exposure, ...]
    """Its targets."""
    offers_fate: bool
    """Whether the attacker is to be offered power dice for fate after a hit."""
    decision: str | None
    """The id of that decision, while it is open."""
    blow: Blow | None
    """What it strikes with; null for a hidden enemy's."""
    power: int | None
    """Its power (威力) as rolled so far; null for a hidden enemy's."""


@model
class View:
    """A session of Kakuseihen, as one seat sees it."""

    house_rules: HouseRules
    """The table's switches."""
    phase: Phase
    """Where play stands."""
    day: int
    """The in-game day (ゲーム内の日), counted from 1."""
    scene: int
    """How many scenes (シーン) have begun."""
    round: int
    """The round of the battle (ターン); 0 outside battle."""
    characters: tuple[CharacterView, ...]
    """Everybody at the table."""
    order: tuple[str, ...]
    """This round's order of action (行動順)."""
    active: str | None
    """Whose turn it is."""
    turn: Turn | None
    """That turn; null for a hidden enemy's."""
    held_checks: tuple[HeldCheckView, ...]
    """Checks that fate could still change."""
    attacks: tuple[OpenAttackView, ...]
    """Attacks that have not yet landed."""
    counters: tuple[CounterChance, ...]
    """Open chances to counter (反撃)."""
    awaiting: tuple[Decision, ...]
    """The pending decisions."""


def _character(character: Character, seen: bool) -> CharacterView:
    return CharacterView(
        id=character.id,
        name=character.name,
        seat=character.seat,
        side=character.side,
        revealed=character.revealed,
        in_battle=character.in_battle,
        row=character.row,
        statuses=character.statuses if seen else tuple(Status(name=status.name) for status in character.statuses),
        stance=character.stance,
        waits=character.waits,
        sheet=character.sheet if seen else None,
        hp=character.hp if seen else None,
        mp=character.mp if seen else None,
        fate=character.fate if seen else None,
        weapons=character.weapons if seen else None,
        focus=character.focus if seen else None,
        delay_to=character.delay_to if seen else None,
    )


def _attack(attack: OpenAttack, seen: set[str]) -> OpenAttackView:
    return OpenAttackView(
        id=attack.id,
        actor=attack.actor,
        advanced=attack.advanced,
        critical=attack.critical,
        targets=tuple(target if target.id in seen else replace(target, defense=None) for target in attack.targets),
        offers_fate=attack.offers_fate,
        decision=attack.decision,
        blow=attack.blow if attack.actor in seen else None,
        power=attack.power if attack.actor in seen else None,
    )


def view(state: State, seat: Seat) -> View:
    seen = {character.id for character in state.characters if not character.hidden or seat.controls(character.seat)}
    return View(
        house_rules=state.house_rules,
        phase=state.phase,
        day=state.day,
        scene=state.scene,
        round=state.round,
        characters=tuple(_character(character, character.id in seen) for character in state.characters),
        order=state.order,
        active=state.active,
        turn=state.turn if state.active in seen else None,
        held_checks=tuple(
            HeldCheckView(id=held.id, actor=held.actor, attempt=held.attempt if held.actor in seen else None)
            for held in state.held_checks
        ),
        attacks=tuple(_attack(attack, seen) for attack in state.attacks),
        counters=state.counters,
        awaiting=state.awaiting,
    )


def private_seats(state: State) -> Iterator[str]:
    return (character.seat for character in state.characters if character.hidden and character.seat)
