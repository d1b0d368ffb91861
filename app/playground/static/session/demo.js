// A short Yggdrasill fight for a visitor with no session to watch. Its dice are given, so each step follows the last.

import { t } from "../lib/language.js";

export const DEMO_GAME = "yggdrasill";

const answer = (type, faces) => (state) => ({ type, decision: state.awaiting[0]?.id, dice: { faces } });

export const demoSession = () => ({ name: t("The flooded subway", "水没した地下鉄") });

export const demoCast = () => [
  {
    type: "add_character", id: "akira", name: t("Akira", "アキラ"), runaway: 45,
    sheet: { max_hp: 24, max_pp: 20, action_value: 9, accuracy: 9, evasion: 8, power_attack: { d6: 2, flat: 6 } },
  },
  {
    type: "add_character", id: "hound", name: t("Iron hound", "鉄の猟犬"), side: "enemy",
    sheet: { max_hp: 30, max_pp: 6, action_value: 7, accuracy: 10, evasion: 6, defense: 4, power_attack: { d6: 2 } },
  },
  { type: "start_battle" },
];

/** Each gives the next command, from the state that the stream has brought. */
export const DEMO_STEPS = [
  () => ({ type: "roll_initiative" }),
  () => ({ type: "attack", actor: "akira", target: "hound", boosts: 1, concentration: 2 }),
  answer("decline", [4, 5, 3, 3, 4, 5, 2, 4]),
  () => ({ type: "attack", actor: "hound", target: "akira" }),
  answer("decline", [5, 3, 4, 5]),
  () => ({ type: "end_battle" }),
];
