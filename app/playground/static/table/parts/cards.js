// A character or team as a card, and its whole sheet in a dialog. Each game says what goes on them.

import { fill, h, hint } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { button, labelled, tag } from "./controls.js";
import { openDialog, tellRefusal } from "./dialog.js";
import { smallMoves } from "./moves.js";
import { awaited } from "./turn.js";

/** `full` is where the bar ends, for a gauge that has no maximum of its own. */
function gauge({ label, value, max, full = max, unit = "", tone = "" }) {
  const bar = h("i");
  bar.style.width = `${100 * Math.min(1, Math.max(0, value / full || 0))}%`;
  return h("div", { class: `gauge ${tone}` },
    h("dt", {}, label),
    h("dd", {}, h("b", {}, value, unit), max != null && h("small", {}, `/${max}`), full != null && h("span", { class: "bar" }, bar)));
}

/** A lasting effect, with how long it stays and whether the table knows of it. */
export const lastingTag = ({ name, unseen }, span, tone = "info") =>
  tag([name, span && h("small", {}, ` ${span}`), unseen && h("small", {}, t(" (secret)", "（秘密）"))], tone);

function figures(table, piece) {
  const gauges = table.game.gauges(piece, table).filter((one) => one && one.value != null);
  const tags = [
    piece.offstage ? tag(t("Off stage", "舞台裏"), "warn") : piece.unseen && tag(t("Unseen", "未公開"), "warn"),
    table.game.tags(piece, table),
  ].flat(Infinity).filter(Boolean);
  return [gauges.length > 0 && h("dl", { class: "gauges" }, gauges.map(gauge)), tags.length > 0 && h("div", { class: "tags" }, tags)];
}

export function cardView(table, piece, where) {
  const player = table.sitter(piece.seat);
  const enemy = piece.side === "enemy" && (piece.revealed ? t("Enemy, revealed", "敵・データ公開") : t("Enemy, hidden", "敵・データ非公開"));
  const kinds = [piece.side, awaited(table).includes(piece.id) && "awaited", piece.offstage && "offstage"];
  return h("article", { class: `card ${kinds.filter(Boolean).join(" ")}`, "aria-label": piece.name },
    h("div", { class: "title" },
      h("h3", {}, button(piece.name, () => openSheet(table, piece.id), { class: "cover", "data-key": `${where}/${piece.id}` })),
      h("small", {}, piece.seat === table.session.seat ? t("You", "あなた") : (player?.name ?? enemy))),
    figures(table, piece));
}

/** The GM's choice of who plays a character. */
export function seatPicker(table, piece, label = t("Played by", "担当")) {
  const seats = table.roster.filter(({ role }) => role === "player");
  const onchange = async ({ target }) => tellRefusal(await table.send({ type: "assign", actor: piece.id, seat: target.value || null }));
  return labelled(label,
    h("select", { onchange, "data-key": `seat/${piece.id}` },
      h("option", { value: "" }, "GM"),
      seats.map(({ id, name }) => h("option", { value: id, selected: id === piece.seat }, name))));
}

function openSheet(table, id) {
  if (table.isGm) table.loadRoster();
  openDialog(table.piece(id).name, ({ close, signal }) => {
    const box = h("div", { class: "stack" });
    const draw = () => {
      const piece = table.piece(id);
      if (!piece) return close();
      const running = table.options.filter((option) => option.actor === id && option.group === "gm");
      fill(box,
        figures(table, piece),
        table.isGm && table.canAct && [smallMoves(table, running), seatPicker(table, piece)],
        table.game.sheet(piece, table) ?? hint(t("Its numbers are hidden.", "データは公開されていません。")));
    };
    table.onChange(draw, signal);
    draw();
    return box;
  }, "wide");
}

/** A titled list on a sheet. Each item is `[name, ...notes]`. */
export const entries = (title, items) =>
  items.length > 0 && h("section", { class: "entries" },
    h("h3", {}, title),
    h("ul", {}, items.map(([name, ...notes]) => h("li", {}, h("b", {}, name), " ", h("span", {}, notes.filter(Boolean).join(" · "))))));
