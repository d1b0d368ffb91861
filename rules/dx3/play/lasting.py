"""Putting lasting effects on their targets."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ...core.errors import Invalid
from ..terms import name_key, word
from .figures import label
from .state import Lasting, Member, Offer, Use
from .table import Table

MAX_LASTING = 50


def offers_of(use: Use, user: str, targets: Sequence[str]) -> list[Offer]:
    """What a use leaves behind if it works on these targets."""
    landing = [(id, effect) for id in targets for effect in use.gives]
    landing += [(user, effect) for effect in use.keeps if targets]
    # On its own user an effect needs no hiding: it is seen only by those who see the user's sheet.
    return [Offer(target=id, effect=replace(effect, hidden=False) if id == user else effect) for id, effect in landing]


def require_room(table: Table, offers: Sequence[Offer]) -> None:
    """Checked at the declaration, so what the action under way will leave counts too."""
    if offers and (action := table.state.action):
        offers = [*offers, *offers_of(action.use, action.actor, [aim.id for aim in action.targets])]
    arriving = defaultdict(list)
    for offer in offers:
        arriving[offer.target].append(offer.effect)
    for id, effects in arriving.items():
        if len({name_key(e.name or "") for e in (*table[id].lasting, *effects) if not e.titus}) > MAX_LASTING:
            raise Invalid("/effects", "dx3.input/lasting", name=table[id].name, limit=MAX_LASTING)


def copy_on(member: Member, effect: Lasting) -> Lasting | None:
    key = name_key(effect.name or "")
    return next((old for old in member.lasting if not old.titus and name_key(old.name or "") == key), None)


def needs_choice(table: Table, offer: Offer) -> bool:
    """There is nothing to choose between two copies that are alike."""
    return copy_on(table[offer.target], offer.effect) not in (None, offer.effect)


def put_on(table: Table, offer: Offer) -> None:
    member, effect = table[offer.target], offer.effect
    old = copy_on(member, effect)
    with table.private(member):
        if old:
            table.ref.step("dx3.use.no_stacking", name=member.name, effect=label(effect))
        if rolled := effect.rolled:
            size = sum(table.ref.roll(rolled.d10, 10, "effect"))
            table.ref.step("dx3.use.apply/sized", effect=label(effect), dice=rolled.d10, size=size)
            effect = replace(effect, rolled=None, **{rolled.modifier: getattr(effect, rolled.modifier) + size})
        table.ref.step("dx3.use.apply/lasts", name=member.name, effect=label(effect), span=word(effect.until))
    table.change(member.id, lasting=(*(other for other in member.lasting if other is not old), effect))
