"""The parts of a summary that several commands share."""

from ...core.wording import Phrase, say
from ..techniques import Bonus, figures_of
from .state import ClashAdditions
from .table import Table


def minus(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else minus(number)


def aside(*parts: Phrase) -> Phrase:
    """In brackets, or nothing at all."""
    return say("ygg.say/aside", parts=parts) if parts else say("term/plain", text="")


def quoted(name: str) -> Phrase:
    return say("ygg.say/quoted", text=name)


def figures(bonus: Bonus, only: tuple[str, ...] | None = None) -> list[Phrase]:
    listed = ((name, amount) for name, amount in figures_of(bonus).items() if only is None or name in only)
    return [say(f"ygg.say/figure_{name}", amount=signed(amount)) for name, amount in listed if amount]


def additions(table: Table, added: ClashAdditions) -> list[Phrase]:
    """The AE and bursts of a declaration, which are made aloud so that the other side can answer them."""
    counts = ("concentration", "boosts", "damage_concentration", "defense_concentration", "bursts", "damage_bursts")
    parts = [say(f"ygg.say/added_{name}", count=getattr(added, name)) for name in counts if getattr(added, name)]
    parts += [say("ygg.say/added_yell", name=table[id].name) for id in added.yells]
    if added.replacement:
        parts.append(say("ygg.say/added_replacement", parameter=say(f"ygg.term/{added.replacement}")))
    return [*parts, say("ygg.term/burst_activation")] if added.activation_burst else parts
