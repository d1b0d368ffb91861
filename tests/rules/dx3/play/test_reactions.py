"""What a target may do about an action, and what players learn of it."""

from tests.rules.dx3.play.cast import AKARI, GORO, HOUND, MIO, WARDEN, answer, broken, member, on_self

SHOT = {"actor": "mio", "weapon": "Pistol"}


def test_an_attack_against_a_number_can_be_guarded_but_not_dodged(scene):
    """dx3.use.apply"""
    table = scene(MIO, WARDEN)
    table.do("attack", faces=[6, 2], **SHOT, targets=["warden"], gm={"difficulty": 6})
    assert broken(table, "react", decision=table.decision("warden"), reaction="dodge") == ["dx3.use.apply"]
    answer(table, "react", "warden", faces=[10], reaction="guard", weapon="Secret Shield")
    assert member(table, "warden")["hp"] == 19  # 23 - (10 + 3 - 5 - 4)


def test_a_dodge_counts_worn_armor_and_its_effects_last_only_if_it_wins(scene):
    """dx3.check.success"""
    slip = {"name": "Slip", "timings": ["reaction"], "skills": ["dodge"], "duration": "scene", "cost": 2}
    table = scene(MIO, {**GORO, "effects": [slip]})
    # The Coat takes 1 off: 5 loses to 5 + 0 and 6 ties. The cost is paid either way.
    for faces, left, encroachment in [([5, 2, 2, 1], 0, 33), ([6, 2, 2], 1, 35)]:
        table.do("attack", faces=[5, 2], **SHOT, targets=["goro"])
        answer(table, "react", "goro", faces=faces, reaction="dodge", effects=["Slip"])
        assert (len(member(table, "goro")["lasting"]), member(table, "goro")["encroachment"]) == (left, encroachment)


def test_players_see_an_enemys_total_but_not_its_dice_or_guard(scene):
    table = scene(AKARI, HOUND, WARDEN)
    table.do("attack", faces=[5, 2, 2, 2], actor="akari", combo="Wildfire", targets=["hound", "warden"])
    answer(table, "react", "warden", reaction="guard", weapon="Secret Shield")
    assert [table.state(by)["action"]["targets"][1]["guard"] for by in ("gm", "p")] == [4, None]
    answer(table, "react", "hound", faces=[7, 2], reaction="dodge")
    seen = table.events("p")[-1]
    assert (seen["result"]["checks"], seen["rolls"]) == ([{"actor": "hound", "total": 17, "check": None}], [])


def test_an_area_is_one_engagement(scene):
    """dx3.engagement"""
    table = scene(AKARI, GORO, HOUND)
    assert broken(table, "attack", actor="akari", combo="Wildfire", targets=["goro", "hound"]) == ["dx3.engagement"]


def test_outside_the_major_action_the_cost_waits_for_the_reactions(scene):
    """dx3.use.cost_after"""
    snap = {"name": "Snap", "timings": ["minor"], "attack_kind": "ranged", "cost": 3}
    table = scene({**MIO, "effects": [snap]}, WARDEN)
    table.do("attack", faces=[5, 2], **SHOT, effects=["Snap"], targets=["warden"])
    assert member(table, "mio")["encroachment"] == 41
    answer(table, "decline", "warden", faces=[1])
    assert member(table, "mio")["encroachment"] == 44


def test_a_constant_effect_waits_for_its_encroachment(scene):
    """dx3.use.restriction"""
    table = scene({**GORO, "effects": [on_self("Quick", "constant", min_encroachment=80, modifiers={"initiative": 4})]})
    for rise, initiative in [(48, 3), (1, 7)]:  # 79%, then 80%
        table.do("adjust", actor="goro", encroachment=rise)
        assert member(table, "goro")["initiative"] == initiative
