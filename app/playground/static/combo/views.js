// The builder's answers: the merged combo, its odds, and the best combos.

import { chart, checkFigures, meter } from "../lib/chart.js";
import { facts, h, hint, table } from "../lib/dom.js";
import { percent, signed, t } from "../lib/language.js";
import { foldedSteps, stamp, verdict, violationsView } from "../lib/ruling.js";
import { costWords, term, word } from "./words.js";

const fieldName = (field) => field.split(".").map(term).join(t(": ", "："));

function choiceView([field, { options, picked }], pick) {
  const option = (value, index) =>
    h("button", {
      type: "button",
      "data-key": `choice/${field}/${index}`,
      "aria-pressed": String(value === picked),
      onclick: () => pick(field, value === picked ? undefined : value),
    }, field.startsWith("bare_hands.") ? value : word(value));
  return h("div", { class: "choice-row", role: "group", "aria-label": fieldName(field) }, h("b", {}, fieldName(field)), options.map(option));
}

function mergedView(combo, open) {
  const shown = (field, value) => (open.some((choice) => choice.field === field) ? t("to pick", "未選択") : word(value));
  const hands = combo.bare_hands;
  const traits = ["ignores_armor", "excludes_own_engagement"].filter((name) => combo[name]);
  return [
    facts("figures", [
      [t("Bonus dice", "ダイス増加"), signed(combo.dice + combo.encroachment_dice)],
      [t("Critical value", "クリティカル値"), combo.critical_value],
      combo.reaction_kind === "guard" ? [term("guard"), signed(combo.guard)] : [term("attack"), signed(combo.attack)],
      [term("cost"), costWords(combo.cost)],
    ]),
    facts("traits", [
      ...["timing", "skill", "difficulty", "target", "range"].map((field) => [term(field), shown(field, combo[field])]),
      combo.achievement && [term("achievement"), signed(combo.achievement)],
      combo.damage_dice && [term("damage_dice"), signed(combo.damage_dice)],
      ...Object.entries(hands ?? {}).map(([part, value]) => [fieldName(`bare_hands.${part}`), shown(`bare_hands.${part}`, value)]),
      traits.length && [t("Also", "特記"), traits.map(term).join(t(", ", "、"))],
    ]),
  ];
}

/** `choices` maps each field that has been on offer to `{options, picked}`. */
export function rulingView({ result, steps }, names, choices, pick) {
  const open = result.open_choices;
  const mark = !result.legal
    ? stamp("bad", t("Illegal", "不可"))
    : open.length ? stamp("open", t("Your pick", "要選択")) : stamp("good", t("Legal", "成立"));
  return [
    verdict(mark, names.map((name) => t(name, `《${name}》`)).join(t(" + ", "＋"))),
    [...choices].map((choice) => choiceView(choice, pick)),
    result.legal ? mergedView(result.combo, open) : violationsView(result.violations),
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

export function bestView({ options }, goal, use) {
  if (!options.length) return hint(t("No attack with this skill fits the budget.", "この技能で上限内に収まる攻撃はありません。"));
  const row = (option, index) => {
    const names = option.effects.join(t(" + ", "＋")) || t("Plain attack", "通常攻撃");
    const [hit, damage] = [percent(option.hit), option.mean_damage.toFixed(1)];
    return [
      option.effects.length
        ? h("button", { type: "button", class: "link", "data-key": `best/${index}`, onclick: () => use(option) }, names)
        : names,
      costWords(option.combo.cost),
      [hit, goal === "hit" && meter(option.hit, 1)],
      [damage, goal === "damage" && meter(option.mean_damage, options.at(-1).mean_damage)],
    ];
  };
  const columns = [t("Combo (press to use)", "コンボ（押すと選択）"), term("cost"), t("Hit", "命中率"), t("Mean damage", "ダメージ期待値")];
  return table(t("Best combos", "最適コンボ"), columns, [...options].reverse().map(row));
}
