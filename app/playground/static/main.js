// The shell: the header, the language and which panel is shown. Panels keep their own state between renderings and reloads.

import { fill, h } from "./lib/dom.js";
import { language, setLanguage, t } from "./lib/language.js";
import * as check from "./panels/check.js";
import * as combo from "./panels/combo.js";
import * as race from "./panels/race.js";

const PANELS = new Map(Object.entries({ combo, check, race }));
const main = document.querySelector("main");
let shown = new AbortController();

const tableUrl = () => `table?lang=${language}`;

function switchLanguage() {
  setLanguage(t("ja", "en"));
  show();
}

function header(current) {
  const link = ([id, panel]) =>
    h("a", { href: `#${id}`, "data-key": id, "aria-current": panel === current && "page" }, panel.tab());
  return [
    h("div", { class: "brand" },
      h("span", { class: "seal", lang: "ja", "aria-hidden": "true" }, "裁定"),
      h("span", {}, h("b", {}, "Saitei"), h("small", {}, t("A referee for tabletop RPGs", "TRPGのルール裁定API")))),
    h("nav", { "aria-label": t("Panels", "パネル") }, [...PANELS].map(link),
      h("a", { href: tableUrl(), class: "onward" }, t("Play at a table", "卓で遊ぶ"))),
    h("div", { class: "tools" },
      h("a", { href: "docs" }, t("API docs", "APIドキュメント")),
      h("button", { type: "button", lang: t("ja", "en"), "data-key": "language", onclick: switchLanguage },
        t("日本語", "English"))),
  ];
}

function show() {
  // Sessions are played at the table, and links to `#session` lead there.
  if (location.hash === "#session") return location.replace(tableUrl());
  const panel = PANELS.get(location.hash.slice(1)) ?? combo;
  shown.abort();
  shown = new AbortController();
  document.documentElement.lang = language;
  document.title = `${panel.title()} · Saitei`;
  fill(document.querySelector("header"), header(panel));
  fill(main, h("div", { class: "intro" }, h("h1", {}, panel.title()), h("p", {}, panel.lead())), panel.render(shown.signal));
}

// Not `hashchange`, which stays silent between entries whose `?lang=` differs. The chosen language outlasts Back.
addEventListener("popstate", () => {
  setLanguage(language);
  show();
  main.focus({ preventScroll: true });
});
show();
