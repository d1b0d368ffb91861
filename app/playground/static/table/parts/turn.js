// Where play stands, and who it waits for.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { listed } from "./controls.js";

const ENDINGS = {
  closed: ["This table is closed", "この卓は終了しました"],
  deleted: ["This table was deleted", "この卓は削除されました"],
  revoked: ["This seat is gone", "この席はなくなりました"],
};

export const endingOf = (table) => t(...ENDINGS[table.status]);

/** What play is ready for, where no decision says so: `{type, text}`, with the type of the GM's command, or null at the very end. */
export const cueOf = (table) => table.game.cue?.(table.state) || null;

/** The cue for a battle whose enemies are all down. Whether it does end is the GM's call. */
export const victory = (enemies, isDown) =>
  enemies.length > 0 && enemies.every(isDown) && { type: "end_battle", text: t("Every enemy is down", "敵は全員倒れました") };

/** Whether the GM could make this decision now, but would cut the players short. */
export const isEarly = (table, decision) => Boolean(table.game.isEarly?.(decision, table.state));

/** The ids of those who must decide, or else of whoever has the turn. Null is the GM. */
export function awaited(table) {
  if (cueOf(table)) return [null];
  const deciding = table.state.awaiting.filter((decision) => !isEarly(table, decision)).map(({ actor }) => actor);
  return deciding.length ? [...new Set(deciding)] : [table.game.active(table.state)].filter(Boolean);
}

export const isMyTurn = (table) => table.canAct && awaited(table).some((id) => table.plays(table.piece(id)));

function headline(table) {
  if (table.isOver) return endingOf(table);
  const nameOf = (id) => (id === null ? "GM" : (table.piece(id)?.name ?? t("somebody", "何者か")));
  const ids = awaited(table);
  const cue = cueOf(table);
  if (cue) return table.isGm || !cue.type ? cue.text : t(`${cue.text}: waiting for the GM`, `${cue.text}。GMを待っています`);
  if (isMyTurn(table)) {
    const names = listed(ids.filter((id) => table.plays(table.piece(id))).map(nameOf));
    return t(`Your move: ${names}`, `あなたの番です：${names}`);
  }
  if (ids.length) return t(`Waiting for ${listed(ids.map(nameOf))}`, `${listed(ids.map(nameOf))}を待っています`);
  return table.isGm ? t("The table is yours", "GMの進行です") : t("The GM has the table", "GMが進行中です");
}

export const turnView = (table) =>
  h("div", { class: `turn ${isMyTurn(table) ? "mine" : ""}` },
    h("p", {}, table.game.standing(table).filter(Boolean).join(" · ")),
    h("h2", {}, headline(table)));

/** The order of play. Each place is `{id, done?, note?}`. */
export function orderView(table, places) {
  const active = table.game.active(table.state);
  const place = ({ id, done, note }) =>
    h("li", { class: `${table.piece(id)?.side ?? ""} ${done ? "done" : ""}`, "aria-current": id === active && "step" },
      table.piece(id)?.name ?? "？", note != null && h("small", {}, ` ${note}`), done && h("span", { class: "unseen" }, t(" (has acted)", "（行動済み）")));
  return places.length > 0 && h("ol", { class: "order", "aria-label": t("Order of play", "行動順") }, places.map(place));
}
