"""After every command, play runs on by itself until somebody has something to decide."""

from ...core.model import replace
from ...core.play import without
from ...core.wording import say
from ..terms import word
from . import actions
from .arrivals import dismiss_servants, drop_dismissed, follow_masters
from .lasting import needs_choice, put_on
from .moments import rescues
from .prompts import prompt, questions
from .reacting import react_as_told
from .rounds import close_turn, next_process, yet_to_act
from .state import PROCESSES, Prompt, State
from .table import Table
from .triggers import fire, set_off_events

MAX_RULINGS = 20

_ORDER_OF_PLAY = ("intent", "declaration", "backtrack", "extra_roll")


class Playing(Table):
    def run_on(self) -> None:
        asked = {prompt.id for prompt in self.awaiting}
        drop_dismissed(self)
        follow_masters(self)
        play_on(self)
        self.tell_bonuses()
        if _enemies_are_down(self.state) and not _enemies_are_down(self.earlier):
            self.tell(say("dx3.summary/enemies_down"))
        rulings = [one for one in self.awaiting if one.kind == "ruling"]
        rulings += [replace(prompt("ruling", None), text=text, secret=True) for text in self.rulings]
        self.ask([*questions(self.state), *rulings[-MAX_RULINGS:]])
        self._tell_who_is_next([prompt for prompt in self.awaiting if prompt.id not in asked])

    def is_routine(self, decision: Prompt) -> bool:
        if decision.kind == "stacking":
            return not self.state.offers[0].effect.unseen
        if decision.kind == "downed" or decision.kind in _ORDER_OF_PLAY:
            return True
        return decision.kind != "ruling" and not (self.state.action and self.state.action.unseen)

    def _tell_who_is_next(self, prompts: list[Prompt]) -> None:
        action = self.state.action
        for kind in dict.fromkeys(one.kind for one in prompts if one.kind not in ("ruling", *self.announced)):
            asked = [self[one.actor] for one in prompts if one.kind == kind and one.actor]
            known = [member.name for member in asked if not member.unseen]
            moment = say(f"dx3.term/stage_{action.stage if action else 'turn_end'}")
            if not asked:
                self.tell(say("dx3.summary/next_gm"))
            elif known:
                process = word(self.state.phase) if self.state.phase in PROCESSES else ""
                self.tell(say(f"dx3.summary/next_{kind}", names=known, moment=moment, process=process))


def _enemies_are_down(state: State) -> bool:
    """Those that the table knows of, once none is being asked about getting up. Ending the battle is the GM's."""
    enemies = [one for one in state.present if one.sheet.side == "enemy" and not one.unseen]
    return any(one.hp <= 0 for one in enemies) and not any(one.able or one.id in state.rescuers for one in enemies)


def play_on(table: Table) -> None:
    while _advance(table):
        pass


def _note_rescuers(table: Table) -> None:
    state = table.state
    asked = [member.id for member in state.present] if table.fallen else state.rescuers
    # Whoever has already passed on its own fall is not asked again because another falls.
    asked = [id for id in asked if id in (*state.rescuers, *table.fallen) or state[id].hp > 0]
    table.fallen = []
    if (rescuers := tuple(id for id in asked if rescues(state, state[id]))) != state.rescuers:
        table.state = replace(state, rescuers=rescuers)


def _advance(table: Table) -> bool:
    if table.events:
        set_off_events(table)
    for id in tuple(table.fallen):
        fire(table, "downed", id)
    if table.fallen or table.state.rescuers:
        _note_rescuers(table)
    if not (table.state.action or table.state.rescuers):
        dismiss_servants(table)
    state = table.state
    if state.offers and not needs_choice(table, offer := state.offers[0]):
        table.state = replace(state, offers=state.offers[1:])
        put_on(table, offer.target, offer.effect)
        return True
    if state.action and (not state.offers or state.action.kind == "check"):
        table.secret |= state.action.unseen
        return actions.advance(table) or react_as_told(table)
    return not state.offers and _advance_round(table)


def _advance_round(table: Table) -> bool:
    state, turn = table.state, table.state.turn
    table.tell_bonuses()
    if state.phase in PROCESSES:
        undecided, queue = (tuple(id for id in ids if table[id].able) for ids in (state.undecided, state.queue))
        if (undecided, queue) != (state.undecided, state.queue):
            table.state = replace(state, undecided=undecided, queue=queue)
        return not (undecided or queue or state.rescuers) and next_process(table)
    if turn and turn.ending and not table[turn.ending[0]].able:
        table.state = replace(state, turn=replace(turn, ending=without(turn.ending, turn.ending[0])))
        return True
    if turn and (turn.ending == () or table[turn.actor].engagement is None):
        close_turn(table, turn)
        return True
    return False


def is_last_initiative(state: State) -> bool:
    return state.phase == "initiative" and not (yet_to_act(state) or state.next_turns or state.action)


def can_lapse(state: State) -> bool:
    """Whether play waits only on a prompt that a command which moves play on may pass over."""
    return bool(state.rescuers) or is_last_initiative(state)


def let_lapse(table: Table) -> None:
    table.state = replace(table.state, rescuers=())
    if is_last_initiative(table.state):
        table.state = replace(table.state, undecided=(), queue=())
    play_on(table)
