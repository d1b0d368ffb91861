// The Double Cross combo builder.

import { importerView } from "../combo/importer.js";
import * as ask from "../combo/questions.js";
import { SAMPLES } from "../combo/samples.js";
import { bestView, oddsView, rulingView } from "../combo/views.js";
import { effectWords, term, word } from "../combo/words.js";
import { latest, send } from "../lib/api.js";
import { curlView } from "../lib/curl.js";
import { announce, bringIntoView, card, fill, h, hint } from "../lib/dom.js";
import { choice, clearMarks, fields } from "../lib/fields.js";
import { t } from "../lib/language.js";
import { problemView } from "../lib/ruling.js";

export const tab = () => t("Combos", "コンボ");
export const title = () => t("Build a combo", "コンボを組む");
export const lead = () =>
  t("Double Cross: tick effects, and the referee merges them or says which rules they break.",
    "ダブルクロスのエフェクトを選ぶと、組み合わせた結果か、違反しているルールをすぐに返します。");

const state = {
  /** The result of the last import. */
  imported: null,
  character: null,
  /** Positions in the character's effects. */
  ticked: new Set(),
  /** Each field that has been on offer, with its `{options, picked}`: the API stops listing a choice once it is made. */
  choices: new Map(),
  values: { character: "akari", "dodge/pool": "6", armor: "8", hp: "25", budget: "12", goal: "damage" },
};

const same = (name) => [name, name];
const chosenCharacter = () => SAMPLES[state.values.character]?.character() ?? state.imported.character;

function loadCharacter() {
  const character = (state.character = chosenCharacter());
  state.ticked = new Set(SAMPLES[state.values.character]?.ticked);
  const [skill] = ask.attackSkills(character);
  const weapon = character.weapons.findIndex((each) => (each.skill ?? each.kind) === skill);
  Object.assign(state.values, { encroachment: String(character.encroachment), weapon: weapon < 0 ? "" : String(weapon), skill });
}

/** A sheet does not say which syndrome an effect belongs to, and Concentrate needs a partner of its own. */
function syndromePicker(effect, onchange) {
  const { character, imported } = state;
  const unknown = ({ table, name, field }) => table === "effect" && field === "syndrome" && name === effect.name;
  if (character !== imported?.character || !imported.issues.some(unknown)) return null;
  const pick = ({ target }) => {
    effect.syndrome = target.value || null;
    onchange();
  };
  const option = (id) => id && h("option", { value: id, selected: id === effect.syndrome }, term(id));
  return h("select", { "aria-label": `${effect.name}: ${term("syndrome")}`, onchange: pick },
    h("option", { value: "" }, t("Syndrome: none or unknown", "シンドローム：なし・不明")),
    [...character.syndromes, character.optional_syndrome].map(option));
}

function effectView(effect, index, onchange) {
  const tick = ({ target }) => {
    state.ticked[target.checked ? "add" : "delete"](index);
    onchange();
  };
  return h("label", { class: "effect" },
    h("input", { type: "checkbox", checked: state.ticked.has(index), onchange: tick }),
    h("span", {},
      h("b", {}, effect.name), " ",
      h("span", { class: "level" }, `Lv${effect.level}`), " ",
      effect.min_encroachment > 0 && h("span", { class: "tag" }, `${effect.min_encroachment}%`),
      h("small", {}, effectWords(effect))),
    h("span", { class: "cost" }, h("span", { class: "unseen" }, `${term("cost")} `), effect.cost));
}

export function render(shown) {
  const [who, situation, effects, goals, ruling, odds, best] = Array.from({ length: 7 }, () => h("div"));
  const defense = h("div", { class: "joined", oninput: () => (resolve.soon(), search.soon()) },
    fields(ask.DEFENSE, state.values, { at: "/targets/0" }), fields([ask.HP], state.values));

  const resolve = latest(shown, async (signal) => {
    const request = ask.resolving(state);
    const names = request.body.effects.map(({ name }) => name);
    const { data, problem } = names.length ? await send(request, signal) : {};
    [situation, defense].forEach(clearMarks);
    const blamed = data?.result.violations.flatMap((violation) => violation.effects) ?? [];
    effects.querySelectorAll(".effect").forEach((row, index) =>
      row.classList.toggle("blamed", state.ticked.has(index) && blamed.includes(state.character.effects[index].name)));

    if (problem) fill(ruling, problemView(problem, situation), curlView(request));
    else if (!data) fill(ruling, hint(t("Tick an effect to begin.", "エフェクトを選んでください。")));
    else {
      for (const { field, options } of data.result.open_choices) state.choices.set(field, { options });
      fill(ruling, rulingView(data, names, state.choices, pick), curlView(request));
      announce(data.summary);
    }
    if (data?.result.legal && !data.result.open_choices.length) await weigh(data.result.combo, signal);
    else fill(odds, hint(t("Odds follow once the combo is legal and settled.", "コンボが成立し、選択が済むと確率を表示します。")));
  });

  async function weigh(combo, signal) {
    const requests = [ask.checkOdds(state, combo), ask.attackOdds(state, combo)];
    const [check, attack] = await Promise.all(requests.map((request) => request && send(request, signal)));
    if (!check && !attack) return fill(odds, hint(t("This combo rolls no dice.", "このコンボは判定を行いません。")));
    const problems = [check, attack].map((answer) => answer?.problem && problemView(answer.problem, defense));
    fill(odds,
      problems,
      (check?.data || attack?.data) && oddsView(check?.data?.result, attack?.data?.result, requests[1]?.body.hp),
      requests.map((request) => request && curlView(request)));
  }

  const search = latest(shown, async (signal) => {
    const request = ask.searching(state);
    if (!request.body.effects.length) return fill(best);
    const { data, problem } = await send(request, signal);
    clearMarks(goals);
    fill(best, problem ? problemView(problem, goals) : bestView(data.result, request.body.goal, use), curlView(request));
  });

  function pick(field, value) {
    state.choices.get(field).picked = value;
    resolve();
  }

  function use(option) {
    state.ticked = new Set(option.effects.map((name) => state.character.effects.findIndex((effect) => effect.name === name)));
    drawEffects();
    state.choices.clear();
    resolve();
    bringIntoView(ruling);
  }

  function drawEffects() {
    const changed = () => (state.choices.clear(), resolve());
    fill(effects,
      h("fieldset", { class: "effects" },
        h("legend", {}, t("Effects", "エフェクト"), h("span", { "aria-hidden": "true" }, term("cost"))),
        state.character.effects.map((effect, index) => [
          effectView(effect, index, changed),
          syndromePicker(effect, () => (changed(), search())),
        ])));
  }

  function drawCharacter() {
    const { character, values, imported } = state;
    const samples = Object.entries(SAMPLES).map(([id, sample]) => [id, same(sample.character().name)]);
    const characters = { ...Object.fromEntries(samples), ...(imported && { imported: same(imported.character.name) }) };
    const weapons = { ...character.weapons.map(({ name }) => same(name)), "": ["None", "なし"] };
    const skills = Object.fromEntries(ask.attackSkills(character).map((skill) => [skill, same(word(skill))]));
    const aims = { damage: ["Damage", "ダメージ"], hit: ["Hit", "命中率"] };
    fill(who, fields([choice("character", "Sheet", "シート", characters)], values));
    fill(situation, fields([ask.ENCROACHMENT, choice("weapon", "Weapon", "武器", weapons)], values));
    fill(goals, fields([ask.BUDGET, choice("skill", "Skill", "技能", skills), choice("goal", "Goal", "重視するもの", aims)], values));
    drawEffects();
    state.choices.clear();
    resolve();
    search();
  }

  function imported(result) {
    state.imported = result;
    state.values.character = "imported";
    loadCharacter();
    drawCharacter();
  }

  who.addEventListener("change", () => (loadCharacter(), drawCharacter()));
  situation.addEventListener("input", () => (state.choices.clear(), resolve.soon(), search.soon()));
  goals.addEventListener("input", () => search.soon());
  // A sample is made again on each showing, for its names in the current language.
  if (state.character) state.character = chosenCharacter();
  else loadCharacter();
  drawCharacter();

  return h("div", { class: "columns builder" },
    card(t("Character", "キャラクター"), who, situation, effects, importerView(shown, imported)),
    h("div", { class: "stack" },
      card(t("Ruling", "裁定"), ruling),
      card(t("Odds", "確率"), defense, odds)),
    card(t("Best combos for a budget", "侵蝕値ごとの最適コンボ"), goals, best));
}
