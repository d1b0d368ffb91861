// A character's effects to tick, and the combos that its sheet keeps.

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { unreadFields } from "./mending.js";
import { effectWords, isUnread, readingTag, term } from "./words.js";

export function effectsView({ character, imported, ticked }, tick) {
  const effectView = (effect, index) => {
    const unread = unreadFields(imported, "effect", effect.name);
    const known = (field) => (unread.includes(field) ? "?" : effect[field]);
    const reading = imported?.readings.find(({ name }) => name === effect.name);
    const onchange = ({ target }) => tick(index, target.checked);
    return h("label", { class: "effect" },
      h("input", { type: "checkbox", checked: ticked.includes(index), "data-key": `effect/${index}`, onchange }),
      h("span", {},
        h("b", {}, effect.name), " ",
        h("span", { class: "level" }, `Lv${known("level")}`), " ",
        effect.min_encroachment > 0 && h("span", { class: "tag" }, `${effect.min_encroachment}%`), " ",
        isUnread(reading) && readingTag(reading),
        h("small", {}, effectWords(effect))),
      h("span", { class: "cost" }, h("span", { class: "unseen" }, `${term("cost")} `), known("cost")));
  };
  return h("fieldset", { class: "effects" },
    h("legend", {}, t("Effects", "エフェクト"), h("span", { "aria-hidden": "true" }, term("cost"))),
    character.effects.map(effectView));
}

export function savedView({ character, saved }, take) {
  const button = (combo, index) =>
    h("button", { type: "button", "data-key": `saved/${index}`, "aria-pressed": String(combo === saved), onclick: () => take(combo) }, combo.name);
  return character.combos?.length > 0 &&
    h("fieldset", { class: "effects" },
      h("legend", {}, t("The sheet's combos", "シートのコンボ")),
      h("div", { class: "saved" }, character.combos.map(button)));
}
