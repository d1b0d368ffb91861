// What was read of each effect's note, and mending a note that was not read in full.

import { disclosure, fill, h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { call } from "../link/calls.js";
import { button, labelled, problemView, sendingForm, submitButton, tag } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";

const TYPING_PAUSE_MS = 250;
const STATUSES = {
  full: ["Read", "読み取り済み", "good"],
  partial: ["Partly read", "一部のみ", "warn"],
  none: ["Not read", "未読み取り", "bad"],
  narrative: ["No rule in it", "演出のみ", ""],
};

/** Gives `{data}` with `{effect, reading}`, or `{problem}`. */
export async function readNote(effect, notes = effect.notes) {
  const { data, problem } = await call({ path: "dx3/effects/read", body: { effect: { ...effect, notes } } });
  return { data: data?.result, problem };
}

const statusTag = (status) => tag(t(...STATUSES[status]), STATUSES[status][2]);

const readingView = ({ says, unread }) => [
  h("p", {}, says),
  unread.length > 0 && h("p", { class: "unread" }, t("Left to the GM: ", "GMの判断に任せる部分："), unread.join(" ")),
];

/** `save(effect)` takes the effect as it was read afresh. Without it, the note can only be looked at. */
export function openNote(effect, save, saveLabel = t("Use this text", "この内容にする")) {
  openDialog(effect.name, ({ close }) => {
    const result = h("div", { class: "reading", "aria-live": "polite" });
    let timer;
    const oninput = () => (clearTimeout(timer), (timer = setTimeout(show, TYPING_PAUSE_MS)));
    const note = h("textarea", { rows: 4, readonly: !save, placeholder: "攻撃力を+[LV×2]する。", oninput }, effect.notes);

    async function show() {
      const asked = note.value;
      const { data, problem } = await readNote(effect, asked);
      if (asked === note.value) fill(result, problem ? problemView(problem) : [statusTag(data.reading.status), readingView(data.reading)]);
    }

    async function send() {
      const read = await readNote(effect, note.value);
      const answer = read.problem ? read : await save(read.data.effect);
      if (!answer?.problem) close();
      return answer;
    }

    show();
    return sendingForm(send,
      h("div", { class: "stack" }, labelled(t("The effect's text, in Japanese", "効果のテキスト"), note), result),
      save && submitButton(saveLabel));
  });
}

const effectItem = (effect, mark, details, label, ...saving) =>
  h("li", {},
    h("b", {}, effect.name), " ", h("span", {}, `Lv${effect.level} `, mark),
    label && button(label, () => openNote(effect, ...saving), { class: "quiet", "aria-label": `${label} ${effect.name}`, "data-key": `note/${effect.name}` }),
    h("div", { class: "reading" }, details));

/** For an import: what needs a look comes first, and the rest is folded. */
export function readingsView(effects, readings, save) {
  const item = (reading) => {
    const effect = effects.find(({ name }) => name === reading.name);
    return effect && effectItem(effect, statusTag(reading.status), readingView(reading), t("Mend", "直す"), save);
  };
  const [open, settled] = [true, false].map((wanted) => readings.filter(({ status }) => ["partial", "none"].includes(status) === wanted));
  return h("section", { class: "entries" },
    h("h3", {}, t("Effects", "エフェクト")),
    h("ul", {}, open.map(item)),
    settled.length > 0 && disclosure("read", t(`Read in full (${settled.length})`, `読み取れたもの（${settled.length}件）`), h("ul", {}, settled.map(item))));
}

/** Once a character is at the table, changing its sheet is a correction, and so the GM's. */
const correcting = (table, id) => (value) => {
  const { side, unseen, sheet } = table.piece(id);
  const path = `/characters/${table.cast.indexOf(table.piece(id))}/sheet/effects/${sheet.effects.findIndex(({ name }) => name === value.name)}`;
  const reason = t(`The text of ${value.name}`, `《${value.name}》の効果`);
  return table.send({ type: "correct", secret: side === "enemy" || unseen, changes: [{ op: "replace", path, value }], reason });
};

/** A player's mend is a note for the GM alone: a heading line, and then the text. Its `client_ref` names the effect. */
const proposing = (table, id, index) => ({ name, notes }) => {
  const heading = t(`Please mend ${name} to read:`, `《${name}》の効果を次のように直してください。`);
  return table.send({ type: "note", secret: true, text: `${heading}\n${notes}`, client_ref: `mend/${index}/${id}` });
};

/** The GM's button on such a note. */
export function noteAction(table, { seat, command }) {
  const [, index, id] = command?.client_ref?.match(/^mend\/(\d+)\/(.+)$/) ?? [];
  const effect = () => table.piece(id)?.sheet?.effects[index];
  if (!table.isGm || !effect() || table.piece(id).seat !== seat) return null;
  const notes = command.text.slice(command.text.indexOf("\n") + 1);
  return button(t("Review the mend", "修正を確認する"), () => effect() && openNote({ ...effect(), notes }, correcting(table, id)), { class: "small" });
}

export function effectsAtTheTable(table, piece) {
  const { id, sheet } = piece;
  const mends = table.canAct && (table.isGm || table.plays(piece));
  const saving = (index) => (table.isGm ? [correcting(table, id)] : [proposing(table, id, index), t("Send to the GM", "GMに送る")]);
  const item = (effect, index) =>
    effectItem(effect,
      [effect.timings.map((timing) => table.term(timing)).join("／"), " ", effect.unread && tag(t("Not all read", "未読み取りあり"), "warn")],
      effect.notes,
      (effect.notes || effect.unread) && (mends ? t("Mend", "直す") : t("Reading", "読み取り")),
      ...(mends ? saving(index) : []));
  return sheet.effects.length > 0 && h("section", { class: "entries" }, h("h3", {}, t("Effects", "エフェクト")), h("ul", {}, sheet.effects.map(item)));
}
