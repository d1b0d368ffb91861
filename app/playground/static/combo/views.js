// The builder's answers: the merged combo, its odds, and the best combos.

import { chart, checkFigures, meter } from "../lib/chart.js";
import { facts, h, hint, table } from "../lib/dom.js";
import { percent, signed, t } from "../lib/language.js";
import { foldedSteps, stamp, verdict, violationsView } from "../lib/ruling.js";
import { unreadFields } from "./mending.js";
import { costWords, isUnread, term, word } from "./words.js";

const fieldName = (field) => field.split(".").map(term).join(t(": ", "："));

export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

const lacksCost = (imported, names) => names.some((name) => unreadFields(imported, "effect", name).includes("cost"));

function choiceView(field, options, picked, pick) {
  const option = (value, index) =>
    h("button", {
      type: "button",
      "data-key": `choice/${field}/${index}`,
      "aria-pressed": String(isSame(value, picked)),
      onclick: () => pick(field, isSame(value, picked) ? undefined : value),
    }, field.startsWith("bare_hands.") ? value : word(value));
  return h("div", { class: "choice-row", role: "group", "aria-label": fieldName(field) }, h("b", {}, fieldName(field)), options.map(option));
}

/** What the figures lack, or take from the sheet's author. */
function doubtsView({ imported, effects }, arm, steps) {
  const unread = (table, name) => {
    const cells = unreadFields(imported, table, name).map(term).join(t(", ", "、"));
    return cells && t(`Not read on the sheet, for ${name}: ${cells}.`, `${name}の${cells}はシートから読み取れていません。`);
  };
  const lines = [
    ...effects.map(({ name }) => unread("effect", name)),
    arm && unread("weapon", arm.name),
    ...steps.filter(({ rule }) => rule === "dx3.combo.sheet_figures").map(({ text }) => text),
    effects.some((effect) => effect.syndrome_unknown) && steps.findLast(({ rule }) => rule === "dx3.combo.syndrome_partner")?.text,
  ].filter(Boolean);
  return lines.length > 0 && h("ul", { class: "notice" }, lines.map((line) => h("li", {}, line)));
}

function mergedView({ combo, open_choices: open, from_clauses }, { imported, effects, saved }, arm) {
  const unreadCost = !saved?.figures?.cost && lacksCost(imported, effects.map(({ name }) => name));
  const shown = (field, value) => (open.some((choice) => choice.field === field) ? t("to pick", "未選択") : word(value));
  const hands = combo.bare_hands;
  const traits = ["ignores_armor", "excludes_own_engagement"].filter((name) => combo[name]);
  return [
    facts("figures", [
      [t("Bonus dice", "ダイス増加"), signed(combo.dice + combo.encroachment_dice)],
      [t("Critical value", "クリティカル値"), combo.critical_value],
      combo.reaction_kind === "guard" ? [term("guard"), signed(combo.guard)] : [term("attack"), signed(combo.attack)],
      [term("cost"), costWords(combo.cost, unreadCost)],
    ]),
    facts("traits", [
      ...["timing", "skill", "difficulty", "target", "range"].map((field) => [term(field), shown(field, combo[field])]),
      arm && [term("weapon"), arm.label],
      combo.reaction_kind !== "guard" && combo.achievement && [term("achievement"), signed(combo.achievement)],
      from_clauses.achievement_dice && [term("achievement"), `${signed(from_clauses.achievement_dice)}D10`],
      from_clauses.guard_dice && [term("guard"), `${signed(from_clauses.guard_dice)}D10`],
      combo.damage_dice && [term("damage_dice"), signed(combo.damage_dice)],
      ...Object.entries(hands ?? {}).map(([part, value]) => [fieldName(`bare_hands.${part}`), shown(`bare_hands.${part}`, value)]),
      traits.length && [t("Also", "特記"), traits.map(term).join(t(", ", "、"))],
    ]),
  ];
}

/** `arm` is the weapon that was used. */
export function rulingView({ result, steps }, plan, arm, pick) {
  const open = result.open_choices;
  const mark = !result.legal
    ? stamp("bad", t("Illegal", "不可"))
    : open.length ? stamp("open", t("Your pick", "要選択")) : stamp("good", t("Legal", "成立"));
  return [
    verdict(mark, plan.effects.map(({ name }) => t(name, `《${name}》`)).join(t(" + ", "＋"))),
    Object.entries(plan.offers).map(([field, options]) => choiceView(field, options, plan.picks[field], pick)),
    result.legal ? mergedView(result, plan, arm) : violationsView(result.violations),
    doubtsView(plan, arm, steps),
    foldedSteps("combo-steps", steps),
  ];
}

/** `attack` is null for a combo that makes no attack, and `check` for one that rolls none. */
export function oddsView(check, attack, hp) {
  const marked = attack?.takedown > 0.001 && attack.takedown < 0.999 ? { value: hp, label: `HP ${hp}` } : null;
  return [
    attack
      ? facts("figures", [
          [t("Hit", "命中率"), percent(attack.hit)],
          [t("Mean damage", "ダメージ期待値"), attack.mean.toFixed(1)],
          attack.takedown !== null && [t("Takedown", "撃破率"), percent(attack.takedown)],
          check && [t("Mean total", "達成値の期待値"), check.mean.toFixed(1)],
        ])
      : checkFigures(check),
    h("div", { class: "charts" },
      attack && chart(t("Damage", "ダメージ"), attack.distribution, { marked }),
      check && chart(t("Total", "達成値"), check.distribution, { success: check.success })),
  ];
}

export function bestView({ options }, { imported, values: { goal } }, arm, use) {
  if (!options.length) return hint(t("No attack with this skill fits the budget.", "この技能で上限内に収まる攻撃はありません。"));
  const row = (option, index) => {
    const names = option.effects.join(t(" + ", "＋")) || t("Plain attack", "通常攻撃");
    const [hit, damage] = [percent(option.hit), option.mean_damage.toFixed(1)];
    return [
      option.effects.length
        ? h("button", { type: "button", class: "link", "data-key": `best/${index}`, onclick: () => use(option, arm) }, names)
        : names,
      costWords(option.combo.cost, lacksCost(imported, option.effects)),
      [hit, goal === "hit" && meter(option.hit, 1)],
      [damage, goal === "damage" && meter(option.mean_damage, options.at(-1).mean_damage)],
    ];
  };
  const columns = [t("Combo (press to use)", "コンボ（押すと選択）"), term("cost"), t("Hit", "命中率"), t("Mean damage", "ダメージ期待値")];
  return [
    table(t("Best combos", "最適コンボ"), columns, [...options].reverse().map(row)),
    arm && hint(`${term("weapon")}${t(": ", "：")}${arm.label}`),
    imported?.readings.some(isUnread) && hint(t("What was not read in a note is not counted.", "効果欄の読み取れなかった部分は計算に含みません。")),
  ];
}
