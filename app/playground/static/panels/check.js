// One check in any of the four games: its odds as the form changes, and a roll on demand.

import { latest, post, send } from "../lib/api.js";
import { chart, checkFigures } from "../lib/chart.js";
import { curlView } from "../lib/curl.js";
import { announce, bringIntoView, card, fill, h, hint } from "../lib/dom.js";
import { choice, clearMarks, count, fields, flag, form, number, numbers, read } from "../lib/fields.js";
import { kept } from "../lib/kept.js";
import { GAMES, glossary, t } from "../lib/language.js";
import { diceView, problemView, stamp, stepsView, verdict } from "../lib/ruling.js";

export const tab = () => t("Checks", "判定");
export const title = () => t("Roll a check", "判定を振る");
export const lead = () =>
  t("Exact odds before you roll; every die and every rule after.", "振る前に正確な確率を、振った後にすべての出目と適用ルールを表示します。");

const CHECKS = {
  dx3: {
    path: "dx3/checks",
    specs: [
      count("pool", "Dice", "ダイス数"),
      count("critical_value", "Critical value", "クリティカル値"),
      number("modifier", "Modifier", "修正値"),
      number("difficulty", "Difficulty", "難易度"),
    ],
    values: { pool: "8", critical_value: "8", modifier: "4", difficulty: "20" },
  },
  yggdrasill: {
    path: "yggdrasill/checks",
    specs: [
      number("value", "Value", "判定値"),
      number("target", "Target", "目標値"),
      count("concentration", "Concentration", "コンセントレイション"),
      count("boosts", "Boosts", "ブースト"),
      count("yells", "Yells", "エール"),
      count("bursts", "Bursts", "バースト"),
      flag("fatigued", "Fatigued", "疲労状態"),
    ],
    values: { value: "6", target: "16", concentration: "2", boosts: "0", yells: "0", bursts: "0" },
  },
  kakuseihen: {
    path: "kakuseihen/checks",
    lowIsGood: true,
    specs: [
      number("value", "Value", "判定値"),
      number("modifier", "Modifier", "修正値"),
      count("focus_turns", "Turns of focus", "集中したターン"),
      count("accident_value", "Accident value", "事故値"),
      choice("mode", "Reading", "出目の読み方", {
        swap: ["Swap", "スワップ"],
        plain: ["Plain", "そのまま"],
        reverse: ["Reverse swap", "逆スワップ"],
      }),
      flag("with_minor", "With a minor action", "副行動と同時"),
      flag("cursed", "Cursed", "呪い"),
    ],
    values: { value: "45", modifier: "0", focus_turns: "0", mode: "swap" },
  },
  "broom-raid": {
    path: "broom-raid/judges",
    specs: [
      number("ability", "Ability", "能力値"),
      number("target", "Target", "目標値"),
      numbers("critical_values", "Critical values", "クリティカル値"),
      numbers("fumble_values", "Fumble values", "ファンブル値"),
      number("modifier", "Modifier", "修正値"),
      count("prana", "Prana", "プラーナ"),
    ],
    values: { ability: "10", target: "20", critical_values: "7, 10", fumble_values: "5", modifier: "0", prana: "2" },
  },
};

const outcomeName = glossary({
  great_success: ["Great success", "大成功"],
  critical: ["Critical", "大成功"],
  success: ["Success", "成功"],
  automatic_success: ["Automatic success", "自動成功"],
  failure: ["Failure", "失敗"],
  great_failure: ["Great failure", "大失敗"],
  fumble: ["Fumble", "大失敗"],
});

/** `seed` is the last roll's, so that it can be shown again. `values` is what has been typed, by game. */
const state = kept("check", { game: "dx3", seed: null, values: {} });

function outcomeStamp(result) {
  const outcome = result.outcome ?? { true: "success", false: "failure" }[result.success];
  return outcome && stamp(/failure|fumble/.test(outcome) ? "bad" : "good", outcomeName(outcome));
}

export function render(shown) {
  const [inputs, rolled, odds] = [h("div"), h("div"), h("div")];
  const check = () => CHECKS[state.game];
  const values = () => (state.values[state.game] ??= { ...check().values });
  const body = () => read(check().specs, values());
  let [value, drawOdds] = [null, () => {}];

  const askOdds = latest(shown, async (signal) => {
    const { path, lowIsGood } = check();
    const request = post(`${path}/odds`, body());
    const { data, problem } = await send(request, signal);
    clearMarks(inputs);
    drawOdds = () => {
      const marked = value === null ? null : { value, label: t(`rolled ${value}`, `今回 ${value}`) };
      const name = lowIsGood ? t("Reading", "出目") : t("Total", "達成値");
      const answer = problem
        ? problemView(problem, inputs)
        : [checkFigures(data.result), chart(name, data.result.distribution, { success: data.result.success, lowIsGood, marked })];
      fill(odds, answer, curlView(request));
    };
    drawOdds();
  }, odds);

  const roll = latest(shown, async (signal) => {
    const seeded = () => post(check().path, { ...body(), dice: state.seed ? { seed: state.seed } : undefined });
    const { data, problem } = await send(seeded(), signal);
    if (problem) return fill(rolled, problemView(problem, inputs), curlView(seeded()));
    state.seed = data.seed;
    value = data.result.total ?? data.result.reading;
    const headline = [value !== null && h("span", { class: "total" }, value), outcomeStamp(data.result)];
    fill(rolled, verdict(headline, data.summary), diceView(data.rolls), stepsView(data.steps), curlView(seeded()));
    announce(data.summary);
    bringIntoView(rolled);
    drawOdds();
  }, rolled);

  function forgetRoll() {
    roll.cancel();
    state.seed = value = null;
    fill(rolled, hint(t("Press Roll to throw the dice.", "「振る」を押すとダイスを振ります。")));
  }

  function pick(game) {
    state.game = game;
    drawOdds = () => {};
    forgetRoll();
    fill(inputs, fields(check().specs, values()));
    fill(odds);
    askOdds();
  }

  const gameButton = ([game, name]) =>
    h("label", {}, h("input", { type: "radio", name: "game", checked: game === state.game, onchange: () => pick(game) }), t(...name));
  inputs.addEventListener("input", () => (forgetRoll(), askOdds.soon()));
  const { seed } = state;
  pick(state.game);
  if ((state.seed = seed)) roll();

  return h("div", { class: "columns" },
    card(t("The check", "判定の内容"),
      form(() => ((state.seed = null), roll()),
        h("fieldset", { class: "options" }, h("legend", { class: "unseen" }, t("Game", "ゲーム")), Object.entries(GAMES).map(gameButton)),
        inputs,
        h("button", { class: "primary" }, t("Roll", "振る")))),
    h("div", { class: "stack" }, card(t("The roll", "判定結果"), rolled), card(t("Odds", "確率"), odds)));
}
