// The parts that every ruling shares: the verdict, dice, steps, violations and errors.

import { disclosure, h, hint } from "./dom.js";
import { mark } from "./fields.js";
import { glossary, t } from "./language.js";

const MAX_DICE_SHOWN = 300;

const purpose = glossary({
  check: ["check", "判定"],
  judge: ["judge", "ジャッジ"],
  critical: ["critical", "クリティカル"],
  fumble: ["fumble", "ファンブル"],
  prana: ["prana", "プラーナ"],
  wear: ["wear", "損耗"],
  hit: ["hit", "命中"],
  evade: ["evade", "回避"],
  dodge: ["dodge", "ドッジ"],
  damage: ["damage", "ダメージ"],
  runaway: ["runaway", "暴走表"],
  surge: ["surge", "暴走率上昇"],
  power: ["power", "威力"],
  healing: ["healing", "回復"],
  reroll: ["reroll", "振り直し"],
  roll: ["roll", "ロール"],
  encroachment: ["encroachment", "侵蝕率"],
});

/** `tone` is `good`, `bad` or `open`. */
export const stamp = (tone, text) => h("strong", { class: `stamp ${tone}` }, text);

export const verdict = (mark, summary) => h("div", { class: "verdict" }, mark, h("p", {}, summary));

export function diceView(rolls) {
  if (!rolls.length) return null;
  const throws = new Map();
  for (const roll of rolls.slice(0, MAX_DICE_SHOWN)) throws.set(roll.throw, [...(throws.get(roll.throw) ?? []), roll]);
  const row = (dice) =>
    h("li", {},
      h("small", {}, `${purpose(dice[0].purpose)} · ${dice.length}D${dice[0].sides}`),
      h("div", {}, dice.map((die) => [h("span", { class: `die d${die.sides}` }, die.face), " "])));
  const more = rolls.length - MAX_DICE_SHOWN;
  return [
    h("ol", { class: "throws", "aria-label": t("Dice rolled", "出目") }, [...throws.values()].map(row)),
    more > 0 && hint(t(`And ${more} more dice.`, `ほか${more}個のダイス。`)),
  ];
}

const cited = ({ rule, text }) => h("li", {}, h("span", {}, text), " ", h("code", {}, rule));

export const stepsView = (steps) => steps.length > 0 && h("ol", { class: "steps", "aria-label": t("Steps", "裁定の手順") }, steps.map(cited));

export const foldedSteps = (key, steps) =>
  steps.length > 0 && disclosure(key, t(`Rules applied (${steps.length})`, `適用したルール（${steps.length}件）`), stepsView(steps));

export const violationsView = (violations) =>
  h("ul", { class: "steps violations", "aria-label": t("Violations", "ルール違反") }, violations.map(cited));

/** An error from the API. Fields of `form` that it points at are marked, and named by their labels. */
export function problemView({ detail, errors, violations }, form) {
  const error = ({ pointer, text }) => h("li", {}, pointer && [h("b", {}, mark(form, pointer)), t(": ", "：")], text);
  return h("div", { class: "problem", role: "alert" },
    errors?.length ? h("ul", {}, errors.map(error)) : violations?.length ? violationsView(violations) : h("p", {}, detail));
}
