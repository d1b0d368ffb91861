// An imported sheet as the user mends it: which controls each row has, and the request that they make.

import { post } from "../lib/api.js";
import { choice, count, number, read } from "../lib/fields.js";
import { cellsOf } from "./cells.js";
import { term } from "./words.js";

const PATH = "dx3/imports/ytsheet";
/** What a sheet has no cell for goes in its `saitei` key. */
const SUPPLIED = ["syndrome", "max_level", "modifiers"];

export const MAX_LEVEL = count("max_level", "Max level", "最大レベル");
export const NUMBERS = [
  number("modifiers/attack", "Attack", "攻撃力"),
  number("modifiers/guard", "Guard", "ガード値"),
  number("modifiers/dice", "Dice", "ダイス"),
  number("modifiers/achievement", "Total", "達成値"),
  number("modifiers/critical", "Critical", "C値"),
  number("modifiers/critical_floor", "Critical floor", "C値の下限"),
  choice("attack_kind", "Kind of attack", "攻撃の種別", { "": ["—", "—"], melee: ["Melee", "白兵"], ranged: ["Ranged", "射撃"] }),
];

export function syndromeField(syndromes) {
  const options = Object.fromEntries(syndromes.map((id) => [id, [term(id), term(id)]]));
  const spec = choice("syndrome", "Syndrome", "シンドローム", { "": ["Not given", "未指定"], ...options, general: ["General", "一般"] });
  return { ...spec, parse: (picked) => (picked === "general" ? null : picked || undefined) };
}

export const rowId = ({ table, row, name }) => `${table}-${row ?? name ?? ""}`;
export const isSupplied = ({ table, row, field }) => table === "effect" && row !== null && SUPPLIED.includes(field);
const isLeftOut = ({ kind, field }) => kind === "ignored" && field !== "level" && field !== "effects";

/** `rows` holds what each row has ever been asked for, so that a control stays after its issue is settled. */
export function noteQuestions({ sheet, rows }, { issues, combos }) {
  const rowOf = (place) => {
    const { table, row, name } = place;
    return Object.assign((rows[rowId(place)] ??= { table, row, cells: {}, supplied: {}, given: {} }), { name });
  };
  for (const combo of combos) rowOf({ table: "combo", ...combo });
  for (const issue of issues.filter((each) => !isLeftOut(each))) {
    if (isSupplied(issue)) rowOf(issue).supplied[issue.field] = true;
    for (const { key, ...cell } of cellsOf(sheet, issue)) rowOf(issue).cells[key] = cell;
  }
}

/** The request, and the id of the row behind each entry of `saitei.effects`. */
export function importing({ sheet, rows }) {
  const effects = Array.isArray(sheet.saitei?.effects) ? [...sheet.saitei.effects] : [];
  const owners = [];
  for (const [id, { name, given }] of Object.entries(rows)) {
    const parts = read([syndromeField([]), MAX_LEVEL, ...NUMBERS], given);
    if (!Object.keys(parts).length) continue;
    const found = effects.findIndex((effect) => effect.name === name);
    const index = found < 0 ? effects.length : found;
    effects[index] = { name, ...effects[index], ...parts };
    owners[index] = id;
  }
  return { request: post(PATH, owners.length ? { ...sheet, saitei: { ...sheet.saitei, effects } } : sheet), owners };
}

/** The fields of an effect or weapon that the import could not read, so that their stand-ins are not shown as facts. */
export const unreadFields = (result, table, name) =>
  (result?.issues ?? []).filter((issue) => issue.table === table && issue.name === name && issue.kind === "unreadable").map(({ field }) => field);
