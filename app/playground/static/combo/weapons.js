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

/** The picked weapon if the combo is an attack of its skill or a guard, or else the first that suits it. */
export function armFor(character, picked, { timing, skill, range, attack_kind, reaction_kind }) {
  const arms = armsOf(character);
  const held = arms.find(({ id }) => id === picked);
  if (reaction_kind === "guard") return held;
  if (!skill || (timing !== "major" && !attack_kind)) return undefined;
  const suits = (arm) =>
    (arm.skill ?? arm.kind).split(":")[0] === skill.split(":")[0] &&
    (attack_kind ? attack_kind === arm.kind : range === "weapon" || skill === arm.kind);
  return (held ? [held, ...arms] : arms.filter(({ id }) => id === HANDS && range === "weapon")).find(suits);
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
