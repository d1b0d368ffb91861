"""A scenario that sends every Kakuseihen command, in order from an empty session."""

from ...sessions.guide import Guide

_OUT_OF_TURN = ("smt.turn.free/not_own", "smt.turn.initiative/not_active")

GUIDE = Guide(
    recipe="`add_character` for each side, `start_battle` and `start_round`; `attack`, the target's `react`, `end_turn`",
    adds={"add_character": ("actor", "target", "targets", "characters", "ties")},
    asks={"attack": ("react", "cancel_attack", "add_power", "reroll"), "react": ("counter",)},
    clears={
        "start_battle": ("smt.timing.use/battle_only", "smt.term/setup", "smt.term/scene"),
        "start_round": ("smt.term/initiative", *_OUT_OF_TURN),
        "end_turn": _OUT_OF_TURN,
        "join_battle": ("smt.turn.initiative/outside",),
    },
)
send, write = GUIDE.send, GUIDE.write

_GHOUL = {
    "max_hp": 90,
    "movement": 9,
    "defense": 7,
    "book_evasion": {"ranged": 30},
    "skills": [
        {"name": "Claw", "timing": "attack", "kind": "melee", "value": 50, "base_power": 10},
        {"name": "Spit", "timing": "counter", "kind": "ranged", "value": 40, "base_power": 6},
    ],
}

send("add_character", "Aoi, a PC")
write("add_character", "her enemy", id="ghoul", name="Alley ghoul", side="enemy", sheet=_GHOUL)
send("give_scenario_fate", "before play begins")
send("start_battle", "the first initiative phase")
write("start_round", "Aoi is faster")
shot = send("attack", "she misses", 7, 8)
hit = send("reroll", "fate turns it into a hit", 2, 4, 3, 5, decision=f"{shot}.1")
dodged = send("react", "the ghoul dodges", 2, 1, decision=f"{hit}.2")
spat = send("counter", "and spits back", 3, 2, decision=f"{dodged}.1", skill="Spit")
send("decline", "Aoi takes it", decision=f"{spat}.2")
send("end_turn", "the ghoul is next")
clawed = write("attack", "it claws at Aoi", 3, 2, actor="ghoul", targets=["aoi"], skill="Claw")
send("cancel_attack", "fate cancels that", decision=f"{clawed}.2")
send("end_turn", "the round is over", actor="ghoul")

send("delay", "Aoi would act later", movement=10)
write("start_round", "the second round")
send("declare_turn", "a minor action is to follow the major")
shot = send("attack", "she hits", 3, 2, 2, 4, ask_fate="on_failure_or_hit")
taken = send("decline", "the ghoul does not react", decision=f"{shot}.2")
send("add_power", "fate adds a power die", 4, decision=f"{taken}.1")
write("act", "she steps back", actor="aoi", action="change_row")
send("leave_battle", "the ghoul flees")
send("join_battle", "and comes back")
send("reveal", "the players see its numbers", actor="ghoul")
send("end_battle", "the GM ends it")

send("start_scene", "a quiet scene")
send("stow", "Aoi puts the pistol away")
send("adjust", "a fall costs HP", hp=-35)
send("use_skill", "she heals herself")
send("give_gear", "she finds more salve")
send("use_item", "and uses one")
send("fate_heal", "fate does the rest")
send("make_check", "a check that the GM calls for", 3, 2, ask_fate="never")
send("define_status", "what poison does at this table")
send("inflict", "she falls asleep")
send("recover", "and fails to wake", 7, 8, ask_fate="never")
send("cure", "the GM wakes her")
send("start_day", "the next day")

write("add_character", "an ally waits offstage", id="ren", name="Ren", side="pc", sheet={"max_hp": 40}, offstage=True)
send("bring_on", "he comes on", actor="ren")
send("assign", "a seat's id would hand him to a player", actor="ren")
send("remove_character", "the ghoul is done with")
send("roll", "a plain roll")
send("note", "a line in the log")
send("correct", "the GM overrules a stored value")
send("end_scenario", "scenario fate lapses")
