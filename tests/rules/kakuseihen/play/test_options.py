import json
import re
from pathlib import Path
from typing import get_args

import pytest

from rules.core.errors import Refused
from rules.core.play.lines import AmbiguousLine
from rules.kakuseihen.actions import ACTION_OF, CLASS_OF
from rules.kakuseihen.play import PLAY
from rules.kakuseihen.play.pending import Task
from rules.kakuseihen.text import LEDGER, MESSAGES
from tests.support.options_play import OptionsTable, assert_options_sound, play_by_options
from tests.support.random_play import GM, PLAYERS

SAMPLE = Path(__file__).parents[4] / "app/playground/samples/kakuseihen.json"
SETUP = [
    *json.loads(SAMPLE.read_text("utf-8"))["commands"],
    {"type": "assign", "actor": "nagi", "seat": "p1"},
    {"type": "assign", "actor": "ren", "seat": "p2"},
]
BATTLE = [*SETUP, {"type": "start_battle"}, {"type": "start_round"}]
P1, P2 = PLAYERS
COMMAND_OF = {"attack": "attack", "normal": "use_skill", "support": "use_skill"}


def answer(view, rng):
    decision = rng.choice(view["awaiting"])
    who = next(one for one in view["characters"] if one["id"] == decision["actor"])
    command = {"type": rng.choice([decision["commands"][0], *decision["commands"]]), "decision": decision["id"]}
    if command["type"] == "counter":
        return {**command, "skill": "返し刃", "weapon": "古刀"}
    if command["type"] == "react" and who["id"] == "nagi" and rng.random() < 0.5:
        return {**command, "skill": "受け流し", "modifier": 10}
    return command


def deeds(who, other, rng):
    actor, aimed = {"actor": who["id"]}, {"actor": who["id"], "targets": [other["id"]]}
    for skill in who["sheet"]["skills"]:
        if type := COMMAND_OF.get(skill["timing"]):
            used = actor if skill["timing"] == "support" else aimed
            yield {"type": type, **used, "skill": skill["name"], "weapon": skill["weapon"]}
    for weapon in who["weapons"]:
        fire = rng.choice(["normal", "semi_auto"])
        yield from [{"type": "attack", **aimed, "weapon": weapon["name"], "fire": fire, "advanced": 10}] * 2
        if weapon["hands"]:
            action = rng.choice(["put_down", "pick_up", "pick_up", "change_grip"])
            yield {"type": "act", **actor, "action": action, "weapon": weapon["name"]}
    for item in who["items"]:
        yield {"type": "use_item", **aimed, "item": item["name"]}
        yield {"type": "act", **actor, "action": "equip_small", "item": item["name"]}
        yield {"type": "act", **actor, "action": "hand_over", "item": item["name"], "target": other["id"]}
    for status in who["statuses"]:
        yield {"type": rng.choice(["recover", "cure"]), **actor, "status": status["name"]}
    yield {"type": "act", **actor, "action": rng.choice(["stance", "wait", "flee", "change_row", "stand_up"])}
    yield {"type": "declare_turn", **actor, "actions": ["attack", "put_down"]}
    yield {"type": "make_check", **actor, **rng.choice([{"value": 35}, {"ability": "精神力"}])}
    yield {"type": "fate_heal", **actor, "gauge": "hp"}
    yield {"type": "adjust", **actor, "hp": 4}
    yield {"type": "inflict", **actor, "status": {"name": rng.choice(["毒", "prone"])}}


def propose(view, rng):
    if view["awaiting"]:
        return answer(view, rng)
    who, other = rng.choice(view["characters"]), rng.choice(view["characters"])
    if view["phase"] == "initiative":
        return rng.choice([{"type": "start_round"}, {"type": "delay", "actor": other["id"], "movement": 2}])
    if rng.random() < 0.3:
        return {"type": "end_turn", "actor": view["active"]}
    who = next(one for one in view["characters"] if one["id"] == view["active"])
    possible = [*deeds(who, other, rng)]
    return rng.choice([one for one in possible if one["type"] == "attack"] if rng.random() < 0.4 else possible)


def test_every_option_is_accepted_and_every_legal_command_is_an_option():
    # An option asks about fate less often than a bare command, and has a slot for that only while there is fate.
    covered = assert_options_sound("kakuseihen", BATTLE, propose, seed=1, commands=200, uncovered={"*/ask_fate"})
    assert {"attack", "use_skill", "use_item", "act", "react", "decline", "end_turn", "start_round"} <= set(covered)


def test_players_who_know_only_options_finish_a_battle():
    def one_side_is_down(view):
        return any(all(one["fallen"] for one in view["characters"] if one["side"] == side) for side in ("pc", "enemy"))

    wounded = [{"type": "adjust", "actor": id, "hp": -hp} for id, hp in (("hound", 40), ("shade", 65))]
    keeping_order = {"attack", "use_skill", "use_item", "act", "react", "counter", "decline", "end_turn", "start_round"}
    avoid = {handler.type for handler in PLAY.handlers} - keeping_order - {"reroll", "add_power", "recover"}
    table = play_by_options("kakuseihen", [*BATTLE, *wounded], one_side_is_down, seed=3, avoid=avoid)
    table.assert_no_ids_in_japanese()


def test_no_message_shows_an_id_in_japanese_unless_it_asks_for_a_field():
    texts = {key: text.ja for key, text in MESSAGES.items() if not key.startswith("smt.input/")}
    texts |= {rule.id: rule.ja for rule in LEDGER}
    found = [key for key, text in texts.items() if re.search("[a-z]{3}", re.sub(r"\{.*?\}", "", text))]
    assert found == ["smt.fate.raise/unset"]


@pytest.fixture
def table():
    """It is Nagi's turn."""
    return OptionsTable("kakuseihen", BATTLE, 1, {"fate_raise": 20})


def option(table, seat, label):
    return next(one for one in table.options(seat) if one["label"] == label)


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ("霞斬り @泥", {"type": "attack", "skill": "霞斬り", "weapon": "古刀", "targets": ("hound",)}),
        ("攻撃→路地の影 高度な技=２０ 命運で上昇", {"weapon": "古刀", "advanced": 20, "fate_raise": True}),
        ("傷薬", {"type": "use_item", "targets": ()}),
        ("傷薬 @蓮", {"type": "use_item", "targets": ("ren",)}),
        ("敏捷性 -10", {"type": "make_check", "ability": "敏捷性", "modifier": -10}),
        ("agility", {"type": "make_check", "ability": "敏捷性"}),
        ("判定<=35", {"type": "make_check", "value": 35}),
        ("集中 霞斬り", {"action": "focus", "focus_on": "霞斬り"}),
        ("行動宣言 攻撃 列の移動", {"actions": ("attack", "change_row")}),
        ("手番終了", {"type": "end_turn"}),
    ],
)
def test_what_players_type(table, line, fields):
    command = table.typed(line, P1)
    assert {name: getattr(command, name) for name in fields} == fields


def test_a_line_is_told_why_it_will_not_do(table):
    with pytest.raises(AmbiguousLine):
        table.typed("古刀", P1)
    with pytest.raises(Refused) as refusal:
        table.typed("狐火 @泥の犬", P2)
    assert [one.rule for one in refusal.value.violations] == ["smt.turn.free"]


def test_palette_lines_read_the_sheet(table):
    assert table.typed("凪:HP-{防御点}", GM).hp == -6
    assert table.typed("凪:命運={格闘回避}", GM).fate == 12  # From 18 to 40 - 10.


def test_a_preview_has_the_value_the_cost_and_odds_only_against_open_numbers(table):
    # Swap reads 60 or less unless both digits are 6 or more: 84 throws of 100.
    preview = option(table, P1, "霞斬り")["preview"]
    assert preview["text"] == "判定値60（成功率84.0%）、威力22+3D6"
    assert ([(one["gauge"], one["fixed"]) for one in preview["cost"]], preview["success"]) == ([("hp", 4)], None)
    table.send(table.parsed({"type": "reveal", "actor": "hound"}), GM)
    # The dodge of 15 works on 19 throws with a 0, on 11, and on 12 to 15 either way round: 28 of 100.
    preview = option(table, P1, "霞斬り")["preview"]
    assert preview["success"] == pytest.approx(0.84 * 0.72)
    # A die that rolls again on a 6 averages 4.2. Of the defense of 4, seven fumbles (22 to 88) leave 2, and 99 none.
    assert preview["mean_damage"] == pytest.approx(0.84 * (0.72 * (22 + 3 * 4.2 - 4) + 0.07 * 2 + 0.01 * 4))


@pytest.mark.parametrize("line", ["パス", "ドッジ", "返し刃", "振り直し"])
def test_an_answer_to_no_question_is_understood_and_refused(table, line):
    with pytest.raises(Refused) as refusal:
        table.typed(line, P1)
    assert [one.text.key for one in refusal.value.violations] == ["smt.reaction.resolve/unasked"]


def test_every_die_has_a_name_in_the_replay():
    tasks = [get_args(task.__annotations__["type"])[0] for task in get_args(get_args(Task)[0])]
    assert [one for one in (*tasks, "wear", "power", "status_damage") if f"smt.purpose/{one}" not in MESSAGES] == []


def test_every_action_has_a_sentence():
    own_command = {"fate_heal", *ACTION_OF.values()}
    keys = {"equip" if one.startswith("equip") else one for one in CLASS_OF if one not in own_command}
    assert [key for key in keys if f"smt.does/{key}" not in MESSAGES] == []
