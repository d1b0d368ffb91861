"""Rules of the ledger as a session meets them: each is named by a step or a violation."""

import pytest

from tests.rules.dx3.play.duelling import Duel, aid, blow, effect, ogre, pc

TRI = {"syndromes": ["salamandra", "balor"], "optional_syndrome": "orcus"}


@pytest.mark.parametrize(
    ("rule", "effects"),
    [
        ("dx3.build.pure_only", [blow("A", syndrome="balor", pure_only=True)]),
        ("dx3.build.tri_100", [blow("A", min_encroachment=100)]),
        ("dx3.build.optional_80", [blow("A", syndrome="orcus", min_encroachment=80)]),
        ("dx3.concentrate", [blow(f"Concentrate:{name}", syndrome="balor") for name in "AB"]),
    ],
)
def test_an_illegal_build_is_refused(rule, effects):
    assert Duel(ogre()).broken("add_character", **pc("rin", *effects, **TRI)) == [rule]


@pytest.mark.parametrize(("rule", "effects"), [("dx3.combo.uncombinable", "AB"), ("dx3.combo.duplicate", "AA")])
def test_an_illegal_combo_is_refused(rule, effects):
    table = Duel(pc("rin", blow("A"), blow("B", combinable=False)), ogre())
    assert table.broken("attack", actor="rin", targets=["ogre"], effects=list(effects)) == [rule]


def test_an_area_attack_at_100_percent():
    sweep = blow("Sweep", target="area_selective", modifiers={"attack": "LV"})
    table = Duel(pc("rin", sweep, encroachment=95), ogre(), ogre(id="imp"))
    table.hit("rin", "ogre", "imp", effects=["Sweep"], faces=[9, 2, 2, 2, 2, 2])  # 3 + 3 dice
    table.react("ogre", "dodge", faces=[9, 2, 2])
    table.settle()
    assert (table.lost("ogre"), table.lost("imp"), table["rin"]["encroachment"]) == (0, 5 + 10 + 2, 102)
    assert table.rules() >= {
        "dx3.encroachment.scene", "dx3.encroachment.bonus", "dx3.combo.level", "dx3.check.roll", "dx3.check.success",
        "dx3.use.cost_after", "dx3.use.many_targets", "dx3.damage",
    }  # fmt: skip


def test_declarations_go_by_initiative_and_one_is_withdrawn():
    table = Duel(ogre(effect("Howl", "setup")), pc("rin", effect("Ready", "setup")), battle=True)
    for id in ("ogre", "rin"):
        table.do("declare_intent", decision=table.asked(id))
    assert table.state.queue == ("rin", "ogre")
    table.pass_on()
    assert table["rin"]["encroachment"] == 30
    assert {"dx3.use.simultaneous", "dx3.use.withdraw"} <= table.rules()


@pytest.mark.parametrize("secret", [False, True])
def test_a_second_copy_replaces_the_first(secret):
    table = Duel(pc("rin", aid("Cheer", "auto", duration="scene", modifiers={"dice": 2})))
    table.use("rin", "Cheer")
    table.use("rin", "Cheer", secret=secret)
    assert (table.waiting, table.dice("rin"), "dx3.use.no_stacking" in table.rules()) == ([], 5, True)


def test_backtrack_takes_a_die_for_each_lois():
    table = Duel(pc("rin", encroachment=99))
    table.do("end_scene")
    table.do("start_backtrack")
    table.do("backtrack", decision=table.asked("rin"))
    assert (table["rin"]["encroachment"], table["rin"]["backtrack"]) == (99, "returned")
    assert "dx3.backtrack" in table.rules()
