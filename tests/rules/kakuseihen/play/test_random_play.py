from collections import Counter

from rules.kakuseihen.actions import CLASS_OF
from rules.kakuseihen.play import PLAY
from tests.rules.kakuseihen.play.cast import AOI, GHOUL, REN, but
from tests.support.random_play import play_randomly

HIDDEN = but(
    GHOUL,
    {
        "max_hp": 734_561,
        "max_mp": 912_873,
        "magic_defense": 645_319,
        "book_evasion": {"melee": 30, "ranged": -823_457, "magic": 20},
        "affinities": [{"element": "fire", "affinity": "reflect"}, {"element": "hidden-element", "affinity": "weak"}],
        "skills": [
            {"name": "hidden-hex", "side_effects": [{"name": "curse", "ability": "mind"}]},
            {"name": "hidden-guard", "timing": "defend", "value": 571_937, "guard": 468_211},
            {"name": "hidden-answer", "timing": "counter", "value": 50},
        ],
    },
    fate=20,
    weapons=[{"name": "hidden-claws", "value": 389_471, "base_power": 9, "power_dice": 1, "accident_value": 60}],
)
SECRETS = [734_561, 912_873, 645_319, 823_457, 571_937, 468_211, 389_471, "hidden-"]
SALVE = {"name": "Salve", "count": 3, "heals": True, "base_power": 9, "cures": ["Venom"], "grants": ["Vigor"]}
VENOM = {
    "name": "Venom",
    "checks": -10,
    "no_swap": True,
    "damage_dice": 1,
    "movement": -3,
    "until": "round",
    "spans": 2,
}
VIGOR = {"name": "Vigor", "buff": True, "base_power": 4, "defense": 2, "until": "turn", "spans": 2}
SETUP = [
    *({"type": "add_character", **one} for one in (but(AOI, fate=200, items=[SALVE]), but(REN, items=[SALVE]), HIDDEN)),
    {"type": "define_status", "status": VENOM},
    {"type": "assign", "actor": "aoi", "seat": "p1"},
    {"type": "assign", "actor": "ren", "seat": "p2"},
    {"type": "correct", "changes": [{"op": "replace", "path": "/house_rules/fate_raise", "value": 20}]},
]


def some(rng, things, timings=None):
    names = [thing["name"] for thing in things if not timings or thing["timing"] in timings]
    return rng.choice(names) if names else None


def answer(state, rng):
    decision = rng.choice(state["awaiting"])
    who = next(one for one in state["characters"] if one["id"] == decision["actor"])
    command = {"type": rng.choice([*decision["commands"], decision["commands"][0]]), "decision": decision["id"]}
    if command["type"] == "react" and rng.random() < 0.6:
        command["skill"] = some(rng, who["sheet"]["skills"], ("defend", "dodge_counter"))
    if command["type"] == "counter":
        command["skill"] = some(rng, who["sheet"]["skills"], ("counter",)) or "none"
    return command


def propose(state, rng):
    if state["awaiting"] and rng.random() < 0.85:
        return answer(state, rng)
    everybody = state["characters"]
    if not everybody:
        return SETUP[0]
    active = [one for one in everybody if one["id"] == state["active"]]
    who, other = rng.choice(active if active and rng.random() < 0.8 else everybody), rng.choice(everybody)
    if who["fallen"] and rng.random() < 0.5:
        return {"type": "adjust", "actor": who["id"], "hp": 500_000}
    actor, skills, weapon = {"actor": who["id"]}, who["sheet"]["skills"], some(rng, who["weapons"])
    action = rng.choice(list(CLASS_OF))
    act = {"type": "act", **actor, "action": action}
    if action in ("wake", "hand_over"):
        act["target"] = other["id"]
    elif action == "focus":
        act["focus_on"] = weapon
    elif "equip" in action or action in ("pick_up", "draw_katana"):
        act["weapon"] = weapon
    attack = {
        "type": "attack",
        **actor,
        "targets": [other["id"]],
        "weapon": weapon,
        "skill": some(rng, skills, ("attack",)),
        "advanced": rng.choice([0, 0, 10]),
        "fate_raise": rng.random() < 0.1,
        "ask_fate": rng.choice(["always", "always", "never"]),
    }
    at_any_time = [
        {"type": "add_character", **but(REN, id="extra")},
        {"type": "add_character", **but(REN, id="extra"), "offstage": True},
        {"type": "bring_on", "actor": everybody[-1]["id"]},
        {"type": "remove_character", "actor": "extra"},
        {"type": "define_status", "status": VIGOR},
        {
            "type": "give_gear",
            **actor,
            "items": [SALVE],
            "weapons": [{**one, "place": "held"} for one in who["weapons"][:1]],
        },
        {"type": "stow", **actor, "weapon": weapon},
        {"type": "use_item", "actor": "ren", "item": "Salve", "targets": [other["id"]]},
        {"type": "inflict", **actor, "status": {"name": "Venom"}},
        {"type": "assign", "actor": "ren", "seat": rng.choice(["p1", "p2"])},
        {"type": "reveal", "actor": "ren"},
        {"type": "adjust", **actor, "hp": -5, "mp": 5, "fate": 1},
        {"type": "inflict", **actor, "status": {"name": rng.choice(["sleep", "curse", "prone"]), "ability": "mind"}},
        {"type": "cure", **actor, "status": some(rng, who["statuses"]) or "none"},
        {"type": "recover", **actor, "status": some(rng, who["statuses"]) or "none", "value": 40},
        {"type": "make_check", **actor, "value": 40},
        {"type": "fate_heal", **actor, "gauge": "hp"},
        {"type": "use_skill", **actor, "skill": some(rng, skills) or "none", "targets": [other["id"]]},
        {"type": rng.choice(["join_battle", "join_battle", "leave_battle"]), **actor},
        act,
    ]
    for status in who["statuses"] * 2:
        at_any_time += [{"type": "recover", **actor, "status": status["name"], "value": 40}]
        at_any_time += [{"type": "cure", **actor, "status": status["name"]}]
    at_any_time += [{"type": "use_item", **actor, "item": item["name"]} for item in who["items"]] * 3
    outside = [{"type": name} for name in ("start_scene", "start_day", "end_scenario", "start_battle", "start_battle")]
    in_phase = {
        "setup": [*outside, *[{"type": "give_scenario_fate", **actor, "points": 3}] * 2],
        "scene": outside,
        "initiative": [
            *[{"type": "start_round"}] * 4,
            {"type": "delay", **actor, "movement": 3},
            {"type": "end_battle"},
        ],
        "turns": [
            *[attack] * 5,
            *[{"type": "end_turn", **actor}] * 3,
            act,
            {
                "type": "use_skill",
                **actor,
                "skill": some(rng, skills, ("support", "normal")) or "none",
                "targets": [other["id"]],
            },
            {"type": "declare_turn", **actor, "actions": ["attack", "change_row"]},
        ],
    }
    return rng.choice(at_any_time if rng.random() < 0.3 else in_phase[state["phase"]])


def test_random_play_keeps_every_promise_of_a_session():
    accepted = Counter()
    for seed in range(6):
        accepted += play_randomly("kakuseihen", setup=SETUP, propose=propose, secrets=SECRETS, seed=seed, commands=150)
    assert {handler.type for handler in PLAY.handlers} - set(accepted) == set()
