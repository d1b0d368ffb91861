"""Just enough Broom Raid to give the engine state, secrets and dice to work on."""

VALUES = {"critical_values": [12], "fumble_values": [3]}


def team(id):
    return {
        "id": id,
        "name": id.title(),
        "broom": {"agility": 20, "move": 4},
        "pilot": {"dexterity": 10, "perception": 9, "luck": 8, **VALUES},
        "partner": {"attack": 30, **VALUES},
        "pilot_hp": 28,
        "pilot_prana": 8,
        "partner_hp": 32,
        "partner_prana": 6,
    }


def start_race(table):
    """Four events, after which Ann's team is awaited."""
    table.do("add_team", **team("ember"))
    table.do("assign", actor="ember", seat=table.seats["ann"])
    table.do("add_course", id="canyon", name="峡谷", difficulty=4)
    table.do("start_race", course="canyon", revision=3)


def declare(table):
    """Gives the decision that resolves the race."""
    table.do("declare_judges", by="ann", decision=table.decision("ember"), move_bonus=1)
    return table.decision(None)


def run_race(table):
    """Six events, the last with the server's dice."""
    start_race(table)
    return table.do("resolve_race", decision=declare(table))
