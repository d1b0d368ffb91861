"""A small table for one rule at a time. Every die shows 5 unless it is given.

Everybody has abilities of 3 and no skill, so a plain check totals 5 and damage is 5 plus attack power. PCs have
initiative 9 and 79 HP; the ogre has initiative 5. All stand in one engagement, and the ogre's numbers are revealed.
"""

from pydantic_core import from_json

from app.http.problems import Failure, from_rules
from app.sessions.records import seen_by
from rules.core.dice import TableDice
from rules.core.errors import Refused, RulesError
from rules.core.play import Seat
from tests.support.options_play import OptionsTable
from tests.support.random_play import GM, VOICES

PIPE = {"name": "Pipe", "range": "close", "attack": 10, "guard": 3}


def pc(id, *effects, **more):
    abilities = {"body": 3, "sense": 3, "mind": 3, "social": 3}
    sheet = {"syndromes": ["salamandra"], "encroachment": 25, "hp_bonus": 50, "weapons": [PIPE], "effects": effects}
    return {"id": id, "name": id.title(), "abilities": abilities, "loises": [{"name": "Aunt"}], **sheet, **more}


def ogre(*effects, **more):
    return pc("ogre", *effects, side="enemy", abilities={"body": 3, "sense": 1, "mind": 3, "social": 3}) | more


def effect(name, timing, *clauses, **more):
    row = {"name": name, "timings": [timing], "cost": 2, "difficulty": "automatic", "target": "self"}
    return row | {"clauses": clauses} | more


def aid(name, timing, *clauses, **more):
    return effect(name, timing, *clauses, target="single", range="sight") | more


def blow(name, *clauses, **more):
    return effect(name, "major", *clauses, skills=["melee"], difficulty="opposed", target=None, range="weapon") | more


def do(type, when="use", to="user", only_if=(), lasts=None, once=False, stacks=False, option=None, **what):
    frame = {"when": when, "to": to, "only_if": only_if, "lasts": lasts, "once": once, "stacks": stacks}
    return {"what": {"type": type, **what}, "option": option, **frame}


def add(stat, amount, **more):
    return do("modify", stat=stat, amount=amount, **more)


def if_(type, *any_of, **more):
    return {"type": type, "any_of": any_of, **more}


class _ThenFives(TableDice):
    def throw(self, sides, count, purpose):
        self._faces = [*self._faces, *[5] * (self._used + count - len(self._faces))]
        return super().throw(sides, count, purpose)


class Duel(OptionsTable):
    """Each PC has a seat, named by its id."""

    def __init__(self, *cast, apart=(), battle=False, revealed=True):
        super().__init__("dx3", [{"type": "add_character", **one} for one in cast], seed=0)
        for one in cast:
            if one.get("side") != "enemy":
                self.do("assign", actor=one["id"], seat=one["id"])
            elif revealed:
                self.do("reveal", actor=one["id"])
        places = [{"actor": one["id"], "engagement": "far" if one["id"] in apart else "main"} for one in cast]
        self.do("start_scene", entering=places)
        if battle:
            self.do("start_battle")

    def do(self, type, by=None, faces=(), **fields):
        """The event as its sender reads it. The state is saved and loaded after every command."""
        seat, reducer = Seat(by, "player") if by else GM, self.reducer
        applied = reducer.apply(
            self.state, self.parsed({"type": type, **fields}), seat, self.version + 1, _ThenFives(faces)
        )
        self.state, self.version = reducer.admit(reducer.dump(applied.state)), self.version + 1
        self.records.append(applied.record)
        return seen_by(seat, applied.record, VOICES[0])

    def broken(self, type, by=None, **fields):
        """The rules that refuse a command, or else the pointer or code of the error."""
        try:
            self.do(type, by, **fields)
        except Refused as refusal:
            return [violation.rule for violation in refusal.violations]
        except (RulesError, Failure) as error:
            problem = from_json((error if isinstance(error, Failure) else from_rules(error)).response(VOICES[0]).body)
            return [one["pointer"] for one in problem.get("errors") or ()] or [problem["code"]]
        raise AssertionError(f"{type} was accepted")

    def __getitem__(self, id):
        return next(one for one in self.view()["characters"] if one["id"] == id)

    def lost(self, id):
        return self[id]["max_hp"] - self[id]["hp"]

    @property
    def waiting(self):
        return [(prompt.kind, prompt.actor) for prompt in self.state.awaiting]

    def asked(self, actor):
        return next(prompt.id for prompt in self.state.awaiting if prompt.actor == actor)

    def use(self, actor, *effects, on=None, **fields):
        """In answer to the actor's window, if it has one."""
        decision = self.asked(actor) if ("window", actor) in self.waiting else None
        targets = [on] if on else []
        return self.do("use_effects", actor=actor, effects=effects, targets=targets, decision=decision, **fields)

    def hit(self, actor, *targets, **fields):
        return self.do("attack", actor=actor, targets=targets, **{"weapon": "Pipe"} | fields)

    def react(self, actor, reaction, **fields):
        return self.do("react", decision=self.asked(actor), reaction=reaction, **fields)

    def pass_on(self):
        prompt = self.state.awaiting[0]
        type = next(type for type in ("decline", "withdraw", "resume") if type in prompt.commands)
        return self.do(type, decision=prompt.id)

    def settle(self):
        while self.waiting:
            self.pass_on()

    def damage(self, actor, target, **fields):
        """What an attack that nobody answers takes from its target."""
        before = self[target]["hp"]
        self.hit(actor, target, **fields)
        self.settle()
        return before - self[target]["hp"]

    def dice(self, actor, skill="will", **fields):
        """How many dice a check rolls."""
        return len(
            self.do("make_check", actor=actor, skill=skill, **fields)["result"]["checks"][0]["check"]["waves"][0]
        )

    def end_round(self):
        round = self.state.round
        while self.state.round == round:
            self.pass_on() if self.waiting else self.do("end_turn", actor=self.state.turn.actor)

    def rules(self):
        """Every rule that a step has named so far."""
        return {step["rule"] for record in self.records for step in seen_by(GM, record, VOICES[0])["steps"]}
