// The weapons on offer, which of them goes with a combo, and its numbers.

import { post, send } from "../lib/api.js";
import { t } from "../lib/language.js";
import { term } from "./words.js";

export const HANDS = "hands";

const hands = (id, label, changedBy) => ({ id, label, name: "bare_hands", kind: "melee", range: "close", changedBy });

/** The sheet's weapons, bare hands, and bare hands as each effect leaves them. */
export function armsOf({ weapons, effects }) {
  const changing = effects.filter(({ bare_hands, timings }) => bare_hands && !timings.includes("constant"));
  return [
    ...weapons.map((weapon, index) => ({ ...weapon, id: String(index), label: weapon.name })),
    hands(HANDS, term("bare_hands"), []),
    ...changing.map((effect, index) => hands(`${HANDS}-${index}`, t(`Bare hands: ${effect.name}`, `素手（${effect.name}）`), [effect])),
  ];
}

const verdicts = new Map();

/** Whether the API takes a plain attack of this skill and kind with the weapon. Gives `{suits}` or `{problem}`. */
async function askIfItSuits({ range, kind, skill: own }, { skill, attack_kind }, signal) {
  const body = { ability: 1, weapon: { range, kind, skill: own }, gm: { skill, attack_kind }, targets: [{ name: "-" }] };
  const key = JSON.stringify(body);
  if (!verdicts.has(key)) {
    const { problem } = await send(post("dx3/attacks", body), signal);
    if (problem && !problem.violations) return { problem };
    verdicts.set(key, !problem?.violations.some(({ rule }) => rule === "dx3.weapon.skill"));
  }
  return { suits: verdicts.get(key) };
}

/** The picked weapon if the combo is a guard or an attack that it suits, or else the first that suits. Gives `{arm}` or `{problem}`. */
export async function armFor(character, picked, combo, signal) {
  const { timing, skill, range, attack_kind, reaction_kind } = combo;
  const arms = armsOf(character);
  const held = arms.find(({ id }) => id === picked);
  if (reaction_kind === "guard") return { arm: held };
  if (!skill || (timing !== "major" && !attack_kind)) return {};
  const offered = held ? [held, ...arms] : arms.filter(({ id }) => id === HANDS && range === "weapon");
  // No weapon is put forward for a combo that nothing marks as an attack.
  for (const arm of offered.filter(({ kind }) => attack_kind || range === "weapon" || skill === kind)) {
    const { suits, problem } = await askIfItSuits(arm, combo, signal);
    if (suits || problem) return problem ? { problem } : { arm };
  }
  return {};
}

/** Effects that set a weapon's numbers, or null if the sheet gives them outright. */
function makersOf({ effects, made_weapons = [] }, arm) {
  const only = ({ name, level, fixed_level }, bare_hands) => ({ name, level, fixed_level, timings: ["constant"], bare_hands });
  if (arm.changedBy) {
    const constant = effects.filter(({ bare_hands, timings }) => bare_hands && timings.includes("constant"));
    return [...constant, ...arm.changedBy].map((effect) => only(effect, effect.bare_hands));
  }
  const made = made_weapons.find(({ weapon }) => weapon === arm.name);
  return made ? [only(effects.find(({ name }) => name === made.effect), made.numbers)] : null;
}

/** Gives `{weapon}` or `{problem}`. Numbers that a rule or a level decides are those of the API's plain attack with them. */
export async function weaponOf(character, arm, standing, signal) {
  if (!arm) return {};
  const { range, kind, skill, attack, guard, accuracy } = arm;
  const in_force = makersOf(character, arm);
  if (!in_force) return { weapon: { range, kind, skill, attack, guard, accuracy } };
  const { data, problem } = await send(post("dx3/attacks/odds", { ...standing, ability: 1, in_force, targets: [{ name: "-" }] }), signal);
  const plain = data?.result.combo;
  return problem ? { problem } : { weapon: { range, kind, skill, attack: plain.attack, guard: plain.guard, accuracy: plain.achievement } };
}
