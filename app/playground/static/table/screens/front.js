// The frame of the screens that come before a table.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { languageButton, seal } from "../parts/controls.js";

export const frontScreen = (kind, title, lead, ...content) =>
  h("div", { class: `front ${kind}` },
    h("header", {}, seal(), h("b", {}, "Saitei"), h("a", { href: "./" }, t("Playground", "プレイグラウンド")), languageButton()),
    h("main", {}, h("h1", {}, title), h("p", { class: "lead" }, lead), content));

export const panel = (title, ...content) => h("section", { class: "panel", "aria-label": title }, h("h2", {}, title), content);
