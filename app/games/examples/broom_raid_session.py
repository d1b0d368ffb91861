"""A series that sends every Broom Raid command, in order from an empty session."""

from ...sessions.guide import Guide

GUIDE = Guide(
    recipe="`add_team`, `add_course` and `start_race`; `declare_leg` for each team, then the GM's `resolve_round`",
    adds={"add_team": ("actor", "teams"), "add_course": ("course",)},
    asks={
        "start_race": ("declare_leg", "declare_judges"),
        "declare_leg": ("resolve_round",),
        "declare_judges": ("resolve_race",),
        "resolve_round": ("choose_support",),
    },
    clears={"start_race": ("broom.leg.finish/no_race",)},
)
send, write = GUIDE.send, GUIDE.write

send("add_team", "Ember enters the series")
send("add_course", "a canyon with one checkpoint")
race = send("start_race", "a race by revision 1")
declared = send("declare_leg", "a full move, with support left open", decision=f"{race}.1")
moved = send("resolve_round", "the move is rolled", 4, 4, decision=f"{declared}.1")
send("choose_support", "the partner helps, and the round ends", 3, 5, 2, 4, decision=f"{moved}.1")
send("cancel_race", "the GM calls the race off")

send("add_team", "a rival waits offstage", id="gale", name="Gale", offstage=True)
send("bring_on", "it comes on", actor="gale")
send("assign", "a seat's id would hand it to a player")
send("adjust", "the pilot recovers")
send("make_judge", "one judge, outside a race", 2, 6)
send("add_course", "a secret course", id="spire", name="Spire", secret=True)
send("reveal_course", "the table sees it", course="spire")

race = send("start_race", "a race by revision 3", course="spire", revision=3)
send("declare_judges", "Ember declares", decision=f"{race}.1")
again = send("withdraw_declaration", "and thinks again")
write("declare_judges", "no bonuses this time", decision=f"{again}.1")
retired = send("retire", "Gale drops out", actor="gale")
send("resolve_race", "the race is rolled and scored", 4, 4, 2, 6, 3, 3, 5, 4, 2, 6, decision=f"{retired}.1")

send("remove_team", "Gale leaves the series", actor="gale")
send("remove_course", "the canyon is done with")
send("roll", "a plain roll")
send("note", "a line in the log")
send("correct", "the GM overrules a stored value")
