"""Whatever is hidden, changing it changes nothing that another seat receives."""

import pytest

from tests.rules.yggdrasill.play.proposals import CAST, SETUP, propose
from tests.support.secrecy import Leak, assert_secrets_kept, leaking

BRAND = {"id": "brand", "name": "Brand", "skill": -2, "until": "scene", "release": {"value": 9}}
SECRETS = [
    *SETUP,
    CAST[-1] | {"id": "boss", "name": "Masked Bishop", "offstage": True},
    {"type": "add_effect", "actor": "kirie", "effect": BRAND, "secret": True},
]
NUMBERS = ("sheet", "gauges", "items", "tally/factor_dice", "tally/pp_spent", "tally/turn_pp")
DISCLOSURES = [
    # Who falls or faints, and the order of a round.
    "/view/characters/*/status",
    "/view/battle/queue/*",
    # Whether an attack hits, and by double.
    "/event/result/success",
    "/event/result/decisive",
    "/event/result/counter_available",
    "/event/result/targets/*/success",
    "/event/result/targets/*/decisive",
    "/event/result/targets/*/counter_available",
    "/view/clash/*/verdict/*",
    "/view/clash/stage",
    # What an enemy does to a PC.
    "/view/clash/mental",
    "/view/characters/[01]/gauges/hp",
    "/view/characters/[01]/effects/*",
]


def hidden(state, seat):
    for index, one in enumerate(state["characters"]):
        at = f"/characters/{index}"
        if one["unseen"]:
            yield f"{at}/name"
        if one["side"] == "enemy":
            yield from (f"{at}/{part}" for part in NUMBERS)
        for place, effect in enumerate(one["effects"]):
            if effect["unseen"]:
                yield from (f"{at}/effects/{place}/{part}" for part in ("name", "skill", "release"))


def propose_on_stage(view, rng):
    return propose(view | {"characters": view["characters"][:4]}, rng)


@pytest.mark.parametrize("seed", [1, 2])
def test_hidden_values_change_nothing_that_another_seat_receives(seed):
    compared = assert_secrets_kept("yggdrasill", SECRETS, propose_on_stage, hidden, DISCLOSURES, seed)
    assert compared["attack"] and compared["decline"]


def test_a_planted_leak_is_caught():
    game = leaking("yggdrasill", lambda state: sum(one.gauges.hp + one.sheet.evasion for one in state.characters[2:]))
    with pytest.raises(Leak):
        assert_secrets_kept(game, SECRETS, propose_on_stage, hidden, DISCLOSURES, 1, 300)
