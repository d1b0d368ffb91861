"""Who is asked, standing answers, and prompts that lapse."""

import pytest

from tests.rules.dx3.play.duelling import Duel, add, aid, blow, do, effect, if_, ogre, pc

RIN, SORA, OGRE = pc("rin"), pc("sora"), ogre()
SHIELD = aid("Shield", "auto", do("usable", when="before_hp_loss", to="target"), add("reduction", 4, to="target"))


def test_a_plain_attack_is_two_calls_although_a_friend_could_cover():
    table = Duel(RIN, SORA, OGRE)
    table.hit("ogre", "rin")
    table.react("rin", "guard")
    assert (table.waiting, table.lost("rin")) == ([], 15)


@pytest.mark.parametrize(
    ("helper", "victim", "asked"),
    [
        (pc("sora", SHIELD), RIN, True),
        (pc("sora", SHIELD | {"min_encroachment": 80}), RIN, False),
        (pc("sora", SHIELD | {"range": "close"}), RIN, False),
        (pc("sora", SHIELD), pc("rin", armor=[{"name": "Plate", "armor": 15}]), False),
        (pc("sora", SHIELD, side="enemy"), RIN, False),
        (pc("sora", SHIELD | {"clauses": [*SHIELD["clauses"], do("usable", only_if=[if_("status")])]}), RIN, False),
    ],
    ids=["usable", "restricted", "out of range", "no damage", "a foe's", "its condition fails"],
)
def test_only_a_character_with_something_to_use_is_asked(helper, victim, asked):
    table = Duel(victim, helper, OGRE, apart=["sora"])
    table.hit("ogre", "rin")
    table.pass_on()
    assert table.waiting == [("window", "sora")] * asked


def test_a_muted_auto_action_is_not_waited_for_and_can_be_used_early():
    table = Duel(RIN, pc("sora", SHIELD), OGRE)
    table.do("set_standing", "sora", actor="sora", muted=["Shield"])
    table.hit("ogre", "rin")
    table.use("sora", "Shield", on="rin")
    table.pass_on()
    assert (table.waiting, table.lost("rin")) == ([], 11)


def test_a_standing_reaction_is_given_where_it_is_legal():
    wall = effect("Wall", "auto", reaction_kind="guard", modifiers={"guard": 4}, use_limit={"per": "scene"})
    table = Duel(pc("rin", wall), OGRE)
    table.do("set_standing", "rin", actor="rin", reaction="guard", effects=["Wall"])
    table.hit("ogre", "rin")
    assert (table.waiting, table.lost("rin")) == ([], 15 - 3 - 4)
    table.hit("ogre", "rin")
    assert table.waiting == [("reaction", "rin")]
    table.do("set_standing", "rin", actor="rin", reaction="dodge")
    assert (table.waiting, table.lost("rin")) == ([], 8)


def test_a_seat_may_ask_to_be_offered_every_cover():
    table = Duel(RIN, SORA, OGRE)
    table.do("set_standing", actor="sora", offer_cover=True)
    table.hit("ogre", "rin")
    table.pass_on()
    table.do("cover", "sora", actor="sora", target="rin", decision=table.asked("sora"))
    assert (table.lost("rin"), table.lost("sora")) == (0, 12)


def test_an_effect_that_is_in_force_is_not_asked_about_and_may_still_be_declared():
    table = Duel(RIN, ogre(effect("Howl", "setup", duration="scene", modifiers={"initiative": 1})), battle=True)
    table.use("ogre", "Howl")
    table.end_round()
    assert (table.waiting, table.state.turn.actor) == ([], "rin")
    table.use("ogre", "Howl")
    assert table.broken("use_effects", actor="ogre", effects=["Howl"]) == ["dx3.use.timing"]


def test_the_last_initiative_process_lapses_for_a_command_of_the_next_round():
    table = Duel(pc("rin", effect("Wind", "initiative"), effect("Ready", "setup")), OGRE, battle=True)
    for id in ("rin", "ogre"):
        table.settle()
        table.do("end_turn", actor=id)
    assert (table.state.round, table.state.phase, table.waiting) == (1, "initiative", [("declaration", "rin")])
    assert table.broken("attack", actor="ogre", targets=["rin"]) == ["dx3.use.timing"]
    table.do("use_effects", "rin", actor="rin", effects=["Ready"])
    assert (table.state.round, table.state.declared, table["rin"]["encroachment"]) == (2, (), 32)
    assert "dx3.round" in table.rules()


@pytest.mark.parametrize(
    ("sheet", "commands"),
    [
        ({}, ("resurrect", "discard_titus", "decline")),
        ({"encroachment": 100}, ("discard_titus", "decline")),
        ({"encroachment": 100, "loises": []}, None),
    ],
)
def test_a_downed_pc_is_offered_what_it_has_until_play_goes_on(sheet, commands):
    table = Duel(pc("rin", hp_bonus=-20, **sheet), SORA, ogre(initiative_bonus=20), battle=True)
    table.hit("ogre", "rin")
    table.pass_on()
    assert [prompt.commands for prompt in table.state.awaiting] == ([commands] if commands else [])
    table.do("end_turn", actor="ogre")
    assert (table.waiting, table.state.turn.actor) == ([], "sora")
    assert "dx3.downed" in table.rules()


def test_the_next_round_waits_for_a_pc_that_poison_has_downed():
    table = Duel(RIN, ogre(blow("Bite")), battle=True)
    table.do("adjust", actor="rin", hp=-77, add_conditions=["taint"])
    for id in ("rin", "ogre"):
        table.do("end_turn", actor=id)
    assert (table.state.round, table.waiting) == (1, [("downed", "rin")])
    table.do("resurrect", "rin", decision=table.asked("rin"))
    assert (table.state.round, table.state.turn.actor) == (2, "rin")
