// Reading a pasted ytsheet sheet, and saying what could not be read.

import { latest, post, send } from "../lib/api.js";
import { curlView } from "../lib/curl.js";
import { announce, disclosure, fill, h, hint } from "../lib/dom.js";
import { fields, flag, form } from "../lib/fields.js";
import { t } from "../lib/language.js";
import { problemView, violationsView } from "../lib/ruling.js";

const PATH = "dx3/imports/ytsheet";
const NOTES = flag("notes", "Use the numbers that the effects' notes seem to give", "効果欄から読み取れた数値を使う");

/** `request` is the last import that worked, kept so that its report can be shown again. */
const state = { typed: "", notes: true, request: null };

function parsed(text) {
  try {
    const sheet = JSON.parse(text.trim());
    return sheet?.constructor === Object ? sheet : null;
  } catch {
    return null;
  }
}

function reportView({ character, violations, issues, combos }) {
  const issue = ({ name, field, text }) => h("li", {}, h("span", {}, name && [h("b", {}, name), t(": ", "：")], text), " ", h("code", {}, field));
  const combo = ({ name, legal, violations, differences, unchecked }) =>
    h("li", {},
      h("span", {},
        h("b", {}, name), " ",
        legal === null ? h("span", { class: "tag" }, t("unchecked", "未確認"))
          : h("span", { class: `tag ${legal ? "good" : "bad"}` }, legal ? t("legal", "成立") : t("illegal", "不可")),
        [...violations, ...differences, ...unchecked].map(({ text }) => hint(text))));
  const list = (key, summary, items) => items.length > 0 && disclosure(key, summary, h("ul", { class: "steps" }, items));
  return [
    h("p", {}, t(`Read ${character.name}. Effects: ${character.effects.length}.`, `${character.name}を読み込みました（エフェクト${character.effects.length}件）。`)),
    violations.length > 0 && violationsView(violations),
    list("sheet-issues", t(`Missing or unread (${issues.length})`, `不足・未読の項目（${issues.length}件）`), issues.map(issue)),
    list("sheet-combos", t(`The sheet's own combos (${combos.length})`, `シート記載のコンボ（${combos.length}件）`), combos.map(combo)),
  ];
}

export function importerView(shown, onImport) {
  const report = h("div");
  const box = h("textarea", { id: "sheet", rows: 4, spellcheck: "false", oninput: () => (state.typed = box.value) }, state.typed);

  async function show(request, signal) {
    const { data, problem } = await send(request, signal);
    fill(report, problem ? problemView(problem) : reportView(data.result), curlView(request));
    return data;
  }

  const submit = latest(shown, async (signal) => {
    const sheet = parsed(state.typed);
    if (!sheet) {
      const detail = t("That is not a JSON object. Paste all of it, from { to }.", "JSONオブジェクトではありません。{ から } まで全体を貼り付けてください。");
      return fill(report, problemView({ detail }));
    }
    let request = post(PATH, sheet);
    // A sheet holds no modifiers. The API suggests some from the notes, and applies them only when they are sent back.
    if (state.notes && !sheet.saitei) {
      const effects = (await send(request, signal)).data?.result.suggestions;
      if (effects?.length) request = post(PATH, { ...sheet, saitei: { effects } });
    }
    const data = await show(request, signal);
    if (!data) return;
    state.request = request;
    announce(data.summary);
    onImport(data.result);
  });
  if (state.request) show(state.request, shown);

  return disclosure("importer", t("Paste a ytsheet sheet", "ゆとシートを貼り付ける"),
    form(submit,
      h("label", { for: "sheet" }, t("The sheet's JSON (add &mode=json to its address)", "シートのJSON（URLの末尾に &mode=json を付けて表示）")),
      box,
      fields([NOTES], state),
      h("button", {}, t("Import", "読み込む"))),
    report);
}
