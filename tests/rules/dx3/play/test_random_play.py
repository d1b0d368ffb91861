from collections import Counter

from rules.dx3.play import PLAY
from tests.rules.dx3.play.cast import AKARI, GORO, HOUND, MIO, RALLY, WARDEN, on_self
from tests.support.random_play import play_randomly

CURSE = {
    **RALLY,
    "name": "Secret Curse",
    "timings": ["auto", "initiative"],
    "rolled": {"modifier": "dice", "d10": 1},
    "use_limit": {"per": "round", "times": 2},
}
BRACE = on_self("Secret Brace", "auto", modifiers={"armor": 2})
CAST = [
    {**AKARI, "encroachment": 160},
    GORO,
    MIO,
    {**HOUND, "effects": [*HOUND["effects"], CURSE]},
    {**WARDEN, "effects": [BRACE], "encroachment": 7717},
]
SETUP = [
    *({"type": "add_character", "wealth": 2, **character} for character in CAST),
    {"type": "assign", "actor": "akari", "seat": "p1"},
    {"type": "assign", "actor": "goro", "seat": "p2"},
]
NEXT = {
    "between_scenes": ["start_scene"] * 3 + ["start_backtrack"],
    "scene": ["start_battle"],
    "backtrack": ["end_scenario"],
    "main": ["attack", "attack", "use_effects", "end_turn", "move"],
}


def propose(state, rng):
    members = {member["id"]: member for member in state["characters"]}
    ids, prompt = list(members), rng.choice(state["awaiting"] or [None])
    actor, other, answering = rng.choice(ids), rng.choice(ids), {}
    if rng.random() < 0.35:
        type = rng.choice(PLAY.handlers).type
    elif prompt:
        type, actor, answering = rng.choice(prompt["commands"]), prompt["actor"] or actor, {"decision": prompt["id"]}
    else:
        type, actor = rng.choice(NEXT.get(state["phase"], ["end_scene"])), (state["turn"] or {"actor": actor})["actor"]
    if type == "resurrect":
        actor = next((id for id in ids if members[id]["downed"] or members[id]["resting"]), actor)
    if type == "enter_scene":
        actor = next((id for id in ids if members[id]["engagement"] is None), actor)
    if state["action"] and state["action"]["hold"] and rng.random() < 0.2:
        type, answering = "redirect_hit", {}
    if state["action"] and state["action"]["stage"] == "reactions" and rng.random() < 0.3:
        type, actor, answering = "cover", other, {}
    if type == "add_lois" and rng.random() < 0.5:
        type = "make_titus"
    if not prompt and "berserk" in members[actor]["conditions"] and rng.random() < 0.3:
        type = "shake_off"
    if len((state["action"] or state)["queue"]) > 0 and rng.random() < 0.1:
        type, answering = "reorder", {}
    if members[actor]["last_check"]["skill"] and rng.random() < 0.2:
        type, answering = "spend_wealth", {}
    sheet, action = members[actor]["sheet"], state["action"]
    effects = [effect["name"] for effect in rng.sample(sheet["effects"], 1)]
    if type == "use_effects" and not answering and rng.random() < 0.3:
        actor, effects, other = "hound", ["Secret Curse"], "goro"
    lois = rng.choice([lois["name"] for lois in sheet["loises"]] or ["Cat"])
    queue = (action or state)["queue"]
    fields = {
        "add_character": {**MIO, "id": "guest"},
        "remove_character": {"actor": "guest"},
        "assign": {"actor": "mio", "seat": rng.choice(["p1", None])},
        "reveal": {"actor": actor, "revealed": False},
        "adjust": {"actor": actor, "hp": rng.choice([-30, 30]), "add_conditions": ["dazed"]},
        "start_scene": {"entering": [{"actor": id} for id in ids if rng.random() < 0.9]},
        "set_distance": {"first": "main", "second": "gate", "meters": rng.choice([None, 5, 50])},
        "impulse_check": {"targets": [actor], "difficulty": 5},
        "reorder": {"order": rng.sample(queue, len(queue))},
        "move": {"actor": actor, "engagement": rng.choice(["main", "main", "gate"])},
        "use_effects": {"actor": actor, "effects": effects, "targets": rng.choice([[], [other]])},
        "attack": {
            "actor": actor,
            "effects": rng.choice([[], [], effects]),
            "targets": [other],
            "hold": rng.random() < 0.4,
        },
        "react": {"reaction": rng.choice(["dodge", "guard", "none"]), "effects": rng.choice([[], [], effects])},
        "redirect_hit": {
            "actor": actor,
            "target": action["targets"][0]["id"] if action and action["targets"] else other,
        },
        "choose_effect": {"keep": rng.choice(["old", "new"])},
        "make_check": {"actor": actor, "skill": "procure", "difficulty": 7},
        "discard_titus": {"actor": actor, "lois": lois, "benefit": {"dice": 2, "critical": True, "achievement": 3}},
        "make_titus": {"actor": actor, "lois": lois},
        "add_lois": {"actor": actor, "lois": "Friend"},
        "cover": {"actor": actor, "target": action["targets"][0]["id"] if action and action["targets"] else other},
        "place": {"actor": actor, "engagement": "main"},
        "set_standing": {"actor": actor, "reaction": rng.choice(["guard", "dodge", "ask", "ask"])},
        "shake_off": {"actor": actor, "status": "berserk"},
        "spend_wealth": {"actor": actor, "points": 1},
        **{type: {"actor": actor} for type in ("enter_scene", "leave_scene", "end_turn", "resurrect", "bring_on")},
    }
    return {"type": type, **fields.get(type, {}), **answering}


def test_random_play_keeps_every_promise_and_reaches_every_command():
    accepted = Counter()
    for seed in range(4):
        accepted += play_randomly("dx3", SETUP, propose, secrets=["Secret", 7717], seed=seed, commands=250)
    assert {handler.type for handler in PLAY.handlers} - set(accepted) == set()
