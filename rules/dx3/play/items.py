"""Destroying weapons and armor. One that a clause made ends with that clause."""

from ...core.model import replace
from ..characters import Armor, SheetWeapon
from ..clauses import CreatesArmor, CreatesWeapon, Destroys
from ..terms import name_key
from .gear import armor_of, weapons_of
from .lasting import end
from .member import Lasting, Member
from .stances import labels_known, roles
from .table import Table


def _makers(member: Member, kind: type) -> list[Lasting]:
    return [one for one in member.lasting if any(isinstance(clause.what, kind) for clause in one.clauses)]


def _doomed(table: Table, member: Member, what: Destroys, chosen: str | None) -> list[str]:
    weapons = [weapon.name for weapon in weapons_of(table.state, member)]

    armor = [one.name or "" for one in _makers(member, CreatesArmor)]
    armor += [piece.name for piece in armor_of(member)]
    armor.sort(key=lambda name: name_key(name) != name_key(chosen or ""))
    if what.item == "weapon":
        use = roles(table.state, member.id)[0].use
        return [name for name in weapons if name in use.weapon] if use and use.weapon else weapons[:1]
    if what.item == "made":
        made = (one for one in member.lasting if one.bare_hands)
        return [one.name or "" for one in (*_makers(member, CreatesWeapon), *_makers(member, CreatesArmor), *made)]
    wanted = {name_key(name) for name in what.names}
    items: tuple[SheetWeapon | Armor, ...] = (*member.sheet.weapons, *member.sheet.armor)
    traits = {item.name: {item.name, *item.traits} for item in items}
    labels = {name: traits.get(name) or labels_known(table.state, name) for name in (*weapons, *armor)}
    named = [name for name in labels if not wanted.isdisjoint(map(name_key, labels[name]))]
    return {"armor": armor[:1], "every_weapon": weapons}.get(what.item, named)


def destroy(table: Table, member: Member, what: Destroys, chosen: str | None = None) -> None:
    makers = [*_makers(member, CreatesWeapon), *_makers(member, CreatesArmor)]
    makers += [one for one in member.lasting if one.bare_hands]
    for name in dict.fromkeys(_doomed(table, member, what, chosen)):
        if ending := [maker for maker in makers if maker.name in (name, name.rpartition(":")[0])]:
            end(table, member.id, ending.__contains__)
        else:
            table.put(replace(table[member.id], destroyed=(*table[member.id].destroyed, name)))
        table.announce_numbers("dx3.use.apply/destroyed", member, item=name)
