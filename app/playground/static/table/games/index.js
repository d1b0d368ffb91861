// How each game's state is shown, and its set-up forms. No rule lives here: what can be done comes from the options.
//
// A game exports:
//   blurb(), castTitle(), lineHint()   words for the lobby, the board and the chat line
//   cast(state), active(state)         its characters or teams, and the id of whoever has the turn
//   standing(table), overview(table)   where play stands, in words and as a picture
//   gauges, tags, sheet(piece, table)  a card's numbers and labels, and its whole sheet or null
//   cue(state), isEarly(decision, state)  what the GM is likely to do next, and what can wait (both optional)
//   extras(table)                      anything else on the board (optional)
//   noteAction(table, event)           a button for a note in the log (optional)
//   houseRules(), forms(table)         fields for opening a table, and the forms that add to it

import * as broomRaid from "./broom-raid.js";
import * as dx3 from "./dx3.js";
import * as kakuseihen from "./kakuseihen.js";
import * as yggdrasill from "./yggdrasill.js";

export const GAMES = { dx3, yggdrasill, kakuseihen, "broom-raid": broomRaid };
