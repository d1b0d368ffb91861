// Forms for set-up commands, from a list of sections. Nothing is checked here: the API's errors point back at the fields.

import { disclosure, fill, h } from "../../lib/dom.js";
import { choice, fields, read, text } from "../../lib/fields.js";
import { t } from "../../lib/language.js";
import { button } from "./controls.js";

/** The games' terms are written for the middle of a sentence. */
const capital = (label) => label[0].toUpperCase() + label.slice(1);

/** A field whose label is already in the page's language. */
export const field = (kind, path, label, options) => kind(path, capital(label), label, options);

/** A text that is left out when it is blank. */
export const words = (path, label) => ({ ...field(text, path, label), parse: (typed) => typed.trim() || undefined });

/** `labels` is `{value: label}`. The first is chosen until the user says otherwise. */
export function oneOf(path, label, labels, convert = (value) => value) {
  const options = Object.fromEntries(Object.entries(labels).map(([value, word]) => [value, [word, word]]));
  const parse = (value) => ((value ||= Object.keys(labels)[0]) ? convert(value) : undefined);
  return { ...field(choice, path, label, options), parse };
}

/** Several names in one field. `shape` makes each into what the API takes. */
export const names = (path, label, shape = (name) => name) =>
  ({ ...words(path, label), parse: (typed) => typed.split(/[,、，]/).map((name) => name.trim()).filter(Boolean).map(shape) });

export const termsOf = (table, values, prefix) => Object.fromEntries(values.map((value) => [value, table.term(value, prefix)]));

function put(body, path, value) {
  const names = path.split("/");
  const last = names.pop();
  names.reduce((parent, name) => (parent[name] ??= {}), body)[last] = value;
}

/** A section that holds a list, with a box of fields for each item. */
function rowsView({ title, path, fields: specs, rare }, rows) {
  const box = h("div", { class: "rows" });

  function row(values, index) {
    const place = { at: `/${path}/${index}`, owner: `${title} ${index + 1}` };
    return h("fieldset", { class: "row" },
      h("legend", {}, place.owner),
      fields(specs, values, place),
      rare && disclosure(place.at, t("More", "その他の項目"), fields(rare, values, place)),
      button(t("Remove", "削除"), () => (rows.splice(index, 1), draw()), { class: "quiet" }));
  }

  function add() {
    rows.push({});
    draw();
    box.querySelector(".row:last-of-type input").focus();
  }

  const draw = () => fill(box, rows.map(row), button(t(`Add: ${title}`, `${title}を追加`), add, { class: "add", "data-key": `${path}/add` }));
  draw();
  return box;
}

/**
 * A section is `{fields, title?, folded?}`, or `{fields, rare?, title, path, rows}` for a list that starts with those rows.
 * `rare` fields are folded away in each row.
 * Gives the `view`, and `body()` for what has been typed.
 */
export function formOf(sections, initial = {}) {
  const values = { ...initial };
  const lists = new Map(sections.filter(({ rows }) => rows).map((section) => [section, structuredClone(section.rows)]));

  function sectionView(section) {
    const { title, folded } = section;
    const inside = section.rows ? rowsView(section, lists.get(section)) : fields(section.fields, values, { owner: title });
    if (folded) return disclosure(title, title, inside);
    return title && !section.rows ? h("fieldset", {}, h("legend", {}, title), inside) : inside;
  }

  function body() {
    const whole = read(sections.flatMap((section) => (section.rows ? [] : section.fields)), values);
    for (const [section, rows] of lists) put(whole, section.path, rows.map((row) => read([...section.fields, ...(section.rare ?? [])], row)));
    return whole;
  }

  return { view: h("div", { class: "stack" }, sections.map(sectionView)), body };
}
