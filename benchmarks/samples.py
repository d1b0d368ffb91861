"""Invented effects, characters and teams of a usual size."""

from typing import Any

Json = dict[str, Any]

_VALUES = {"critical_values": [7], "fumble_values": [5]}
_PARTS: list[Json] = [
    {"modifiers": {"attack": "LV*2+2"}, "attack_kind": "melee", "target": "single", "range": "weapon"},
    {"modifiers": {"critical": "-LV", "critical_floor": 7}, "skills": ["syndrome"]},
    {"modifiers": {"dice": "LV+1"}},
    {"modifiers": {"attack": "LV*3"}, "attack_kind": "melee", "range": "weapon"},
    {"modifiers": {"achievement": "LV*2"}, "skills": ["melee", "ranged"]},
    {"modifiers": {"dice": -1}, "ignores_armor": True},
    {"modifiers": {"dice": "LV"}, "skills": ["body"]},
    {"modifiers": {"attack": 5}, "skills": ["syndrome"]},
]


def effects(count: int, variant: int = 0) -> list[Json]:
    """Effects that combine. Variants differ in names and levels, so that no cache of them helps."""
    usual = {"syndrome": "chimaera", "timings": ["major"], "skills": ["melee"], "difficulty": "opposed", "max_level": 5}
    return [
        {**usual, "name": f"技{variant}-{n}", "level": 1 + (variant + n) % 3, "cost": 1 + n % 3, **_PARTS[n % 8]}
        for n in range(count)
    ]


def effects_in_clauses() -> list[Json]:
    """Twenty effects: eight for a major action, and three each that are minor, constant, setup and auto."""

    def modify(stat: str, amount: str, **clause: Any) -> Json:
        return {"what": {"type": "modify", "stat": stat, "amount": amount}, **clause}

    attacking = [{"type": "doing", "any_of": ["attack"]}]
    daze = {"when": "hit", "to": "target", "what": {"type": "inflict", "status": "daze"}}
    softening = [{"when": "before_hp_loss", "what": {"type": "usable"}}, modify("reduction", "LV*3")]
    majors = [[modify("attack", "LV*2+2")], [modify("dice", "LV+1")], [daze], [modify("achievement", "LV*2")]]
    others = {
        "minor": [modify("attack", "LV*2", lasts="main_process")],
        "constant": [modify("dice", "1", only_if=attacking)],
        "setup": [modify("initiative", "LV*2", lasts="round")],
        "auto": softening,
    }
    found = [{**row, "modifiers": {}, "clauses": majors[n % 4]} for n, row in enumerate(effects(8))]
    for timing, clauses in others.items():
        row = {"syndrome": "exile", "timings": [timing], "level": 2, "max_level": 5, "clauses": clauses}
        found += [{**row, "name": f"{timing}{n}", "cost": 0 if timing == "constant" else 2} for n in range(3)]
    return found


def combo(count: int, variant: int = 0) -> Json:
    weapon = {"range": "close", "attack": 4}
    return {"effects": effects(count, variant), "encroachment": 60 + variant % 70, "weapon": weapon}


def character(number: int) -> Json:
    """Of every six, four are PCs."""
    return {
        "id": f"c{number}",
        "name": f"キャラクター{number}",
        "side": "pc" if number % 6 < 4 else "enemy",
        "syndromes": ["chimaera", "exile"],
        "abilities": {"body": 5, "sense": 2, "mind": 2, "social": 1},
        "skills": [{"skill": "melee", "level": 4}, {"skill": "dodge", "level": 1}],
        "encroachment": 32,
        "effects": effects(8, number),
        "weapons": [{"name": "大剣", "range": "close", "attack": 10, "guard": 3}],
        "armor": [{"name": "防刃服", "armor": 3}],
        "loises": [{"name": f"ロイス{n}"} for n in range(3)],
    }


def race(teams: int) -> Json:
    riders = {"pilot": {"dexterity": 10, "perception": 9, "luck": 8, **_VALUES}, "partner": {"attack": 30, **_VALUES}}
    return {
        "course": {"difficulty": 4},
        "teams": [{"name": f"Team {n}", "broom": {"agility": 20}, **riders} for n in range(teams)],
    }
