// What happened, with its dice and its reasons.

import { disclosure, fill, h, hint } from "../../lib/dom.js";
import { language, t } from "../../lib/language.js";
import { inWords } from "../games/switches.js";
import { button, listed, tag } from "./controls.js";
import { tellRefusal } from "./dialog.js";
import { diceView } from "./dice.js";

const NEAR_THE_END_PX = 80;

/** The events worth a line, each with whether it was undone and whether the GM could undo it next. */
function linesOf(table) {
  const undone = new Set(table.events.map((event) => event.undoes));
  const told = table.events.filter((event) => event.summary);
  const standing = told.filter((event) => event.command && !undone.has(event.version));
  // Talk and plain rolls change nothing, so undo passes over them.
  const latest = table.isGm && table.canAct ? standing.findLast((event) => event.patch.length > 0) : null;
  return told.map((event) => ({ event, undone: undone.has(event.version), undoable: event === latest }));
}

function entryView(table, { event, undone, undoable }, where) {
  const key = `${where}/${event.version}`;
  const speaker = ["note", "roll"].includes(event.type) && (table.sitter(event.seat)?.name ?? "—");
  const hearers = listed((event.command?.to ?? []).map((id) => table.sitter(id)?.name));
  const undo = async () => table.sending || tellRefusal(await table.send({ version: event.version }, "/undo"));
  const time = new Date(event.at).toLocaleTimeString(language, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
  const kinds = [event.type === "note" && "talk", event.secret && "secret", undone && "undone"];
  return h("div", { class: `entry ${kinds.filter(Boolean).join(" ")}` },
    h("div", { class: "byline" },
      speaker && h("b", {}, speaker),
      event.secret && tag(hearers ? t(`Whisper to ${hearers}`, `${hearers}への内緒話`) : t("Secret", "シークレット"), "warn"),
      undone && tag(t("Undone", "取り消し済み"), "bad")),
    h("time", { datetime: event.at }, time),
    h(undone ? "s" : "p", { class: "said" }, (event.type === "note" && event.command?.text) || event.summary),
    event.type === "note" && table.game.noteAction?.(table, event),
    diceView(table, event),
    event.steps.length > 0 && disclosure(key, t("Why?", "なぜ？"), h("ol", { class: "steps" }, event.steps.map(({ text }) => h("li", {}, inWords(text))))),
    undoable && button(t("Undo", "取り消す"), undo, { class: "quiet undo", "data-key": `${where}/undo` }));
}

/** Lines are drawn once and kept, so that a reader's place and selection survive each new event. */
function keptLines(table, box, where) {
  let kept = new Map();
  return (lines) => {
    const before = kept;
    const nameOf = ({ event, undone, undoable }) => [event.version, undone, undoable, table.sitter(event.seat)?.name].join();
    kept = new Map(lines.map((line) => [nameOf(line), before.get(nameOf(line)) ?? entryView(table, line, where)]));
    for (const [name, node] of before) if (!kept.has(name)) node.remove();
    [...kept.values()].forEach((node, index) => box.children[index] !== node && box.insertBefore(node, box.children[index] ?? null));
  };
}

/** On a phone the log is another tab, so the play tab repeats its last line. */
export function latestPart(table) {
  const view = h("section", { class: "latest", "aria-label": t("What just happened", "直前の出来事") });
  const show = keptLines(table, view, "latest");

  function draw() {
    const lines = linesOf(table);
    // Talk does not push the last move out of sight.
    const deed = lines.findLast(({ event }) => event.type !== "note");
    show([...new Set([deed, lines.at(-1)])].filter(Boolean));
  }

  return { view, draw };
}

export function logPart(table) {
  const [top, lines] = [h("div", { class: "top" }), h("div")];
  const view = h("section", { class: "pane log", tabindex: 0, "aria-label": t("Log", "ログ"), onscroll }, top, lines);
  const show = keptLines(table, lines, "log");
  let following = true;

  function onscroll() {
    if (view.clientHeight) following = view.scrollHeight - view.scrollTop - view.clientHeight < NEAR_THE_END_PX;
  }

  function draw() {
    fill(top,
      table.events[0]?.version > 1 && button(t("Earlier", "さらに前を表示"), () => table.loadEarlier(), { class: "small", "data-key": "earlier" }),
      table.events.length === 0 && hint(t("Nothing has happened yet.", "まだ何も起きていません。")));
    show(linesOf(table));
    if (following) view.scrollTop = view.scrollHeight;
  }

  return { view, draw };
}
