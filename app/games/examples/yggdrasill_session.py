"""A scenario that sends every Yggdrasill command, in order from an empty session."""

from ...sessions.guide import Guide

GUIDE = Guide(
    recipe="`add_character` for each side, `start_battle` and `roll_initiative`; `attack`, then the target's `decline`",
    adds={
        "add_character": ("actor", "target", "targets", "characters", "sleepers", "yells"),
        "add_effect": ("effect",),
    },
    asks={"attack": ("react", "bid", "counter", "roll_dice"), "end_scenario": ("suppress",)},
    clears={"start_battle": ("ygg.term/phase_exploration",), "roll_initiative": ("ygg.term/phase_initiative",)},
)
send, write = GUIDE.send, GUIDE.write

_HOUND = {"max_hp": 80, "max_pp": 12, "action_value": 7, "accuracy": 7, "evasion": 6, "power_attack": {"d6": 2}}
_MIO = {"max_hp": 22, "max_pp": 40, "action_value": 8, "power_attack": {"d6": 1}, "skills": {"knowledge": 9}}

send("add_character", "Akira, a PC")
write("add_character", "his enemy", id="hound", name="Iron hound", side="enemy", sheet=_HOUND)
send("roll_condition", "once, before he has done anything", 3, 4, 2, 4)
write("start_battle", "the initiative phase")
send("roll_initiative", "Akira is faster")
attack = send("attack", "with a technique and a boost")
send("decline", "the hound adds nothing, and is hit", 3, 4, 5, 4, 2, 5, decision=f"{attack}.1")
attack = write("attack", "the hound bites", actor="hound", target="akira")
reaction = send("react", "Akira concentrates, and will roll his own dice", decision=f"{attack}.1", own_dice=True)
bid = send("bid", "the hound answers with a boost", decision=f"{reaction}.1")
passed = send("decline", "Akira ends the bidding", decision=f"{bid}.1")
evaded = send("roll_dice", "he evades by far", 6, 6, 6, 5, 2, 2, decision=f"{passed}.1")
counter = write("counter", "and counters", decision=f"{evaded}.1")
send("decline", "the hound is hit again", 4, 3, 2, 4, decision=f"{counter}.1")
send("end_round", "the next round begins")

write("add_character", "Mio waits offstage", id="mio", name="Mio", sheet=_MIO, factor_dice=4, offstage=True)
send("bring_on", "she joins the battle", actor="mio")
send("assign", "a seat's id would hand her to a player", actor="mio")
send("add_effect", "the hound's venom")
send("declare_initiative", "Akira makes sure of going first")
send("roll_initiative", "the second round")
send("link_burst", "Mio shields him")
send("use_item", "he spends his turn on a drink", 4)
send("release_check", "and fails to shake off the venom", 2, 5)
send("end_turn", "Mio does nothing")
send("reveal", "the players see the hound's numbers", actor="hound")
send("end_battle", "the GM ends it")

send("start_scene", "each PC's runaway rises", 4, 2)
send("remove_effect", "the venom wears off")
send("offer_yell", "Mio offers her help")
send("make_check", "Akira takes it", 4, 3)
ambush = send("opposed_check", "he stalks the hound")
send("decline", "it notices nothing", 4, 3, decision=f"{ambush}.1")
send("knock_out", "the GM rules that it succeeds", 4)
send("remove_character", "the hound is done with")
send("adjust", "a trap fells Akira", 4, hp=-40)
send("resuscitate", "Mio brings him round", 5, 3, 4)
send("first_aid", "and patches him up", 4, 4)
send("use_power", "a power that heals", 3, 5)
send("grant_leave", "the GM allows a burst outside battle")
write("burst", "Akira recovers HP", 4, actor="akira", recover_hp=1)
send("start_scene", "a quiet scene", name="The pump room", rise_dice=0)
send("rest", "he spends it resting", 4)
send("start_day", "a night's sleep", 4, 3, 2, 5)

send("roll", "a plain roll")
send("note", "a line in the log")
send("correct", "the GM overrules a stored value")
ending = send("end_scenario", "the bonus and the awards")
send("transfer_dice", "Mio hands Akira two factor dice")
send("suppress", "he rolls to come back", 4, 3, 2, 5, decision=f"{ending}.1")
