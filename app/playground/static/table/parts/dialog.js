// Dialogs: a sheet from the bottom on a phone, a box in the middle on a desktop.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { button, problemView } from "./controls.js";

/** `content({close, signal})` builds the inside. `signal` aborts when it closes. */
export function openDialog(title, content, kind = "") {
  const open = new AbortController();
  const opener = document.activeElement?.dataset.key;
  const dialog = h("dialog", { class: kind, "aria-label": title, onclose: close });

  function close() {
    if (open.signal.aborted) return;
    open.abort();
    dialog.close();
    dialog.remove();
    // The button that opened it may have been drawn afresh since.
    if (document.activeElement !== document.body) return;
    (document.querySelector(`[data-key="${CSS.escape(opener ?? "")}"]`) ?? document.getElementById("moves"))?.focus({ preventScroll: true });
  }

  dialog.append(
    h("div", { class: "heading" }, h("h2", {}, title), button("×", close, { class: "quiet close", "aria-label": t("Close", "閉じる") })),
    h("div", { class: "content" }, content({ close, signal: open.signal })));
  document.body.append(dialog);
  dialog.showModal();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** For a call made by a plain button, which has no form to show its refusal in. */
export function tellRefusal(answer) {
  if (answer.problem) openDialog(t("That was not done", "実行できませんでした"), () => problemView(answer.problem));
  return answer;
}

/** Ask before something that undo cannot take back. */
export const askFirst = (title, warning, act) =>
  openDialog(title, ({ close }) => [
    h("p", {}, warning),
    h("div", { class: "footer" }, button(title, () => (close(), act()), { class: "danger" })),
  ]);
