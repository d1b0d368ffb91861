"""What a hidden enemy and a secret command keep from the other seats."""

import pytest

from rules.core.play import Seat
from tests.rules.dx3.play.duelling import Duel, aid, ogre, pc
from tests.rules.dx3.play.proposing import BATTLE, propose
from tests.support.secrecy import Leak, assert_secrets_kept, leaking

DISCLOSURES = [
    "/view/characters/*/downed",
    "/view/characters/*/conditions/*",
    # The totals of an enemy's checks and damage, and what they do.
    "/event/result/checks/*/total",
    "/event/result/damage_roll",
    "/view/action/total",
    "/view/action/damage_roll",
    "/view/action/targets/*/id",
    "/view/characters/[0125]/hp",
    "/view/characters/[0125]/lasting/*",
    # Whose turn it is, and that play waits on a character.
    "/view/turn/actor",
    "/view/queue/*",
    "/view/action/queue/*",
    "/view/turn/ending/*",
    "/view/awaiting/*/actor",
]
RIN = Seat("rin", "player")


def hidden(state, seat):
    for index, one in enumerate(state["characters"]):
        if one["sheet"]["side"] == "enemy":
            yield from (
                f"/characters/{index}/{field}" for field in ("hp", "encroachment", "uses", "lasting", "last_check")
            )
            yield from (
                f"/characters/{index}/sheet/{field}" for field in ("abilities", "effects", "weapons", "armor", "skills")
            )


def test_hidden_values_change_nothing_that_another_seat_receives():
    assert {"attack", "decline"} <= set(assert_secrets_kept("dx3", BATTLE, propose, hidden, DISCLOSURES, seed=1))


def test_a_planted_leak_is_caught():
    leaky = leaking("dx3", lambda state: state.characters[3].hp)
    with pytest.raises(Leak):
        assert_secrets_kept(leaky, BATTLE, propose, lambda state, seat: ["/characters/3/hp"], DISCLOSURES, seed=1)


def test_what_is_added_in_secret_shows_neither_in_the_view_nor_in_options():
    table = Duel(pc("rin"), ogre(aid("Hex", "auto", duration="scene", modifiers={"dice": -1, "initiative": -5})))
    before = table.view(RIN), table.options(RIN)
    table.do("adjust", actor="rin", add_conditions=["放心"], secret=True)
    table.do("use_effects", actor="ogre", effects=["Hex"], targets=["rin"], secret=True)
    table.do("add_character", **ogre(id="lurker"), secret=True)
    table.do("add_character", **ogre(id="boss"), offstage=True)
    table.do("enter_scene", actor="lurker", secret=True)
    after = table.view(RIN)
    assert (after["characters"][0], len(after["characters"]), table.options(RIN)) == (
        before[0]["characters"][0],
        2,
        before[1],
    )
    assert table.broken("attack", "rin", actor="rin", targets=["lurker"]) == ["/targets/0"]
    assert (table["rin"]["initiative"], table.broken("enter_scene", actor="boss")) == (4, ["/actor"])


def test_a_secret_attack_is_seen_by_its_target_alone():
    table = Duel(pc("rin"), pc("sora"), ogre())
    table.hit("ogre", "rin", secret=True)
    seen = [table.view(Seat(id, "player")) for id in ("rin", "sora")]
    assert [(view["action"] and view["action"]["total"], len(view["awaiting"])) for view in seen] == [(5, 1), (None, 0)]
    assert table.react("rin", "guard", by="rin")["secret"]
