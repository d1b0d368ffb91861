// The control for each kind of slot. It writes straight into a copy of the option's command.

import { h } from "../../lib/dom.js";
import { number } from "../../lib/fields.js";
import { t } from "../../lib/language.js";
import { button, labelled, tick } from "./controls.js";

const MOST_CHIPS = 8;
const toNumber = number().parse;

const keysOf = (pointer) => pointer.split("/").slice(1).map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));

export const valueAt = (command, pointer) => keysOf(pointer).reduce((node, key) => node?.[key], command);

function setValue(command, pointer, value) {
  const keys = keysOf(pointer);
  const last = keys.pop();
  keys.reduce((node, key) => (node[key] ??= {}), command)[last] = value;
}

/** A command and a choice may spell one object differently: either may leave out what is at its default. */
function same(a, b) {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return (a ?? null) === (b ?? null);
  if (Array.isArray(a) && a.length !== b.length) return false;
  return Object.keys(a).every((key) => !(key in b) || same(a[key], b[key]));
}

export const chosen = (slot, value) =>
  (slot.kind === "many" ? (value ?? []) : [value]).map((one) => slot.choices.find((choice) => same(choice.value, one))).filter(Boolean);

function chips(slot, value, set) {
  let picked = chosen(slot, value);
  const single = slot.kind === "one" || (slot.max === 1 && slot.min === 1);

  function toggle(choice, on) {
    // The order of picking is kept, as some lists are an order. At the limit, the oldest pick gives way.
    picked = on ? [...picked, choice].slice(single ? -1 : -(slot.max ?? Infinity)) : picked.filter((one) => one !== choice);
    slot.choices.forEach((one, index) => (inputs[index].checked = picked.includes(one)));
    set(slot.kind === "many" ? picked.map((one) => one.value) : choice.value);
  }

  const inputs = slot.choices.map((choice) =>
    h("input", { type: single ? "radio" : "checkbox", name: slot.pointer, checked: picked.includes(choice), onchange: ({ target }) => toggle(choice, target.checked) }));
  return h("fieldset", {},
    h("legend", {}, slot.label),
    h("div", { class: "chips" }, slot.choices.map((choice, index) => h("label", { class: "chip" }, inputs[index], choice.label))));
}

function menu(slot, value, set) {
  const [picked] = chosen(slot, value);
  const onchange = ({ target }) => set(target.value === "" ? value : slot.choices[target.value].value);
  return labelled(slot.label,
    h("select", { onchange },
      !picked && h("option", { value: "" }, "—"),
      slot.choices.map((choice, index) => h("option", { value: index, selected: choice === picked }, choice.label))));
}

function stepper({ label, min, max, pointer }, value, set) {
  const blank = value == null ? null : 0;
  const input = h("input", {
    type: "text", inputmode: min !== null && min >= 0 && "numeric", autocomplete: "off", value, "aria-label": label,
    "data-pointer": pointer, "data-label": label,
    onfocus: () => input.select(),
    oninput: () => set(toNumber(input.value) ?? blank),
  });
  const step = (by) => () => {
    input.value = Math.min(max ?? Infinity, Math.max(min ?? -Infinity, (Number(toNumber(input.value)) || 0) + by));
    set(Number(input.value));
  };
  const stepButton = (sign, by, name) => button(sign, step(by), { "aria-label": name, "data-repeats": true });
  return h("div", { class: "stepper" },
    h("span", { "aria-hidden": "true" }, label),
    stepButton("−", -1, t(`Lower ${label}`, `${label}を減らす`)), input, stepButton("＋", 1, t(`Raise ${label}`, `${label}を増やす`)));
}

export function slotView(slot, command, onChange) {
  const value = valueAt(command, slot.pointer);
  const set = (changed) => (setValue(command, slot.pointer, changed), onChange());
  if (slot.kind === "integer") return stepper(slot, value, set);
  if (slot.kind === "boolean") return tick(slot.label, Boolean(value), set);
  if (slot.kind === "text") return labelled(slot.label, h("input", { type: "text", value, autocomplete: "off", oninput: ({ target }) => set(target.value || null) }));
  // A slot that starts unset needs a way back to that, which a radio button lacks.
  const asMenu = slot.kind === "one" && (slot.choices.length > MOST_CHIPS || !chosen(slot, value).length);
  return asMenu ? menu(slot, value, set) : chips(slot, value, set);
}
