// What the builder asks the API, from a plan: the character, and what has been ticked, picked and typed.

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

const rollerOf = ({ abilities, skills }, skill, saved) => ({
  ability: abilities[saved?.ability ?? abilityOf(skill)],
  skill_level: skills.find((known) => known.skill.toLowerCase() === skill.toLowerCase())?.level ?? 0,
});

/** The skills worth searching, the one that the most major effects name first. */
export function attackSkills({ effects }) {
  const named = effects.filter(({ timings }) => timings.includes("major")).flatMap(({ skills }) => skills ?? []).filter(abilityOf);
  const uses = (skill) => named.filter((each) => each === skill).length;
  return [...new Set([...named, "melee", "ranged"])].sort((a, b) => uses(b) - uses(a));
}

export const standing = ({ character, imported, values }) => ({
  ...read([ENCROACHMENT], values),
  origin: character.origin || undefined,
  house_rules: imported?.house_rules,
});

/** `arm` is the weapon as it is offered, and `weapon` its numbers. */
function situation(plan, { arm, weapon }, counted = []) {
  const applies = (effect) => effect.timings.includes("constant") || counted.includes(effect.name) || arm?.changedBy?.includes(effect);
  const inForce = plan.character.effects.filter((effect) => applies(effect) && !plan.effects.includes(effect));
  return {
    ...standing(plan),
    weapon,
    in_force: inForce.length ? inForce : undefined,
    user: plan.imported ? { numbers: plan.character.abilities, weapon_name: arm?.name } : undefined,
  };
}

function declaration(plan, armed) {
  const choices = {};
  for (const [field, value] of Object.entries(plan.picks)) {
    const [name, part] = field.split(".");
    choices[name] = part ? { ...choices[name], [part]: value } : value;
  }
  return {
    effects: plan.effects,
    ...situation(plan, armed, plan.saved?.figures?.includes),
    choices: Object.keys(choices).length ? choices : undefined,
    figures: plan.saved?.figures ?? undefined,
  };
}

export const resolving = (plan, armed) => post("dx3/combos/resolve", declaration(plan, armed));

/** The combo's check, or null if it rolls none or adds dice to its total, which that route does not take. */
export function checkOdds({ character, saved }, { combo, from_clauses }) {
  if (!combo.skill || combo.difficulty === "automatic" || from_clauses.achievement_dice) return null;
  const { ability, skill_level } = rollerOf(character, combo.skill, saved);
  return post("dx3/checks/odds", {
    pool: ability + combo.dice + combo.encroachment_dice,
    critical_value: combo.critical_value,
    modifier: skill_level + combo.achievement,
    difficulty: typeof combo.difficulty === "number" ? combo.difficulty : undefined,
  });
}

/** The combo as an attack, or null if it is none. */
export function attackOdds(plan, armed, combo) {
  if (!combo.skill || combo.reaction_kind || !(combo.attack_kind || armed.weapon)) return null;
  return post("dx3/attacks/odds", {
    ...declaration(plan, armed),
    ...rollerOf(plan.character, combo.skill, plan.saved),
    targets: [{ name: t("Target", "対象"), ...read(DEFENSE, plan.values) }],
    ...read([HP], plan.values),
  });
}

export const searching = (plan, armed) =>
  post("dx3/combos/search", {
    effects: plan.character.effects,
    ...situation({ ...plan, effects: [] }, armed),
    skill: plan.values.skill,
    ...rollerOf(plan.character, plan.values.skill),
    goal: plan.values.goal,
    ...read([BUDGET, ...DEFENSE], plan.values),
  });
