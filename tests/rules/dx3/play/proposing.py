"""A random player for the sample cast, whose effects are mostly clauses."""

import json
from pathlib import Path

from tests.rules.dx3.play.duelling import add, aid, blow, do, effect, if_, ogre, pc

SAMPLE = Path(__file__).parents[4] / "app/playground/samples/dx3.json"
_HEXES = [
    aid(
        "呪い",
        "auto",
        do("usable", when="before_check", to="target"),
        add("dice", -1, to="target"),
        do("limit", per="round"),
    ),
    aid(
        "封じ", "auto", do("usable", when="after_check", to="target"), do("fail", to="target"), do("limit", per="scene")
    ),
    effect("誘い", "auto", do("usable", when="attacked", anyones=True), do("redirect"), do("limit", per="round")),
    effect(
        "返し",
        "reaction",
        do("usable", when="attacked"),
        do("counter", how="oppose"),
        skills=["melee"],
        target="single",
    ),
    blow("挑発", do("inflict", when="hit", to="target", status="hatred", hates_user=True), do("ask_gm", text="謎")),
    blow(
        "崩し", add("armor", "-LV", to="target", lasts="round"), add("attack", {"plus": "hp"}, only_if=[if_("status")])
    ),
    effect("余韻", "auto", do("usable", when="main_process_end"), do("heal", amount=1), do("limit", per="scene")),
    effect("構え", "constant", add("dice", -1, to="opponent"), do("permit", permission="blockade")),
]
_PIPE = [{"name": "鉄棒", "range": "close", "attack": 10, "guard": 3}]
SETUP = [
    *json.loads(SAMPLE.read_text("utf-8"))["commands"],
    {"type": "add_character", **pc("kage", *_HEXES[:-1], name="影", weapons=_PIPE, loises=[{"name": "姉"}])},
    {"type": "add_character", **ogre(*_HEXES, name="鬼", weapons=_PIPE, loises=[])},
    *({"type": "assign", "actor": id, "seat": seat} for id, seat in (("homura", "p1"), ("iwao", "p2"), ("kage", "p1"))),
]
IDS = [command["id"] for command in SETUP if "id" in command]
BATTLE = [*SETUP, {"type": "start_scene", "entering": [{"actor": id} for id in IDS]}, {"type": "start_battle"}]


def _effects(who, timing, rng):
    names = [effect["name"] for effect in who["sheet"]["effects"] if timing in effect["timings"]]
    return rng.sample(names, min(len(names), rng.choice([1, 1, 2])))


def _answer(view, prompt, who, other, rng):
    type = rng.choice([prompt["commands"][0], *prompt["commands"]])
    timing = view["phase"] if prompt["kind"] == "declaration" else "auto"
    fields = {
        "use_effects": {
            "actor": who["id"],
            "effects": _effects(who, timing, rng),
            "targets": rng.choice([[], [], [other]]),
        },
        "attack": {"actor": who["id"], "targets": [other]},
        "react": {
            "reaction": rng.choice(["dodge", "guard"]),
            "effects": rng.choice([[], _effects(who, rng.choice(["auto", "reaction"]), rng)]),
        },
        "cover": {"actor": who["id"], "target": other},
        "choose_effect": {"keep": rng.choice(["old", "new"])},
        "discard_titus": {"actor": who["id"], "lois": "祖母", "benefit": {"kind": "revive"}},
        "resurrect": {"actor": who["id"]},
    }
    return {"type": type, "decision": prompt["id"], **fields.get(type, {})}


def _deed(view, who, other, rng):
    actor, combos = {"actor": who["id"]}, [combo["name"] for combo in who["sheet"]["combos"]]
    aimed = {**actor, "targets": rng.choice([[other], [other], []])}
    return rng.choice(
        [
            *[{"type": "attack", **aimed, "effects": rng.choice([[], _effects(who, "major", rng)])}] * 4,
            *[{"type": "use_effects", **aimed, "effects": _effects(who, rng.choice(["minor", "major", "auto"]), rng)}]
            * 3,
            *[{"type": "end_turn", **actor}] * (9 if view["turn"] and "major" in view["turn"]["used"] else 1),
            *({"type": "use_effects", **aimed, "combo": combo} for combo in combos),
            {"type": "move", **actor, "engagement": rng.choice(["main", "E2"]), "escape": rng.random() < 0.5},
            {"type": "make_check", **actor, "skill": rng.choice(["will", "procure"]), "difficulty": 8},
            {"type": "cover", **actor, "target": other},
            {"type": "shake_off", **actor, "status": "rigor"},
            {"type": "spend_wealth", **actor, "points": 1},
            {"type": "adjust", **actor, "hp": 30},
            {"type": "adjust", **actor, "add_conditions": [rng.choice(["daze", "taint", "rigor"])]},
            {"type": "set_standing", **actor, "reaction": rng.choice(["guard", "ask", "ask"])},
        ]
    )


def propose(view, rng):
    members = {one["id"]: one for one in view["characters"]}
    aims = [aim["id"] for aim in view["action"]["targets"]] if view["action"] else []
    other, prompt = rng.choice(aims or list(members)), rng.choice(view["awaiting"] or [None])
    if prompt and rng.random() < 0.85:
        return _answer(view, prompt, members.get(prompt["actor"]) or members[other], other, rng)
    actor = view["turn"]["actor"] if view["turn"] and not prompt else rng.choice(list(members))
    return _deed(view, members[actor], other, rng)


def propose_some_in_secret(view, rng):
    return propose(view, rng) | {"secret": rng.random() < 0.1}
