// The things done once an evening: the replay, the export, closing the table.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { forgetSeat } from "../link/seats.js";
import { button, languageButton } from "./controls.js";
import { askFirst, openDialog, tellRefusal } from "./dialog.js";

const KEEP_FILE_MS = 60_000;

/** A link cannot carry the token, so the file is fetched and then handed to the browser. */
async function download(table, tail, query, ending) {
  const { data } = tellRefusal(await table.call(tail, { query, asFile: true }));
  if (!data) return;
  const href = URL.createObjectURL(data);
  h("a", { href, download: `${table.session.name}${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

async function erase(table) {
  if (tellRefusal(await table.call("", { method: "DELETE" })).problem) return;
  forgetSeat(table.seat);
  location.hash = "";
}

function gmItems(table) {
  const [close, remove] = [t("Close the table", "卓を終了する"), t("Delete the table", "卓を削除する")];
  return [
    button(t("Download the replay with secrets", "リプレイを保存（秘密を含む）"), () => download(table, "/replay", { secrets: true }, "-gm.html")),
    button(t("Download the export", "卓のデータを保存（エクスポート）"), () => download(table, "/export", {}, ".json")),
    table.canAct && button(close, () =>
      askFirst(close, t("Nobody can play on. The log, the replay and the export stay.", "以後は誰も操作できません。ログ、リプレイ、エクスポートは残ります。"),
        async () => tellRefusal(await table.call("/close", { method: "POST" })))),
    button(remove, () => askFirst(remove, t("The table and its log are erased for everybody.", "卓とログが全員の分も消え、元に戻せません。"), () => erase(table))),
  ];
}

export const openMenu = (table) =>
  openDialog(t("Menu", "メニュー"), () =>
    h("div", { class: "menu" },
      languageButton(),
      button(t("Download the replay", "リプレイを保存"), () => download(table, "/replay", {}, ".html")),
      table.isGm && gmItems(table),
      h("a", { href: "#" }, t("All your tables", "卓の一覧へ"))));
