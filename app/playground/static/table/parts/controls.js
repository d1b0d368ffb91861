// The small controls that every screen shares.

import { fill, h } from "../../lib/dom.js";
import { clearMarks, mark } from "../../lib/fields.js";
import { t } from "../../lib/language.js";
import { inWords } from "../games/switches.js";

/** A button that is `aria-disabled` keeps the focus, and does nothing. */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", ...attributes, onclick: (event) => event.currentTarget.ariaDisabled !== "true" && onclick(event) }, label);

export const submitButton = (label) => h("button", { type: "submit", class: "primary" }, label);

/** `tone` is `good`, `bad`, `warn`, `info` or nothing. */
export const tag = (text, tone = "") => h("span", { class: `tag ${tone}` }, text);

export const labelled = (label, control) => h("label", { class: "labelled" }, h("span", {}, label), control);

export const tick = (label, checked, onchange) =>
  h("label", { class: "tick" }, h("input", { type: "checkbox", checked, onchange: ({ target }) => onchange(target.checked) }), label);

export const listed = (words) => words.filter(Boolean).join(t(", ", "、"));

export const seal = () => h("span", { class: "seal", lang: "ja", "aria-hidden": "true" }, "裁定");

export const languageButton = () =>
  button(t("日本語", "English"), () => dispatchEvent(new Event("switchlanguage")), { lang: t("ja", "en"), "data-key": "language" });

/** An error from the API, in words alone. The fields of `form` that it points at are marked and named. */
export function problemView({ detail, errors, violations }, form) {
  const error = ({ pointer, text }) => {
    const label = mark(form, pointer);
    return label && label !== pointer ? `${label}${t(": ", "：")}${text}` : text;
  };
  const lines = errors?.length ? errors.map(error) : violations?.length ? violations.map(({ text }) => text) : [detail];
  for (const input of form?.querySelectorAll("details [aria-invalid]") ?? []) input.closest("details").open = true;
  return h("div", { class: "problem", role: "alert" }, lines.map((line) => h("p", {}, inWords(line))));
}

/** A form that sends once at a time. `send` gives `{problem}` to have it shown above the `footer`. */
export function sendingForm(send, body, footer) {
  const faults = h("div");
  const form = h("form", { onsubmit }, body, h("div", { class: "footer" }, faults, footer));

  async function onsubmit(event) {
    event.preventDefault();
    if (form.ariaBusy === "true" || event.submitter?.ariaDisabled === "true") return;
    form.ariaBusy = "true";
    clearMarks(form);
    fill(faults);
    const answer = await send();
    form.ariaBusy = "false";
    if (answer?.problem) fill(faults, problemView(answer.problem, form));
  }

  return form;
}
