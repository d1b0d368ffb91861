// Form fields that stand for parts of a request. What was typed is kept in `values`, by the field's path in the body.
// Nothing is checked here: the API's own errors point back at the field.

import { h } from "./dom.js";
import { t } from "./language.js";

/** Full-width digits and minus signs count. Anything else is sent as typed, for the API to refuse. */
function toNumber(text) {
  const folded = text.normalize("NFKC").trim().replace(/^[−ー‐–]/, "-");
  if (folded === "") return undefined;
  return /^[+-]?\d+$/.test(folded) ? Number(folded) : folded;
}

const toNumbers = (text) => text.normalize("NFKC").split(/[\s,、]+/).filter(Boolean).map(toNumber);

const kind = (type, parse, attributes) => (path, english, japanese, options) =>
  ({ type, parse, attributes, path, label: [english, japanese], options });

export const count = kind("number", toNumber, { inputmode: "numeric" });
// Phones' number pads have no minus sign.
export const number = kind("number", toNumber);
export const numbers = kind("list", toNumbers);
export const text = kind("text", (typed) => typed.trim());
export const flag = kind("flag", (ticked) => ticked || undefined);
/** `options` is `{value: [english, japanese]}`. */
export const choice = kind("choice", (value) => value || undefined);

export function read(specs, values) {
  const body = {};
  for (const { path, parse } of specs) {
    const value = parse(values[path] ?? "");
    if (value === undefined) continue;
    const names = path.split("/");
    const last = names.pop();
    names.reduce((parent, name) => (parent[name] ??= {}), body)[last] = value;
  }
  return body;
}

function step(event) {
  const change = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  const value = toNumber(event.target.value) ?? 0;
  if (!change || event.isComposing || typeof value !== "number") return;
  event.preventDefault();
  event.target.value = value + change;
  event.target.dispatchEvent(new Event("input", { bubbles: true }));
}

function control({ type, path, options, attributes }, values) {
  if (type === "flag") return h("input", { type: "checkbox", checked: Boolean(values[path]) });
  if (type === "choice") {
    const option = ([value, label]) => h("option", { value, selected: value === values[path] }, t(...label));
    return h("select", {}, Object.entries(options).map(option));
  }
  const input = h("input", { type: "text", autocomplete: "off", spellcheck: "false", ...attributes });
  input.value = values[path] ?? "";
  if (type === "number") input.addEventListener("keydown", step);
  return input;
}

/** `at` is the JSON Pointer of the object that the fields make, and `owner` names it in errors. */
export function fields(specs, values, { at = "", owner = "" } = {}) {
  const field = (spec) => {
    const input = control(spec, values);
    const label = t(...spec.label);
    input.id = `field${at}/${spec.path}`;
    Object.assign(input.dataset, { key: input.id, pointer: `${at}/${spec.path}`, label: `${owner} ${label}`.trim() });
    input.addEventListener("input", () => (values[spec.path] = spec.type === "flag" ? input.checked : input.value));
    return h("div", { class: `field ${spec.type}` }, h("label", { for: input.id }, label), input);
  };
  return h("div", { class: "fields" }, specs.map(field));
}

export const form = (submit, ...children) =>
  h("form", { onsubmit: (event) => (event.preventDefault(), submit()) }, children);

export function clearMarks(root) {
  for (const input of root.querySelectorAll("[aria-invalid]")) input.removeAttribute("aria-invalid");
}

/** Mark the field that an error points at, and give its label. */
export function mark(root, pointer) {
  const inputs = [...(root?.querySelectorAll("[data-pointer]") ?? [])];
  const input =
    inputs.find((each) => `${pointer}/`.startsWith(`${each.dataset.pointer}/`)) ??
    inputs.find((each) => pointer && each.dataset.pointer.startsWith(`${pointer}/`));
  input?.setAttribute("aria-invalid", "true");
  return input?.dataset.label ?? pointer;
}
