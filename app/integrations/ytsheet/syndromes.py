"""An effect's syndrome, where the sheet settles it. A row has no column for one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from rules.core.wording import say
from rules.dx3.combos.legality import needs_partner, partners
from rules.dx3.effects import Effect
from rules.dx3.terms import Syndrome, word

from . import cells
from .effects import SheetEffects


def _named(effect: Effect, own: Sequence[Syndrome]) -> Any:
    """The syndrome after the colon, as in `リフレックス：ハヌマーン`."""
    syndrome = cells.syndrome_by_start(cells.clean(effect.name).partition(":")[2])
    return syndrome if syndrome in own else None


def _sole_partners(combos: Iterable[Sequence[Effect]]) -> Iterator[tuple[str, Syndrome]]:
    """The effects that must be of a syndrome for their author's combo to be legal."""
    claims = defaultdict(set)
    for effects in combos:
        for needy in filter(needs_partner, effects):
            found = partners(needy, effects)
            if needy.syndrome and len(found) == 1 and found[0].syndrome_unknown:
                claims[found[0].name].add(needy.syndrome)
    return ((name, syndromes.pop()) for name, syndromes in claims.items() if len(syndromes) == 1)


def infer_syndromes(found: SheetEffects, own: Sequence[Syndrome], combos: Sequence[Sequence[str]]) -> None:
    """`combos` are the names of the effects that each of the author's combos declares."""

    def settle(name: str, syndrome: Syndrome, why: str) -> None:
        reading = found.readings[name]
        if reading.effect:
            effect = replace(reading.effect, syndrome=syndrome, syndrome_unknown=False)
            found.readings[name] = replace(reading, effect=effect)
            found.places[name].report("syndrome", "assumed", say(f"ytsheet.syndrome/{why}", syndrome=word(syndrome)))

    for effect in found.effects:
        if effect.syndrome_unknown and (syndrome := _named(effect, own)):
            settle(effect.name, syndrome, "named")
        elif effect.syndrome_unknown and len(own) == 1 and effect.name not in found.granted:
            settle(effect.name, own[0], "pure")
    effects = {effect.name: effect for effect in found.effects}
    for name, syndrome in _sole_partners([effects[name] for name in names] for names in combos):
        if syndrome in own and name not in found.granted:
            settle(name, syndrome, "partner")
    for effect in found.effects:
        if effect.syndrome_unknown:
            found.places[effect.name].report("syndrome", "missing", say("ytsheet.effect/syndrome"))
