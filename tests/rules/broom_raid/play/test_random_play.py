from collections import Counter

from rules.broom_raid.play import PLAY
from tests.rules.broom_raid.play.table import EMBER, GALE
from tests.support.random_play import play_randomly

# A hidden span that no team gets near.
SECRET_SPAN = 876543
FAR = {"length": 999999, "checkpoints": [{"start": SECRET_SPAN, "end": SECRET_SPAN}], "hide_checkpoints": True}
SETUP = [
    {"type": "add_team", **EMBER},
    {"type": "add_team", **GALE},
    {"type": "assign", "actor": "ember", "seat": "p1"},
    {"type": "assign", "actor": "gale", "seat": "p2"},
    {
        "type": "add_course",
        "id": "a",
        "name": "A",
        "difficulty": 3,
        "length": 9,
        "checkpoints": [{"start": 3, "end": 5}],
    },
    {"type": "add_course", "id": "far", "name": "Far", "difficulty": 4, **FAR},
]


def answer(decision, rng):
    command = {"type": decision["commands"][0], "decision": decision["id"]}
    if command["type"] == "choose_support":
        command["support"] = rng.random() < 0.5
    elif decision["actor"]:
        command["move_bonus"] = rng.randrange(2)
        command["bonuses"] = {rng.choice(["agility", "luck", "attack"]): {"prana": rng.choice([0, 0, 1, 3])}}
    if command["type"] == "declare_leg":
        command["move"] = rng.choice(["normal", "full"])
        command["support"] = rng.random() < 0.4
        command["ask_support"] = rng.random() < 0.6
        command["check"] = rng.choice([None, None, "pilot", "partner"])
        command["abilities"] = rng.sample(["dexterity", "perception", "luck"], rng.choice([1, 1, 1, 2]))
    if command["type"] == "resolve_round":
        command["conditions"] = [{"before": rng.randint(-2, 1), "after": rng.randint(-2, 2)}]
    return command


def propose(state, rng):
    if state["awaiting"] and rng.random() < 0.7:
        return answer(rng.choice(state["awaiting"]), rng)
    actor, course = rng.choice(["ember", "gale", "extra"]), rng.choice(["a", "a", "b", "far"])
    race = {"type": "start_race", "course": course, "revision": rng.randint(1, 3)}
    if not state["race"] and rng.random() < 0.4:
        return race
    return rng.choice(
        [
            race,
            {"type": "add_team", **EMBER, "id": actor, "offstage": rng.random() < 0.3, "secret": rng.random() < 0.3},
            {"type": "bring_on", "actor": actor},
            {
                "type": "make_judge",
                "actor": actor,
                "ability": rng.choice(["luck", "attack"]),
                "prana": rng.randrange(2),
            },
            {"type": "reveal_course", "course": course},
            {"type": "remove_team", "actor": actor},
            {"type": "assign", "actor": actor, "seat": rng.choice(["p1", "p2", None])},
            {"type": "adjust", "actor": actor, "pilot_hp": -9, "pilot_prana": rng.randint(-3, 6)},
            {
                "type": "add_course",
                "id": "b",
                "name": "B",
                "difficulty": rng.randrange(12),
                "length": 40,
                "secret": True,
            },
            {"type": "remove_course", "course": "b"},
            {"type": "withdraw_declaration", "actor": actor},
            {"type": "retire", "actor": actor},
            {"type": "cancel_race"},
        ]
    )


def test_random_play_keeps_the_engines_promises():
    accepted = Counter()
    for seed in range(4):
        accepted += play_randomly(
            "broom-raid", setup=SETUP, propose=propose, secrets=[SECRET_SPAN], seed=seed, commands=150
        )
    assert {handler.type for handler in PLAY.handlers} <= set(accepted)
