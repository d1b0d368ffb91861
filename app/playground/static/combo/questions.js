// What the builder asks the API, from the character and what has been ticked and typed.

import { post } from "../lib/api.js";
import { count, read } from "../lib/fields.js";
import { t } from "../lib/language.js";

// The routes take an ability's value, so the page must know which one stands behind a skill.
const ABILITY_SKILLS = {
  body: ["melee", "dodge", "ride"],
  sense: ["ranged", "perception", "art"],
  mind: ["rc", "will", "knowledge"],
  social: ["negotiation", "procure", "info"],
};

export const ENCROACHMENT = count("encroachment", "Encroachment %", "侵蝕率（%）");
export const DEFENSE = [count("dodge/pool", "Target's dodge dice", "対象の回避ダイス"), count("armor", "Target's armor", "対象の装甲値")];
export const HP = count("hp", "Target's HP", "対象のHP");
export const BUDGET = count("budget", "Cost budget", "侵蝕値の上限");

const abilityOf = (skill) => Object.keys(ABILITY_SKILLS).find((ability) => ABILITY_SKILLS[ability].includes(skill.split(":")[0]));

const rollerOf = ({ abilities, skills }, skill) => ({
  ability: abilities[abilityOf(skill)],
  skill_level: skills.find((known) => known.skill.toLowerCase() === skill.toLowerCase())?.level ?? 0,
});

/** The skills worth searching, the one that the most major effects name first. */
export function attackSkills({ effects }) {
  const named = effects.filter(({ timings }) => timings.includes("major")).flatMap(({ skills }) => skills ?? []).filter(abilityOf);
  const uses = (skill) => named.filter((each) => each === skill).length;
  return [...new Set([...named, "melee", "ranged"])].sort((a, b) => uses(b) - uses(a));
}

function situation({ character, imported, values }) {
  const weapon = character.weapons[values.weapon];
  return {
    ...read([ENCROACHMENT], values),
    origin: character.origin || undefined,
    house_rules: character === imported?.character ? imported.house_rules : undefined,
    weapon: weapon && { range: weapon.range, attack: weapon.attack, guard: weapon.guard, accuracy: weapon.accuracy },
  };
}

function declaration(state) {
  const choices = {};
  for (const [field, { picked }] of state.choices) {
    const [name, part] = field.split(".");
    if (picked !== undefined) choices[name] = part ? { ...choices[name], [part]: picked } : picked;
  }
  return {
    effects: state.character.effects.filter((_, index) => state.ticked.has(index)),
    ...situation(state),
    choices: Object.keys(choices).length ? choices : undefined,
  };
}

export const resolving = (state) => post("dx3/combos/resolve", declaration(state));

/** The combo's check, or null if it rolls none. */
export function checkOdds({ character }, combo) {
  if (!combo.skill || combo.difficulty === "automatic") return null;
  const { ability, skill_level } = rollerOf(character, combo.skill);
  return post("dx3/checks/odds", {
    pool: ability + combo.dice + combo.encroachment_dice,
    critical_value: combo.critical_value,
    modifier: skill_level + combo.achievement,
    difficulty: typeof combo.difficulty === "number" ? combo.difficulty : undefined,
  });
}

/** The combo as an attack, or null if it is none. */
export function attackOdds(state, combo) {
  if (combo.timing !== "major" || !combo.skill || !(combo.attack_kind || situation(state).weapon)) return null;
  return post("dx3/attacks/odds", {
    ...declaration(state),
    ...rollerOf(state.character, combo.skill),
    targets: [{ name: t("Target", "対象"), ...read(DEFENSE, state.values) }],
    ...read([HP], state.values),
  });
}

export const searching = (state) =>
  post("dx3/combos/search", {
    effects: state.character.effects,
    ...situation(state),
    skill: state.values.skill,
    ...rollerOf(state.character, state.values.skill),
    goal: state.values.goal,
    ...read([BUDGET, ...DEFENSE], state.values),
  });
