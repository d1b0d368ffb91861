"""The moves that handle a weapon or an item."""

from collections.abc import Iterator

from ...core.model import replace
from ...core.play import Move
from ...core.wording import say
from ..actions import ABILITY_CHECKS, Action
from . import slots
from .actions import Act
from .belongings import Belonging, CarriedWeapon, Item, places_of
from .characters import Character
from .handling import MOVES, WEAPONS_ONLY, Stow
from .slots import ASK_FATE
from .table import Table


def _ways_to_handle(character: Character, thing: Belonging) -> Iterator[Action]:
    """The listed actions that make sense for it where it is."""
    weapon = thing if isinstance(thing, CarriedWeapon) else None
    for action, (source, _) in MOVES.items():
        if source not in places_of(thing) or (action in WEAPONS_ONLY and not weapon):
            continue
        pointless = (
            "equip" in action and not action.endswith(thing.size or "medium"),
            action == "reload" and not (weapon and weapon.magazine and weapon.magazine.left < weapon.magazine.capacity),
            action in ("nock_arrow", "toggle_laser_sight"),
            source == "held" and action != "reload" and not thing.hands,
            not character.in_battle and action in ("quick_equip_medium", "quick_equip_large", "draw_katana", "let_go"),
        )
        if not any(pointless):
            yield action


def gear_moves(table: Table, character: Character, thing: Belonging) -> Iterator[Move]:
    id, others = character.id, slots.around(table, character)
    weapon, item = (None, thing.name) if isinstance(thing, Item) else (thing.name, None)
    for action in _ways_to_handle(character, thing):
        varied, target, checked = [], None, action in ABILITY_CHECKS
        if action == "hand_over":
            if not others:
                continue
            varied, target = [slots.target(others)], others[0].id
        command = Act(type="act", actor=id, action=action, weapon=weapon, item=item, target=target)
        yield Move(
            command=replace(command, ask_fate=ASK_FATE) if checked else command,
            label=say(f"smt.move/{action.rpartition('_')[0] if 'equip' in action else action}", thing=thing.name),
            actor=id,
            group="action" if action == "reload" else "other",
            slots=slots.rolling(table, character) if checked else varied,
            aliases=("装填", "リロード", "reload") if action == "reload" else (),
        )
    if "held" in places_of(thing) and thing.hands:
        stow = Stow(type="stow", actor=id, weapon=weapon, item=item)
        yield Move(command=stow, label=say("smt.move/stow", thing=thing.name), actor=id, group="other")
