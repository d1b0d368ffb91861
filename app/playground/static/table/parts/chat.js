// The chat line: a move, a roll or an adjustment as people type it, or talk, aloud or in a whisper.

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { completions } from "./completion.js";
import { button, problemView } from "./controls.js";

const SPEECH = /^[「『"“]/;

function modesOf(table) {
  const others = table.roster.filter(({ id }) => id !== table.session.seat);
  return [
    ["do", t("Do", "行動")],
    ["say", t("Say", "発言")],
    ["secret", t("Secret roll", "秘密の行動")],
    ...others.map(({ id, name }) => [id, t(`To ${name}`, `${name}へ内緒話`)]),
  ];
}

/** The body and the route for a text. A mode that is none of the three names a seat. */
function requestFor(mode, text) {
  if (mode === "say" || (mode === "do" && SPEECH.test(text))) return [{ type: "note", text }];
  if (mode === "do" || mode === "secret") return [{ text, secret: mode === "secret" }, "/lines"];
  return [{ type: "note", text, secret: true, to: [mode] }];
}

export function chatPart(table) {
  const draftKey = `saitei.draft.${table.seat.seat}`;
  const draft = JSON.parse(sessionStorage.getItem(draftKey)) ?? { mode: "do", text: "" };
  const mode = h("select", { "aria-label": t("How to send", "送り方"), onfocus: () => table.loadRoster(), onchange: () => ((draft.mode = mode.value), typed()) });
  const input = h("input", {
    type: "text", value: draft.text, autocomplete: "off", autocapitalize: "off", enterkeyhint: "send", role: "combobox",
    "aria-label": t("Chat line", "チャット入力"), "aria-controls": "completions", "aria-autocomplete": "list", "aria-expanded": "false",
    oninput: typed, onkeydown, onblur: () => offer([]),
  });
  const list = h("ul", { id: "completions", role: "listbox", hidden: true, "aria-label": t("Completions", "入力候補") });
  const faults = h("div", { class: "faults" });
  const view = h("form", { class: "chat", "aria-label": t("Chat", "チャット"), onsubmit },
    faults, list, mode, input, h("button", { type: "submit", class: "primary" }, t("Send", "送信")));
  let [offered, at, modes] = [[], -1, ""];

  function offer(found, index = -1) {
    [offered, at] = [found, index];
    // A press on the list must not take the focus, or the list would be gone before the click.
    const item = ({ line, label, note }, place) =>
      h("li", { id: `completion${place}`, role: "option", "aria-selected": String(place === at), onmousedown: (event) => event.preventDefault(), onclick: () => complete(line) },
        label, " ", h("small", {}, note));
    fill(list, found.map(item));
    list.hidden = !found.length;
    input.ariaExpanded = String(found.length > 0);
    if (at < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", `completion${at}`);
  }

  function typed() {
    const acts = ["do", "secret"].includes(draft.mode);
    sessionStorage.setItem(draftKey, JSON.stringify({ mode: draft.mode, text: input.value }));
    view.classList.toggle("private", !["do", "say"].includes(draft.mode));
    input.placeholder = acts ? table.game.lineHint() : t("Your words", "メッセージ");
    fill(faults);
    offer(acts && document.activeElement === input ? completions(table, input.value) : []);
  }

  function complete(line) {
    input.value = line;
    input.focus();
    typed();
    offer([]);
  }

  function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: offered.length - (at < 0 ? 0 : 1) }[event.key];
    // While an IME is converting, the arrows and Enter are its own.
    if (event.isComposing || !offered.length) return;
    if (step !== undefined) offer(offered, (at + step) % offered.length);
    else if (event.key === "Escape") offer([]);
    else if (["Enter", "Tab"].includes(event.key) && at >= 0) complete(offered[at].line);
    else return;
    event.preventDefault();
  }

  /** A line that was not understood is never posted unasked: it may name a secret. */
  function refusal(problem, text) {
    const way = (label, onclick) => button(label, onclick, { class: "small" });
    const reading = ({ actor, label, line, command }) =>
      way(line.startsWith("#") ? [table.piece(actor)?.name, label].join(" ") : line, () => send({ ...command, secret: command.secret || draft.mode === "secret" }));
    return [
      problemView(problem),
      h("div", { class: "chips" },
        problem.options?.map(reading),
        // An adjustment by dice is no command yet, so it is sent again as a line.
        problem.options?.length === 0 && problem.suggestions?.map((line) => way(line, () => send(...requestFor(draft.mode, line)))),
        problem.code === "unreadable_line" && draft.mode === "do" && way(t("Say it aloud", "そのまま発言する"), () => send({ type: "note", text })),
        way(t("Dismiss", "閉じる"), () => complete(input.value))),
    ];
  }

  async function send(body, route) {
    if (table.sending) return;
    const text = input.value;
    offer([]);
    const { problem } = await table.send(body, route);
    if (problem) return fill(faults, refusal(problem, text));
    if (input.value === text) input.value = "";
    typed();
  }

  function onsubmit(event) {
    event.preventDefault();
    if (input.value.trim()) send(...requestFor(draft.mode, input.value.trim()));
  }

  function draw() {
    view.hidden = !table.canAct;
    const now = modesOf(table);
    if (modes === JSON.stringify(now)) return;
    modes = JSON.stringify(now);
    // A whisper to somebody who has left must not turn into something that everybody hears.
    if (!now.some(([value]) => value === draft.mode)) now.push([draft.mode, "—"]);
    fill(mode, now.map(([value, label]) => h("option", { value, selected: value === draft.mode }, label)));
  }

  typed();
  return { view, draw };
}
