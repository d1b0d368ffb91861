// Importing a pasted ytsheet sheet, and importing it again whenever its report is mended.

import { latest, send } from "../lib/api.js";
import { curlView } from "../lib/curl.js";
import { announce, card, disclosure, fill, h, hint } from "../lib/dom.js";
import { clearMarks, form } from "../lib/fields.js";
import { kept } from "../lib/kept.js";
import { t } from "../lib/language.js";
import { problemView } from "../lib/ruling.js";
import { importing, noteQuestions } from "./mending.js";
import { reportView } from "./report.js";
import { SAMPLE_SHEET } from "./samples.js";
import { isUnread } from "./words.js";

/** `mended` is the last sheet that could be imported, as `{sheet, rows}`, with all that was typed into its report. */
const state = kept("importer", { typed: "", mended: null, result: null });

function parsed(text) {
  try {
    const sheet = JSON.parse(text.trim());
    return sheet?.constructor === Object ? sheet : null;
  } catch {
    return null;
  }
}

function tally({ readings, issues }) {
  const notes = readings.filter(isUnread).length;
  const cells = issues.filter(({ kind }) => kind === "unreadable").length;
  const counted = (count, english, japanese) => count > 0 && t(`${count} ${english}${count > 1 ? "s" : ""}`, `${japanese}${count}件`);
  const left = [counted(notes, "note", "効果欄"), counted(cells, "cell", "項目")].filter(Boolean).join(t(" and ", "と"));
  return left ? t(`${left} could not be read.`, `${left}を読み取れませんでした。`) : t("Every note and cell was read.", "すべての欄を読み取りました。");
}

/** Gives the `paste` form and the `report` card. `onImport(isNew)` hears of each import that works. */
export function importerView(shown, onImport) {
  const [refusal, summary, body, problems, curl] = Array.from({ length: 5 }, () => h("div"));
  const box = h("textarea", { id: "sheet", rows: 4, spellcheck: "false", oninput: () => (state.typed = box.value) }, state.typed);
  const report = card(t("What was read from the sheet", "シートの読み取り結果"), body, curl, problems);
  Object.assign(report, { hidden: !state.mended, tabIndex: -1 }).classList.add("report");
  problems.className = "pinned";
  let view;

  function show(result, request) {
    noteQuestions(state.mended, result);
    if (!view) fill(body, (view = reportView(state.mended)).element);
    view.update(result);
    report.hidden = false;
    const goThere = () => (report.scrollIntoView(), report.focus({ preventScroll: true }));
    fill(summary, hint([tally(result), " ",
      h("button", { type: "button", class: "link", "data-key": "to-report", onclick: goThere }, t("Check and mend", "確認・修正する"))]));
    fill(problems);
    fill(curl, curlView(request));
  }

  const again = latest(shown, async (signal) => {
    const { request, owners } = importing(state.mended);
    const { data, problem } = await send(request, signal);
    clearMarks(body);
    if (problem) {
      // After a reload, the control that holds the refused value must still be there to correct it.
      if (!view) show(state.result, request);
      const pointed = (error) => ({ ...error, pointer: error.pointer?.replace(/^\/saitei\/effects\/(\d+)/, (all, index) => (owners[index] ? `/${owners[index]}` : all)) });
      return fill(problems, problemView({ ...problem, errors: problem.errors?.map(pointed) }, body));
    }
    show((state.result = data.result), request);
    onImport(false);
  }, body);

  const submit = latest(shown, async (signal) => {
    const sheet = parsed(state.typed);
    if (!sheet) {
      const detail = t("That is not a JSON object. Paste all of it, from { to }.", "JSONオブジェクトではありません。{ から } まで全体を貼り付けてください。");
      return fill(refusal, problemView({ detail }));
    }
    const mended = { sheet, rows: {} };
    const { request } = importing(mended);
    const { data, problem } = await send(request, signal);
    if (problem) return fill(refusal, problemView(problem), curlView(request));
    again.cancel();
    fill(refusal);
    paste.open = false;
    paste.querySelector("summary").focus({ preventScroll: true });
    [state.mended, state.result, view] = [mended, data.result, null];
    show(data.result, request);
    announce(data.summary);
    onImport(true);
  }, refusal);

  function trySample() {
    state.typed = box.value = JSON.stringify(SAMPLE_SHEET, null, 1);
    submit();
  }

  body.addEventListener("input", () => again.soon());
  if (state.mended) again();

  const paste = disclosure("importer", t("Paste a ytsheet sheet", "ゆとシートを貼り付ける"),
    form(submit,
      h("label", { for: "sheet" }, t("The sheet's JSON (add &mode=json to its address)", "シートのJSON（URLの末尾に &mode=json を付けて表示）")),
      box,
      h("div", { class: "buttons" },
        h("button", {}, t("Import", "読み込む")),
        h("button", { type: "button", class: "quiet", onclick: trySample }, t("Try a sample", "サンプルで試す")))),
    refusal);
  return { paste, summary, report };
}

/** The result of the last import that worked, or null. */
export const lastImport = () => state.result;
