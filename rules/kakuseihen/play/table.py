"""One command under way: what it has set off so far, and who is asked next."""

from ...core import play as core
from ...core.errors import Refused
from ...core.model import replace
from ...core.play import Command, Decision, Seat
from ...core.referee import Referee
from ...core.wording import Phrase, say, violation
from ..fate import FateSource, spend
from ..hits import GmMatter
from .belongings import Belonging, Item, with_one
from .characters import Character
from .reports import CheckReport, HealReport, HitReport, PlayResult
from .state import State, Turn, decisions

UNASKED = "(unasked)"
"""The decision of a move that answers nothing, so that a line such as `回避` is told why."""


class Table(core.Table[State, Character, Decision]):
    """Characters are passed around by id wherever an earlier step may have changed them."""

    def __init__(self, state: State, seat: Seat, ref: Referee, secret: bool = False) -> None:
        super().__init__(state, seat, ref, secret)
        self.checks: list[CheckReport] = []
        self.hits: list[HitReport] = []
        self.heals: list[HealReport] = []
        self.for_gm: list[GmMatter] = []

    def bring_on(self, id: str) -> Character:
        """Whoever comes on during a battle is in it."""
        if self[id].offstage and self.state.in_battle:
            self.put(replace(self[id], in_battle=True))
        return super().bring_on(id)

    def answer(self, id: str, command: Command) -> Decision:
        if id == UNASKED:
            raise Refused(violation("smt.reaction.resolve/unasked"))
        return super().answer(id, command)

    def put_turn(self, turn: Turn) -> None:
        self.state = replace(self.state, turn=turn)

    def put_belonging(self, id: str, thing: Belonging) -> None:
        if isinstance(thing, Item):
            self.put(replace(self[id], items=with_one(self[id].items, thing)))
        else:
            self.put(replace(self[id], weapons=with_one(self[id].weapons, thing)))

    def spend_fate(self, id: str, points: int, source: FateSource | None) -> None:
        with self.about(self[id]):
            self.put(replace(self[id], fate=spend(self[id].fate, points, source, self.ref)))

    def name_of(self, character: Character) -> str | Phrase:
        """For a refusal that names somebody whom the command did not name."""
        return character.name if self.viewer.knows_of(character.id) else say("smt.term/somebody")

    def run_on(self) -> None:
        earlier = {decision.id for decision in self.awaiting}
        self.ask(decisions(self.state))
        if matters := [say(f"smt.matter/{matter}") for matter in dict.fromkeys(self.for_gm)]:
            self.tell(say("smt.line/for_gm", matters=matters))
        self._prompt([one for one in self.awaiting if one.id not in earlier or (self.answered and not one.secret)])
        turn = self.state.turn
        if turn and turn.volley and turn.volley.left > 0 and (self.checks or self.answered) and not self.awaiting:
            attacker = self[self.state.active or ""]
            self.tell_numbers(say("smt.line/attacks_left", name=attacker.name, left=turn.volley.left), attacker)

    def _prompt(self, due: list[Decision]) -> None:
        """What a hidden enemy is asked would tell that it has fate or a counter skill, so those are named together."""
        groups: dict[object, list[tuple[Character, str]]] = {}
        for decision in due:
            asked, question = self[decision.actor or ""], decision.commands[0]
            alike = asked.id if asked.unseen else (asked.seat,) if asked.hidden else (None, question)
            groups.setdefault(alike, []).append((asked, question))
        for group in groups.values():
            who, questions = [asked for asked, _ in group], {question for _, question in group}
            names = list(dict.fromkeys(asked.name for asked in who))
            waiting = say("smt.ask/unknown", name=names)
            line = say(f"smt.ask/{questions.pop()}", name=names) if len(questions) == 1 else waiting
            self.tell_numbers(line, *who, otherwise=waiting)


def report(table: Table) -> PlayResult:
    for_gm = tuple(dict.fromkeys(table.for_gm))
    return PlayResult(checks=tuple(table.checks), hits=tuple(table.hits), heals=tuple(table.heals), for_gm=for_gm)
