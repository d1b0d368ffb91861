// Bringing a sheet from ytsheet2. Every mend is made on the sheet, which is then read again whole.

import { disclosure, fill, h, hint } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { call } from "../link/calls.js";
import { addingForm } from "../parts/adding.js";
import { labelled, listed, problemView, tick } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";
import { readingsView } from "./dx3-effects.js";

/** The sheet's own keys for the cells that an issue may name. */
const CELLS = {
  effect: { level: "Lv", timing: "Timing", skill: "Skill", difficulty: "Dfclty", target: "Target", range: "Range", cost: "Encroach", restriction: "Restrict" },
  weapon: { attack: "Atk", guard: "Guard", accuracy: "Acc", range: "Range" },
};

function issuesView(issues, mendCell) {
  const keyOf = ({ table, row, field }) => row !== null && CELLS[table]?.[field] && `${table}${row}${CELLS[table][field]}`;
  const words = ({ name, text }) => (name ? `${name}${t(": ", "：")}${text}` : text);
  const cell = (issue) =>
    labelled(words(issue), h("input", { type: "text", value: issue.value, "data-key": keyOf(issue), onchange: ({ target }) => mendCell(keyOf(issue), target.value) }));
  // Every sheet lacks max levels, and an unread note is shown with its effect.
  const remarks = issues.filter((issue) => !keyOf(issue) && !["max_level", "modifiers"].includes(issue.field));
  return [
    issues.filter(keyOf).map(cell),
    remarks.length > 0 && disclosure("remarks", t(`Other remarks (${remarks.length})`, `その他の注意（${remarks.length}件）`),
      h("ul", { class: "steps" }, remarks.map((issue) => h("li", {}, words(issue))))),
  ];
}

function importer(table, close) {
  const report = h("div", { class: "stack" });
  const choice = { enemy: false, waive: false };
  let [sheet, result, reading] = [null, null, Promise.resolve()];

  async function read(next) {
    const { data, problem } = await call({ path: "dx3/imports/ytsheet", body: next });
    if (problem) return { problem };
    [sheet, result] = [next, data.result];
    const { character, readings, issues, violations } = result;
    fill(report,
      h("h3", { class: "arrived" }, character.name, " ", h("small", {}, listed(character.syndromes.map((one) => table.term(one))))),
      violations.length > 0 && [
        problemView({ violations }),
        table.isGm && tick(t("Allow it all the same", "この違反を認めて追加する"), choice.waive, (on) => (choice.waive = on)),
      ],
      readingsView(character.effects, readings, mendNote),
      issuesView(issues, (key, value) => show({ ...sheet, [key]: value })),
      table.isGm && tick(t("It is an enemy", "エネミーとして追加する"), choice.enemy, (on) => (choice.enemy = on)));
    return {};
  }

  function mendNote({ name, notes }) {
    const given = sheet.saitei?.effects ?? [];
    const effects = [...given.filter((one) => one.name !== name), { ...given.find((one) => one.name === name), name, notes }];
    return read({ ...sheet, saitei: { ...sheet.saitei, effects } });
  }

  function show(next) {
    const unreadable = { detail: t("That is not a sheet's JSON.", "シートのJSONとして読み取れません。") };
    reading = Promise.resolve(next?.constructor === Object ? read(next) : { problem: unreadable }).then(({ problem }) => {
      if (!problem) return;
      result = null;
      fill(report, problemView(problem));
    });
  }

  const take = async (source) => show(await new Response(source).json().catch(() => null));

  async function prepare() {
    await reading;
    if (!result) return { problem: { detail: t("Choose or paste a sheet first.", "先にシートを選ぶか、貼り付けてください。") } };
    const waive = choice.waive ? [...new Set(result.violations.map(({ rule }) => rule))] : [];
    return { data: { ...result.character, type: "add_character", waive, ...(choice.enemy && { side: "enemy" }) } };
  }

  const view = h("div", { class: "stack" },
    hint(t("Open your sheet's address with &mode=json added, then save that page or copy its text.", "ゆとシートのURLの末尾に &mode=json を付けて開き、保存するか全文をコピーしてください。")),
    labelled(t("The saved file", "保存したファイル"), h("input", { type: "file", onchange: ({ target }) => take(target.files[0]) })),
    labelled(t("Or paste it", "または貼り付け"), h("textarea", { rows: 2, spellcheck: "false", oninput: ({ target }) => take(target.value) })),
    report);
  return addingForm(table, { prepare, view, close });
}

export const importTitle = () => t("Bring a ytsheet", "ゆとシートを読み込む");

export const openImport = (table) => openDialog(importTitle(), ({ close }) => importer(table, close), "wide");
