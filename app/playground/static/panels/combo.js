// The Double Cross combo builder.

import { effectsView, savedView } from "../combo/effects.js";
import { importerView, lastImport } from "../combo/importer.js";
import * as ask from "../combo/questions.js";
import { SAMPLES } from "../combo/samples.js";
import { bestView, isSame, oddsView, rulingView } from "../combo/views.js";
import { armFor, armsOf, HANDS, weaponOf } from "../combo/weapons.js";
import { word } from "../combo/words.js";
import { latest, send } from "../lib/api.js";
import { curlView } from "../lib/curl.js";
import { announce, bringIntoView, card, fill, h, hint } from "../lib/dom.js";
import { choice, clearMarks, fields } from "../lib/fields.js";
import { kept } from "../lib/kept.js";
import { t } from "../lib/language.js";
import { problemView } from "../lib/ruling.js";

export const tab = () => t("Combos", "コンボ");
export const title = () => t("Build a combo", "コンボを組む");
export const lead = () =>
  t("Double Cross: tick effects, and the referee merges them or says which rules they break.",
    "ダブルクロスのエフェクトを選ぶと、組み合わせた結果か、違反しているルールをすぐに返します。");

const state = kept("combo", {
  /** Positions in the character's effects; null until a character is loaded. */
  ticked: null,
  /** The options of each field that has been on offer: the API stops listing a choice once it is made. */
  offers: {},
  picks: {},
  /** What to pick when it comes on offer, as the combo that was pressed has it. */
  wanted: {},
  /** The name of the sheet's own combo, while it is ticked as it stands. */
  saved: null,
  values: { character: "akari", "dodge/pool": "6", armor: "8", hp: "25", budget: "12", goal: "damage" },
});

/** The character, made afresh on each showing for its names in the current language. `imported` is null for a sample. */
let character, imported;

const same = (name) => [name, name];
const positionsOf = (names) => names.map((name) => character.effects.findIndex((effect) => effect.name === name)).filter((index) => index >= 0);
const forgetPicks = () => Object.assign(state, { offers: {}, picks: {}, wanted: {} });
/** The picks are made again wherever they are still on offer. */
const renewPicks = () => Object.assign(state, { offers: {}, picks: {}, wanted: { ...state.wanted, ...state.picks } });
const plan = () => ({
  ...state,
  character,
  imported,
  effects: character.effects.filter((_, index) => state.ticked.includes(index)),
  saved: character.combos?.find(({ name }) => name === state.saved),
});

function findCharacter() {
  if (!lastImport() && !SAMPLES[state.values.character]) [state.values.character, state.ticked] = ["akari", null];
  imported = SAMPLES[state.values.character] ? null : lastImport();
  character = imported?.character ?? SAMPLES[state.values.character].character();
}

function takeSaved(combo) {
  const counted = combo.figures?.includes ?? [];
  const arm = armsOf(character).find(({ name, changedBy }) => name === combo.weapon || changedBy?.some((effect) => counted.includes(effect.name)));
  Object.assign(forgetPicks(), { ticked: positionsOf(combo.effects), saved: combo.name, wanted: combo.choices });
  state.values.weapon = arm?.id ?? "";
}

function startCharacter() {
  findCharacter();
  const [skill] = ask.attackSkills(character);
  const weapon = armsOf(character).find((arm) => !arm.changedBy && (arm.skill ?? arm.kind) === skill)?.id ?? "";
  Object.assign(forgetPicks(), { ticked: [...(SAMPLES[state.values.character]?.ticked ?? [])], saved: null });
  Object.assign(state.values, { encroachment: String(character.encroachment), weapon, skill });
  if (character.combos?.length) takeSaved(character.combos[0]);
}

/** Note what is on offer, and say whether that settled a choice. */
function takeOffers({ open_choices }) {
  const settled = open_choices.filter(({ field, options }) => {
    state.offers[field] = options;
    const wanted = state.wanted[field] ?? field.split(".").reduce((parent, name) => parent?.[name], state.wanted);
    return !(field in state.picks) && options.some((option) => isSame(option, wanted)) && (state.picks[field] = wanted);
  });
  return settled.length > 0;
}

/** The weapon that goes with a combo, as `{arm, weapon}`, or `{problem}`. */
async function armedFor(picked, combo, signal) {
  const { arm, problem } = await armFor(character, picked, combo, signal);
  return problem ? { problem } : { arm, ...(await weaponOf(character, arm, ask.standing(plan()), signal)) };
}

/** The combo is merged with no weapon first, since its timing and skill say which weapon goes with it. */
async function merged(signal) {
  const { range, ...picks } = state.picks;
  let request = ask.resolving({ ...plan(), picks }, {});
  let answer = await send(request, signal);
  const combo = answer.data?.result.combo;
  const armed = combo ? await armedFor(state.values.weapon, combo, signal) : {};
  if (armed.arm || armed.problem || (combo && range)) {
    request = ask.resolving(plan(), armed);
    answer = armed.problem ? armed : await send(request, signal);
  }
  return answer.data && takeOffers(answer.data.result) ? merged(signal) : { ...answer, request, armed };
}

export function render(shown) {
  const [who, situation, saved, effects, goals, ruling, odds, best] = Array.from({ length: 8 }, () => h("div"));
  const defense = h("div", { class: "joined", oninput: () => (resolve.soon(), search.soon()) },
    fields(ask.DEFENSE, state.values, { at: "/targets/0" }), fields([ask.HP], state.values));

  /** The last combo's `{result, armed}`, if it is legal and leaves nothing to pick. */
  let settled;

  const resolve = latest(shown, async (signal) => {
    weigh.cancel();
    const { data, problem, request, armed } = state.ticked.length ? await merged(signal) : {};
    [situation, defense].forEach(clearMarks);
    const blamed = data?.result.violations.flatMap((violation) => violation.effects) ?? [];
    effects.querySelectorAll(".effect").forEach((row, index) =>
      row.classList.toggle("blamed", state.ticked.includes(index) && blamed.includes(character.effects[index].name)));

    if (problem) fill(ruling, problemView(problem, situation), curlView(request));
    else if (!data) fill(ruling, hint(t("Tick an effect to begin.", "エフェクトを選んでください。")));
    else {
      fill(ruling, rulingView(data, plan(), armed.arm, pick), curlView(request));
      announce(data.summary);
    }
    settled = data?.result.legal && !data.result.open_choices.length && { result: data.result, armed };
    weigh();
  }, ruling);

  const weigh = latest(shown, async (signal) => {
    if (!settled) return fill(odds, hint(t("Odds follow once the combo is legal and settled.", "コンボが成立し、選択が済むと確率を表示します。")));
    const requests = [ask.checkOdds(plan(), settled.result), ask.attackOdds(plan(), settled.armed, settled.result.combo)];
    const [check, attack] = await Promise.all(requests.map((request) => request && send(request, signal)));
    if (!check && !attack) return fill(odds, hint(t("This combo has no odds to show.", "このコンボには表示できる確率がありません。")));
    const problems = [check, attack].map((answer) => answer?.problem && problemView(answer.problem, defense));
    fill(odds,
      problems,
      (check?.data || attack?.data) && oddsView(check?.data?.result, attack?.data?.result, requests[1]?.body.hp),
      requests.map((request) => request && curlView(request)));
  }, odds);

  const search = latest(shown, async (signal) => {
    if (!character.effects.length) return fill(best);
    const armed = await armedFor(state.values.weapon || HANDS, { timing: "major", skill: state.values.skill, range: "weapon" }, signal);
    const request = ask.searching(plan(), armed);
    const { data, problem } = armed.problem ? armed : await send(request, signal);
    clearMarks(goals);
    fill(best, problem ? problemView(problem, columns) : bestView(data.result, plan(), armed.arm, use), curlView(request));
  }, best);

  function pick(field, value) {
    state.wanted = {};
    if (value === undefined) delete state.picks[field];
    else state.picks[field] = value;
    // Another skill or timing may bring another weapon, and other ranges with it.
    if (field === "skill" || field === "timing") [state.picks, state.offers].forEach((each) => delete each.range);
    resolve();
  }

  function use(option, arm) {
    Object.assign(forgetPicks(), { ticked: positionsOf(option.effects), saved: null, wanted: option.combo });
    if (arm) state.values.weapon = arm.id;
    draw();
    bringIntoView(ruling);
  }

  function tick(index, ticked) {
    state.ticked = ticked ? [...state.ticked, index] : state.ticked.filter((other) => other !== index);
    state.saved = null;
    renewPicks();
    drawSaved();
    resolve();
  }

  const drawSaved = () => fill(saved, savedView(plan(), (combo) => (takeSaved(combo), draw(), bringIntoView(ruling))));

  function draw() {
    const { values } = state;
    const samples = Object.entries(SAMPLES).map(([id, sample]) => [id, same(sample.character().name)]);
    const characters = { ...Object.fromEntries(samples), ...(lastImport() && { imported: same(lastImport().character.name) }) };
    const weapons = { ...Object.fromEntries(armsOf(character).map(({ id, label }) => [id, same(label)])), "": ["None", "なし"] };
    const skills = Object.fromEntries(ask.attackSkills(character).map((skill) => [skill, same(word(skill))]));
    const aims = { damage: ["Damage", "ダメージ"], hit: ["Hit", "命中率"] };
    if (!(values.skill in skills)) [values.skill] = Object.keys(skills);
    if (!(values.weapon in weapons)) values.weapon = "";
    fill(who, fields([choice("character", "Sheet", "シート", characters)], values));
    fill(situation, fields([ask.ENCROACHMENT, choice("weapon", "Weapon", "武器", weapons)], values));
    fill(goals, fields([ask.BUDGET, choice("skill", "Skill", "技能", skills), choice("goal", "Goal", "重視するもの", aims)], values));
    fill(effects, effectsView(plan(), tick));
    importer.summary.hidden = !imported;
    drawSaved();
    resolve();
    search();
  }

  function onImport(isNew) {
    if (isNew) {
      state.values.character = "imported";
      startCharacter();
    } else if (!imported || isSame(imported, lastImport())) {
      return;
    } else {
      const [names, before] = [plan().effects.map(({ name }) => name), character];
      findCharacter();
      state.ticked = positionsOf(names);
      renewPicks();
      if (plan().saved && !isSame(plan().saved, before.combos.find(({ name }) => name === state.saved))) takeSaved(plan().saved);
      if (character.encroachment !== before.encroachment) state.values.encroachment = String(character.encroachment);
    }
    draw();
  }

  function changeSituation({ target }) {
    // The author's figures count the author's weapon.
    if (target.dataset.pointer === "/weapon") state.saved = null;
    renewPicks();
    drawSaved();
    resolve.soon();
    search.soon();
  }

  const importer = importerView(shown, onImport);
  const columns = h("div", { class: "columns builder" },
    card(t("Character", "キャラクター"), who, importer.paste, importer.summary, situation, saved, effects),
    h("div", { class: "stack" },
      card(t("Ruling", "裁定"), ruling),
      card(t("Odds", "確率"), defense, odds)),
    card(t("Best combos for a budget", "侵蝕値ごとの最適コンボ"), goals, best));

  who.addEventListener("change", () => (startCharacter(), draw()));
  situation.addEventListener("input", changeSituation);
  goals.addEventListener("input", () => search.soon());
  findCharacter();
  if (!state.ticked) startCharacter();
  renewPicks();
  draw();
  return [columns, importer.report];
}
