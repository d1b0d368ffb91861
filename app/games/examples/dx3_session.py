"""A scenario that sends every Double Cross command, in order from an empty session."""

from ...sessions.guide import Guide

GUIDE = Guide(
    recipe="`add_character` for each side, `start_scene` and `start_battle`; `attack`, then the target's `react`",
    adds={"add_character": ("actor", "target", "targets")},
    asks={
        "start_battle": ("declare_intent",),
        "declare_intent": ("withdraw",),
        "attack": ("react", "resume"),
        "start_backtrack": ("backtrack",),
        "backtrack": ("roll_extra",),
    },
    clears={
        "start_scene": ("dx3.term/phase_between_scenes", "dx3.engagement/absent"),
        "enter_scene": ("dx3.engagement/absent",),
        "start_battle": ("dx3.term/phase_scene",),
        "attack": ("dx3.cover/no_attack", "dx3.downed/no_attack"),
    },
)
send, write = GUIDE.send, GUIDE.write

_WAR_CRY = {
    "name": "War Cry",
    "timings": ["setup", "major"],
    "difficulty": "automatic",
    "target": "single",
    "range": "sight",
    "cost": 2,
    "modifiers": {"dice": "LV"},
    "duration": "scene",
}
_GORO = {
    "id": "goro",
    "name": "Goro",
    "syndromes": ["chimaera"],
    "abilities": {"body": 6, "sense": 1, "mind": 1, "social": 2},
    "encroachment": 34,
    "effects": [_WAR_CRY],
    "loises": [{"name": "His sister"}],
}
_HOUND = {"id": "hound", "name": "Hound", "side": "enemy", "abilities": {"body": 2, "sense": 2, "mind": 0, "social": 0}}

send("add_character", "Akari, a PC", wealth=4)
write("add_character", "her enemy", **_HOUND)
send("start_scene", "entering costs Akari 1d10", 4)
send("start_battle", "she is faster")
attack = send("attack", "a combo of two effects", 4, 6, 2, 5, 3)
send("react", "the hound fails to dodge", 3, 5, 6, 4, decision=f"{attack}.1")
send("end_battle", "the GM ends it")

write("add_character", "Goro waits offstage", **_GORO, offstage=True)
send("bring_on", "the table sees him", actor="goro")
send("assign", "a seat's id would hand him to a player", actor="goro")
send("enter_scene", "he joins Akari", 3)
write("add_character", "the pack's leader", **_HOUND | {"id": "alpha", "name": "Alpha"}, effects=[_WAR_CRY])
send("enter_scene", "it comes close", actor="alpha")
send("set_distance", "ranges and moves are checked against this")
setup = send("start_battle", "two could act in the setup process")
send("declare_intent", "Goro will", decision=f"{setup}.1")
send("declare_intent", "so will the leader", decision=f"{setup}.2")
send("reorder", "the GM lets Goro go first", order=["goro", "alpha"])
cried = write("use_effects", "he spurs Akari on", actor="goro", effects=["War Cry"], targets=["akari"])
send("withdraw", "the leader thinks again", decision=f"{cried}.1")

send("impulse_check", "Akari goes berserk", 4, 1, 2, 5, 3, 4, 2, 4, targets=["akari"])
send("shake_off", "her minor action ends that")
send("end_turn", "she does no more")
send("place", "the hound leaps at her")
bite = write(
    "attack", "it bites, and waits for the GM before damage", 7, 2, actor="hound", targets=["akari"], hold=True
)
held = send("decline", "Akari does not react", decision=f"{bite}.1")
send("redirect_hit", "the GM has Goro take it")
send("resume", "the damage is rolled", 8, decision=f"{held}.1")
send("end_turn", "the hound is done", actor="hound")
send("set_standing", "Akari will guard without being asked")
held = write("attack", "the leader bites", 10, 3, 10, 10, 9, actor="alpha", targets=["akari"], hold=True)
send("cover", "Goro spends his turn to take it")
downed = send("resume", "and is downed", 10, 10, 9, 10, decision=f"{held}.1")
send("resurrect", "he gets up", 5)
send("end_battle", "the GM ends it")

write("adjust", "Goro passes 100%, which raises his effects", actor="goro", encroachment=65)
cried = write("use_effects", "he spurs Akari on again", actor="goro", effects=["War Cry"], targets=["akari"])
send("choose_effect", "she keeps the stronger copy", decision=f"{cried}.1")
send("move", "Goro goes to the gate")
send("reveal", "the players see the hound's numbers", actor="hound")
send("leave_scene", "it runs off")
send("remove_character", "and is done with")
send("make_check", "Akari asks around", 6, 4, 2, 4)
send("spend_wealth", "and pays for the rest")
send("add_lois", "she has come to trust Goro")
send("make_titus", "and lost her teacher")
send("discard_titus", "which steadies her next check")
send("end_scene", "its effects expire")

send("roll", "a plain roll")
send("note", "a line in the log")
send("correct", "the GM overrules a stored value")
ending = send("start_backtrack", "each PC is asked")
rolled = send("backtrack", "Goro doubles his dice", 2, 3, decision=f"{ending}.2")
send("roll_extra", "and needs more", 9, decision=f"{rolled}.1")
send("backtrack", "Akari is safe", 4, decision=f"{ending}.1", doubled=False)
send("end_scenario", "use counts and wealth are restored")
