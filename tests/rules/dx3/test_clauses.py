"""The vocabulary of clauses: parsing, wording, and what bears on a situation."""

from typing import get_args

import pytest
from pydantic import TypeAdapter, ValidationError

from rules.core.errors import Invalid
from rules.core.wording import Speaker
from rules.dx3.clauses import (
    STATUSES,
    Ban,
    Clause,
    Condition,
    Held,
    Moment,
    Party,
    Permission,
    Quantity,
    Situation,
    Stat,
    Sum,
    What,
    at_hand,
    bearing_on,
    level_bonus,
    of_status,
    picked,
    status_named,
    value_of,
)
from rules.dx3.clauses.amounts import Figure
from rules.dx3.clauses.conditions import Doing, Standing
from rules.dx3.clauses.kinds import EffectKind
from rules.dx3.effects import Effect, at_level
from rules.dx3.text import MESSAGES

clause = TypeAdapter(Clause).validate_python
effect = TypeAdapter(Effect).validate_python


def values(named):
    return get_args(get_args(named)[0])


def modify(stat, amount, **more):
    return {"what": {"type": "modify", "stat": stat, "amount": amount}, **more}


def held(*clauses, name="Ember", level=2):
    return at_hand(name, [clause(one) for one in clauses], level)


def doing(*kinds, **more):
    return Party(doing=frozenset(kinds), **more)


@pytest.mark.parametrize(
    ("size", "expected"),
    [
        ("LV*2+1", Sum(7)),
        (Quantity(d10="LV+1", plus="mind"), Sum(5, 4)),
        (Quantity(plus="hp_paid", times="LV", at_most=10), Sum(10)),
        (Quantity(flat="LV*5-10", at_most=0), Sum(0)),
        (Quantity(flat=-4, d10=-1, at_least="-LV"), Sum(-3, -1)),
    ],
)
def test_an_amount_at_level_3(size, expected):
    assert value_of(size, 3, {"mind": 5, "hp_paid": 4}) == expected


SWORD = Party(
    doing=frozenset({"major", "attack", "melee_attack"}),
    skill="ride:Bike",
    syndromes=frozenset({"balor"}),
    effects=frozenset({"《Ｅｍｂｅｒ》"}),
    labels=frozenset({"heals"}),
    weapon=frozenset({"bare_hands"}),
    under=frozenset({"Form: Wolf"}),
    traits=frozenset({"Troop", "angel_halo"}),
    equipment=frozenset({"Coat"}),
    statuses=frozenset({"daze"}),
    standing=frozenset({"flight"}),
    figures={"hp": 10},
)
TRUE_AND_FALSE = [
    ("doing", "attack", "dodge"),
    ("skill", "body", "sense"),
    ("skill", "ride", "ride:Horse"),
    ("syndrome", "balor", "exile"),
    ("combined", "ember", "Ash"),
    ("kind", "heals", "automatic"),
    ("under", "Form", "Form: Bat"),
    ("weapon", "bare_hands", "Pipe"),
    ("trait", "troop", "Machine"),
    ("trait", "angel_halo", "balor"),
    ("equipped", "Coat", "Pipe"),
    ("status", "daze", "rigor"),
    ("standing", "flight", "acted"),
]
CONDITIONS = [
    *(({"type": kind, "any_of": [yes]}, {"type": kind, "any_of": [no]}) for kind, yes, no in TRUE_AND_FALSE),
    ({"type": "at_least", "figure": "hp", "value": 10}, {"type": "at_least", "figure": "hp", "value": 11}),
    (
        {"type": "either", "facts": [{"type": "status", "any_of": ["rigor"]}, {"type": "trait", "any_of": ["Troop"]}]},
        {"type": "either", "facts": [{"type": "status", "negated": True}, {"type": "trait", "any_of": ["Machine"]}]},
    ),
    ({"type": "status"}, {"type": "status", "of": "opponent"}),
]


@pytest.mark.parametrize(("true", "false"), CONDITIONS)
def test_conditions(true, false):
    def holds(*conditions):
        return clause(modify("dice", 1, only_if=conditions)).holds(Situation(SWORD))

    assert holds(true, false | {"negated": True})
    assert not holds(true, false)
    assert not holds(true | {"negated": True})


def test_a_penalty_on_the_dodge_reaches_only_the_dodger():
    carried = held(modify("dice", "-LV", to="opponent", only_if=[{"type": "doing", "any_of": ["dodge"]}]))
    attack = Situation(doing("attack"), doing("dodge"))
    assert bearing_on(attack, carried).total("dice") == Sum(0)
    assert bearing_on(attack.swapped(), [], carried).total("dice") == Sum(-2)
    assert bearing_on(Situation(doing("guard"), doing("attack")), [], carried).total("dice") == Sum(0)


def test_modifiers_add_up_and_name_their_sources():
    critical = {"what": {"type": "modify", "stat": "critical", "amount": -1, "floor": 6}}
    still = {"what": {"type": "modify", "stat": "initiative", "amount": 0, "fixes": True}}
    own = held(modify("damage", {"d10": "LV", "flat": 1}), critical, still) + held(modify("damage", 4), name="Ash")
    found = bearing_on(Situation(), own)
    assert (found.total("damage"), found.sources("damage")) == (Sum(5, 2), ["Ember", "Ash"])
    assert (found.critical_floors, found.fixed_at("initiative"), found.fixed_at("armor")) == ([6], 0, None)


def test_what_goes_to_a_target_or_comes_later_is_not_at_hand():
    later = modify("attack", 3, when="hit", lasts="scene"), modify("attack", 3, lasts="scene", once=True)
    assert held(modify("dice", -2, to="target", lasts="round"), *later) == []


def test_only_the_picked_option_applies():
    options = [clause(modify("dice", 1, option=1)), clause(modify("dice", 2, option=2)), clause(modify("dice", 3))]
    assert [one.what.amount for one in picked(options, 2)] == [2, 3]


def permit(permission):
    return held({"what": {"type": "permit", "permission": permission}})


def test_statuses_are_clauses():
    def on(status, *more):
        return bearing_on(Situation(), [*of_status(status), *more])

    assert on("daze").total("dice") == Sum(-2)
    assert on("daze", *permit("ignore_dice_penalties"), *held(modify("dice", 1))).total("dice") == Sum(1)
    assert on("berserk").forbidden_by("dodge").source == "berserk"
    assert on("berserk", *permit("guard_anyway")).forbidden_by("guard")
    assert not on("berserk", *permit("ignore_statuses")).forbidden_by("cover")
    assert on("pressure").forbidden_by("auto_effects") and on("rigor").forbidden_by("move")
    assert of_status("taint", 4)[0].clause.what.amount == 12
    assert [status_named(name) for name in ("邪毒", "ＴＡＩＮＴ", "sleepy")] == [STATUSES["taint"]] * 2 + [None]


def test_guarding_anyway_beats_an_attack_s_ban():
    ban = held({"to": "opponent", "what": {"type": "forbid", "ban": "react"}})
    found = bearing_on(Situation(), permit("guard_anyway"), ban)
    assert (found.forbidden_by("guard"), found.forbidden_by("dodge")) == (None, ban[0])


def test_a_level_bonus_goes_to_the_effects_that_it_names():
    own = held(modify("level", 2, only_if=[{"type": "syndrome", "any_of": ["balor"]}]))
    effects = [("Pull", "balor"), ("Coil", "exile"), ("Ember", "balor")]
    assert [level_bonus(name, syndrome, Situation(SWORD), own) for name, syndrome in effects] == [2, 0, 0]


WINDOW = {"when": "attacked", "what": {"type": "usable"}}
WHILE_DOWNED = {"type": "permit", "permission": "while_downed"}


@pytest.mark.parametrize(
    ("timing", "clauses", "pointer"),
    [
        ("major", [modify("dice", {"d10": 1})], "/amount/d10"),
        ("major", [modify("dice", 1, when="dice_rolled")], "/when"),
        ("major", [modify("dice", 1, once=True)], "/once"),
        ("major", [{"what": {"type": "heal", "amount": 1}, "lasts": "round"}], "/lasts"),
        ("major", [{"what": {"type": "inflict", "status": "daze", "rank": 2}}], "/rank"),
        ("major", [{"what": {"type": "pay", "hp": 1}, "to": "target"}], "/to"),
        ("major", [WINDOW], "/clauses/0/when"),
        ("auto", [WINDOW, WINDOW], "/clauses/1/when"),
        ("auto", [WINDOW, {"what": {"type": "set_die", "face": 10}}], "/clauses/1/what"),
        ("setup", [modify("attack", 1)], "/clauses/0/lasts"),
        ("auto", [WINDOW | {"when": "declared"}, modify("level", 1)], "/clauses/1/what"),
        ("auto", [WINDOW, {"what": {"type": "cancel"}}], "/clauses/1/what"),
        ("major", [modify("dice", 1, to="area")], "/to"),
        ("major", [modify("dice", 1, waits="scene")], "/waits"),
        ("major", [modify("dice", 1, lasts="scene", times=2)], "/times"),
        ("major", [modify("dice", 1, lasts="scene", whose="target")], "/whose"),
        ("constant", [modify("dice", {"plus": "hp", "of": "target"})], "/clauses/0/what"),
        ("constant", [{"what": {"type": "heal", "amount": 1}}], "/clauses/0/what"),
        ("major", [modify("dice", 1, until="moved")], "/until"),
        ("major", [modify("dice", 1, lasts="scene", until="before_check")], "/until"),
        ("major", [{"what": {"type": "ignore"}}], "/stat"),
        ("major", [{"what": {"type": "permit", "permission": "flight", "statuses": ["daze"]}}], "/statuses"),
        ("auto", [{"what": WHILE_DOWNED}], "/lasts"),
        ("auto", [{"what": WHILE_DOWNED, "lasts": "round", "only_if": [{"type": "status"}]}], "/only_if"),
        ("constant", [modify("dice", 1, to="target")], "/clauses/0/to"),
    ],
)
def test_a_senseless_clause_is_refused(timing, clauses, pointer):
    with pytest.raises(ValidationError) as refusal:
        effect({"name": "Ember", "timings": [timing], "clauses": clauses})
    (cause,) = (error["ctx"]["error"] for error in refusal.value.errors())
    assert cause.pointer == pointer
    assert Speaker(MESSAGES, "ja")(cause.phrase)


def test_a_formula_that_fails_at_a_level_names_its_clause():
    ember = effect({"name": "Ember", "timings": ["major"], "clauses": [modify("dice", "6/(2-LV)")]})
    assert at_level(ember, 0).clauses()[0].what.amount == 6
    with pytest.raises(Invalid) as refusal:
        at_level(ember, 1, "/effects/3").check_formulas()
    assert refusal.value.pointer == "/effects/3/clauses/0/what"


def named(figure):
    return {"name": "Ash"} if figure in ("level", "skill") else {}


def every_clause():
    whats = [
        *({"type": "modify", "stat": stat, "amount": "LV"} for stat in values(Stat)),
        *({"type": "forbid", "ban": ban} for ban in values(Ban)),
        *({"type": "permit", "permission": one} for one in values(Permission) if one != "while_downed"),
        {"type": "permit", "permission": "ignore_statuses", "statuses": ["daze"]},
        {"type": "ignore", "stat": "armor"},
        *(
            {"type": "heal", "amount": {"d10": 1, "plus": figure, "at_most": 9} | named(figure)}
            for figure in values(Figure)
        ),
        {"type": "heal", "amount": {"plus": "hp", "of": "target", "as_dice": True}},
        {"type": "pick", "up_to": "LV"},
        *({"type": kind} for kind in ("reroll", "cancel", "evade", "oppose", "summon", "impulse")),
        *({"type": "presence", "change": change} for change in ("enter", "leave")),
        *({"type": "lois", "change": change} for change in ("gain", "make_titus", "restore", "discard")),
        *({"type": "redirect", "how": how} for how in ("add", "remove")),
        *({"type": "move", "how": how} for how in ("to_target", "back")),
        {"type": "wealth", "amount": 2},
        {"type": "learn", "every": True, "level": 1, "among": ["angel_halo", "minor"], "but": ["per_round", "Foe"]},
        {"type": "dispel", "only": "harmful"},
        {"type": "ends", "by": "major", "encroach": 2, "pauses": "flight"},
        {"type": "ignore", "effects": ["Ash"], "stat": "max_hp"},
        {"type": "pay", "use_of": "Ash"},
        {"type": "roll", "amount": {"d10": 1}},
        *({"type": "inflict", "status": status} for status in STATUSES),
        *({"type": kind, "amount": 1} for kind in ("revive", "lose_hp", "encroach", "amplify")),
        *({"type": "move", "how": how, "meters": 5} for how in ("combat", "dash", "meters", "anywhere", "to_user")),
        *({"type": "turn", "change": to} for to in ("main_process", "extra_main_process", "unacted", "acted")),
        *({"type": "counter", "how": how} for how in ("strike_back", "oppose")),
        *({"type": "destroy", "item": item} for item in ("weapon", "armor")),
        *({"type": "limit", "per": per} for per in ("check", "main_process", "round", "scene", "scenario")),
        *({"type": kind} for kind in ("weapon", "armor", "cure", "cover", "redirect", "fail", "dispel", "restore_use")),
        *({"type": "turn", "change": to} for to in ("extra_minor", "extra_major")),
        *({"type": "destroy", "item": item} for item in ("chosen_weapon", "every_weapon", "made")),
        *({"type": "ends", "by": by} for by in ("minor", "auto")),
        *({"type": "joins", "leads": leads} for leads in (False, True)),
        *({"type": kind} for kind in ("down", "mark", "wield")),
        {"type": "destroy", "item": "named", "names": ["Pipe"]},
        {"type": "dispel", "state": "flight"},
        {"type": "aim", "target": "area_selective"},
        {"type": "aim", "range": "sight"},
        {"type": "roll_with", "ability": "mind"},
        {"type": "reach", "range": {"meters": 5}},
        {"type": "set_die", "face": 10},
        {"type": "ask_gm", "text": "Rain"},
        {"type": "pay", "hp": 3, "turn": True},
    ]
    conditions = [
        *(condition for pair in CONDITIONS for condition in pair),
        {"type": "doing", "any_of": values(Doing)},
        *({"type": "kind", "any_of": [kind]} for kind in values(EffectKind)),
        {"type": "at_least", "figure": "hp", "value": "LV", "over_other": True},
        *({"type": "chosen", "kind": kind} for kind in ("weapon", "skill", "ability", "effect")),
    ]
    yield from ({"what": what} for what in whats)
    yield from ({"to": "target", "what": {"type": "link", "bears": b}} for b in ("damage", "cost", "hp_price", "moves"))
    yield from ({"what": WHILE_DOWNED, "lasts": "round", "until": end} for end in ("main_process_end", "resisted"))
    yield {"to": "opponent", "what": {"type": "react_with", "skill": "will"}}
    yield from (modify("dice", 1, only_if=[condition], lasts="scene", once=True) for condition in conditions)
    yield from (
        {"what": {"type": "usable"}, "only_if": [{"type": "standing", "any_of": [s]}]} for s in values(Standing)
    )
    yield from ({"when": moment, "what": {"type": "usable"}} for moment in values(Moment))


def test_every_piece_describes_itself_in_words():
    clauses = [clause(one) for one in every_clause()]
    assert {type(one.what) for one in clauses} == set(values(What))
    assert {type(test) for one in clauses for test in one.only_if} == set(values(Condition))
    for language in ("en", "ja"):
        sentences = [Speaker(MESSAGES, language)(one.says(2)) for one in clauses]
        assert [sentence for sentence in sentences if "_" in sentence] == []


def test_a_clause_as_a_sentence():
    weaker = clause(modify("dice", "-(LV+1)", when="hit", to="target", lasts="round"))
    assert Speaker(MESSAGES, "en")(weaker.says(2)) == "For the target: dice -3, for the round, when the user hits."
    assert Held("Ember", weaker.settled(2)).clause.what.amount == -3
