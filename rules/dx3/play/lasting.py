"""Putting lasting effects on their targets."""

from dataclasses import replace

from ..terms import name_key, word
from .figures import label
from .state import Lasting, Member, Offer
from .table import Table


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
