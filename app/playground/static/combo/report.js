// The report on an imported sheet: a tile for each row, with what was made of it and a control for all that it asks.

import { disclosure, fill, h, hint } from "../lib/dom.js";
import { fields, text } from "../lib/fields.js";
import { glossary, t } from "../lib/language.js";
import { violationsView } from "../lib/ruling.js";
import { isSupplied, MAX_LEVEL, NUMBERS, rowId, syndromeField } from "./mending.js";
import { readingTag, term } from "./words.js";

const PARTS = {
  character: ["Character", "キャラクター"],
  skill: ["Skill", "技能"],
  effect: ["Effect", "エフェクト"],
  weapon: ["Weapon", "武器"],
  armor: ["Armor", "防具"],
  lois: ["Lois", "ロイス"],
  combo: ["Combo", "コンボ"],
  vehicle: ["Vehicle", "ヴィークル"],
  item: ["Item", "アイテム"],
};
const part = glossary(PARTS);
const rank = ({ table }) => Object.keys(PARTS).indexOf(table);
const titleOf = ({ table, row, name }) => (table === "skill" && row === null ? term(name) : name) ?? `${part(table)} ${row ?? ""}`.trim();
const labelled = (label, words) => [h("b", {}, label), t(": ", "："), words];
const issueView = ({ field, kind, text }) => h("p", { class: kind === "unreadable" || kind === "missing" ? "unread" : "hint" }, labelled(term(field), text));

function comboTag({ legal }) {
  if (legal === null) return h("span", { class: "tag open" }, t("unchecked", "未確認"));
  return h("span", { class: `tag ${legal ? "good" : "bad"}` }, legal ? t("legal", "成立") : t("illegal", "不可"));
}

function findings(row, { issues, readings, combos }) {
  const reading = row.table === "effect" && readings.find(({ name }) => name === row.name);
  const combo = row.table === "combo" && combos.find((each) => each.row === row.row);
  // What no sheet holds is said once, above the tiles.
  const own = issues.filter((issue) => rowId(issue) === rowId(row) && !(isSupplied(issue) && issue.kind === "missing"));
  return [
    h("h3", {}, titleOf(row), " ", h("small", {}, part(row.table)), " ", reading && readingTag(reading), combo && comboTag(combo)),
    reading && [
      reading.status !== "none" && h("p", {}, reading.says),
      reading.unread.length > 0 && h("p", { class: "unread" }, labelled(t("Not read", "未読"), reading.unread.join(" "))),
    ],
    combo && [
      [...combo.violations, ...combo.differences].map(({ field, text }) => h("p", { class: "unread" }, field ? labelled(term(field), text) : text)),
      combo.unchecked.map(({ subject, text }) => hint(labelled(term(subject === "text" ? "notes" : subject), text))),
    ],
    own.map(issueView),
  ];
}

function noteView(sheet, row, place) {
  const key = `effect${row.row}Note`;
  const label = t("Note: reword it to have it read", "効果欄（書き直すと読み直します）");
  const box = h("textarea", { id: `note-${row.row}`, rows: 2, "data-label": `${place.owner} ${label}`, oninput: () => (sheet[key] = box.value) }, sheet[key]);
  return h("div", { class: "note" }, h("label", { for: box.id }, label), box,
    disclosure(key, t("Or give its numbers", "または数値を指定する"),
      hint(t("They replace the note's. A formula such as LV*2 will do.", "効果欄の数値の代わりに使います。LV*2 のような式も書けます。")),
      fields(NUMBERS, row.given, place)));
}

/** Each control that a row has, by a key of its own. */
function controlsOf(sheet, row, character) {
  const owner = `${titleOf(row)}:`;
  const place = { at: `/${rowId(row)}`, owner };
  const cell = ([key, { field, line }]) => {
    const label = field === "effects" ? t("Its effects and weapon", "組み合わせ・武器") : `${term(field)} ${line ?? ""}`.trim();
    return [key, () => fields([text(key, label, label)], sheet, { owner })];
  };
  const supplied = {
    syndrome: () => fields([syndromeField([...character.syndromes, character.optional_syndrome].filter(Boolean))], row.given, place),
    max_level: () => fields([MAX_LEVEL], row.given, place),
    modifiers: () => noteView(sheet, row, place),
  };
  return [...Object.entries(row.cells).map(cell), ...Object.entries(supplied).filter(([field]) => row.supplied[field])];
}

/** `update` rewrites the words and only ever adds controls, so an answer never disturbs what is being typed. */
export function reportView({ sheet, rows }) {
  const [head, grid, foot] = [h("div"), h("div", { class: "tiles" }), h("div")];
  const tiles = new Map();

  function updateTile(row, result) {
    if (!tiles.has(row)) {
      tiles.set(row, { words: h("div", { class: "words" }), controls: h("div", { class: "joined" }), made: new Set() });
      grid.append(h("div", { class: "tile", role: "group" }, tiles.get(row).words, tiles.get(row).controls));
    }
    const { words, controls, made } = tiles.get(row);
    words.parentElement.setAttribute("aria-label", titleOf(row));
    fill(words, findings(row, result));
    for (const [key, make] of controlsOf(sheet, row, result.character).filter(([key]) => !made.has(key))) {
      made.add(key);
      controls.append(make());
    }
    for (const input of controls.querySelectorAll("[data-label]")) input.setAttribute("aria-label", input.dataset.label);
  }

  function update(result) {
    const lacking = result.issues.filter((issue) => isSupplied(issue) && issue.kind === "missing" && issue.field !== "modifiers");
    const rest = result.issues.filter((issue) => !(rowId(issue) in rows));
    fill(head, result.violations.length > 0 && violationsView(result.violations), hint([...new Set(lacking.map(({ text }) => text))].join(t(" ", ""))));
    for (const row of Object.values(rows).sort((a, b) => rank(a) - rank(b) || a.row - b.row)) updateTile(row, result);
    fill(foot, rest.length > 0 && disclosure("sheet-rest", t(`Added or left out (${rest.length})`, `追加・除外した項目（${rest.length}件）`),
      h("ul", { class: "steps" }, rest.map((issue) => h("li", {}, h("span", {}, labelled(titleOf(issue), issue.text)))))));
  }

  return { element: h("div", {}, head, grid, foot), update };
}
