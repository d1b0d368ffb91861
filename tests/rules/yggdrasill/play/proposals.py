"""Random commands for the sample cast, which has every kind of technique."""

import json
from pathlib import Path

SAMPLE = Path(__file__).parents[4] / "app/playground/samples/yggdrasill.json"
CAST = json.loads(SAMPLE.read_text("utf-8"))["commands"]
SEATING = [{"type": "assign", "actor": "kirie", "seat": "p1"}, {"type": "assign", "actor": "touma", "seat": "p2"}]
SETUP = [*CAST, *SEATING]
# At 88%, runaway rolls and symptoms come within a few commands.
ON_EDGE = [*(one | {"runaway": 88} if one["id"] == "kirie" else one for one in CAST), *SEATING]

_AE = [{}, {}, {}, {"concentration": 2}, {"boosts": 1}, {"bursts": 1}, {"replacement": "luck"}]
_BURSTS = [{"revival": True}, {"recover_hp": 1}, {"recover_pp": 2}, {"runaway": 1}]
_ANY_TIME = ["make_check", "link_burst", "offer_yell", "adjust", "burst", "transfer_dice", "use_item", "use_power"]
_EXPLORING = ["start_battle"] * 4 + ["start_scene", "rest", "first_aid", "opposed_check", "attack", "grant_leave"]
_EXPLORING += ["roll_condition", "knock_out", "start_day", "resuscitate", "release_check"]


def _choose(view, rng):
    """A type of command, who sends it, and the decision that it answers."""
    actor = rng.choice(view["characters"])["id"]
    if view["awaiting"] and rng.random() < 0.75:
        decision = rng.choice(view["awaiting"])
        if decision["commands"] == ["roll_initiative"] and rng.random() < 0.4:
            return "declare_initiative", actor, None
        return rng.choice(decision["commands"]), decision["actor"] or actor, decision["id"]
    if view["phase"] == "exploration":
        return rng.choice(_EXPLORING + _ANY_TIME), actor, None
    return rng.choice([*_ANY_TIME, "end_battle"] if view["round"] > 2 else _ANY_TIME), actor, None


def propose(view, rng):
    """Each is a command that a player would think of, so some option should cover it if it is legal."""
    type, actor, decision = _choose(view, rng)
    one = next(character for character in view["characters"] if character["id"] == actor)
    foes = [other["id"] for other in view["characters"] if other["side"] != one["side"]]
    friends = [other["id"] for other in view["characters"] if other["side"] == one["side"] and other is not one]
    known, ae = one["sheet"]["techniques"], rng.choice(_AE)
    attacks = [technique for technique in known if technique["attack"]]
    guards = [technique["name"] for technique in known if technique["defense"] or technique["evade"]]
    powers = [t["name"] for t in known if not (t["attack"] or t["kind"] or t["name"] in guards)] or ["none"]
    supports = [t["name"] for t in known if not t["attack"]] or ["none"]
    territories = [{"territory": t["name"]} for t in known if t["kind"] == "territory"]
    blow = rng.choice(attacks)
    aim = {"targets": foes} if blow["max_targets"] else {"target": rng.choice(foes)}
    attack = rng.choice([{"target": rng.choice(foes)}, {"technique": {"name": blow["name"]}, **aim}])
    is_attack = view["clash"] and view["clash"]["kind"] in ("attack", "counter", "misfire")
    guard = {"technique": {"name": guards[0]}} if guards and is_attack and rng.random() < 0.4 else {}
    own, acting = {"own_dice": rng.random() < 0.2}, {"actor": actor}
    answer, for_friend = {"decision": decision}, {"actor": actor, "target": rng.choice(friends)}
    fields = {
        "attack": acting | attack | ae | own | {"modifier": rng.choice([0, 0, -9])},
        "opposed_check": acting | ae | {"target": rng.choice(foes), "kind": "ambush", "skill": "stealth"},
        "react": answer | ae | guard | own,
        "bid": answer | ae,
        "suppress": answer | {"suppression_dice": 0},
        "make_check": acting | ae | {"skill": "perception", "difficulty": "NC"},
        "use_power": acting | {"name": rng.choice(powers)},
        "use_item": acting | {"item": rng.choice(list(one["items"]))},
        "link_burst": for_friend | {"technique": {"name": rng.choice(supports)}},
        "declare_initiative": acting | rng.choice([{"concentration": 2}, *territories]),
        "release_check": acting | {"effect": "痺れ牙"},
        "burst": acting | rng.choice(_BURSTS),
        "adjust": acting | rng.choice([{"hp": -9}, {"pp": 5}, {"factor_dice": 1}]),
        "transfer_dice": for_friend | {"count": 1},
        "knock_out": acting | {"target": rng.choice(foes)},
        "resuscitate": {"actor": for_friend["target"], "target": actor},
        "start_scene": {"rise_dice": 1},
        **dict.fromkeys(["offer_yell", "first_aid"], for_friend),
        **dict.fromkeys(["counter", "roll_dice", "decline"], answer),
        **dict.fromkeys(["end_turn", "rest", "roll_condition", "grant_leave"], acting),
    }
    return {"type": type, **fields.get(type, {})}
