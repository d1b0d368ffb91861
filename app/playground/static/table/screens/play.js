// The table itself: three panes side by side on a desktop, and three tabs on a phone.

import { announce, fill, h } from "../../lib/dom.js";
import { GAMES as TITLES, t } from "../../lib/language.js";
import { keepSeat } from "../link/seats.js";
import { Table } from "../link/table.js";
import { addButtons } from "../parts/adding.js";
import { cardView } from "../parts/cards.js";
import { chatPart } from "../parts/chat.js";
import { button, seal } from "../parts/controls.js";
import { openInvite } from "../parts/invite.js";
import { latestPart, logPart } from "../parts/log.js";
import { openMenu } from "../parts/menu.js";
import { actors, movesView } from "../parts/moves.js";
import { awaited, endingOf, isMyTurn, turnView } from "../parts/turn.js";
import { frontScreen } from "./front.js";

const TABS = { play: ["Play", "手番"], board: ["Table", "盤面"], log: ["Log", "ログ"] };

function headerView(table) {
  const { name, seat } = table.session;
  const connection = { connecting: t("Connecting…", "接続中…"), reconnecting: t("Reconnecting…", "再接続中…") }[table.status];
  return [
    seal(),
    h("div", { class: "naming" },
      h("h1", {}, name),
      h("small", { class: connection && "trouble" }, connection ?? `${t(...TITLES[table.seat.game])} · ${table.sitter(seat)?.name ?? ""}`)),
    table.isGm && table.canAct && button(t("Invite", "招待"), () => openInvite(table), { class: table.roster.length === 1 && "primary", "data-key": "invite" }),
    button(t("Menu", "メニュー"), () => openMenu(table), { "data-key": "menu" }),
  ];
}

function boardView(table) {
  const [offstage, onstage] = [true, false].map((wanted) => table.cast.filter((piece) => piece.offstage === wanted));
  const cards = (title, pieces) => pieces.length > 0 && [h("h2", {}, title), pieces.map((piece) => cardView(table, piece, "board"))];
  const adding = addButtons(table);
  return [
    cards(table.game.castTitle(), onstage),
    cards(t("Off stage", "舞台裏"), offstage),
    table.game.extras?.(table),
    adding && [h("h2", {}, t("Add", "追加")), adding],
  ];
}

/** Build the screen once the session has loaded, and give the function that keeps it current. */
function seated(table, root) {
  const [chat, log, latest] = [chatPart(table), logPart(table), latestPart(table)];
  const [header, tabs] = [h("header"), h("nav", { "aria-label": t("Views", "表示の切り替え") })];
  const [turn, overview, own] = ["", "overview", "own-card"].map((kind) => h("div", { class: kind }));
  const moves = h("div", { id: "moves", tabindex: -1 });
  const play = h("section", { class: "pane play", tabindex: 0, "aria-label": t(...TABS.play) }, turn, overview, own, latest.view, moves);
  const board = h("section", { class: "pane board", tabindex: 0, "aria-label": t(...TABS.board) });
  let [picked, waitingFor] = [null, ""];

  const show = (tab) => ((root.dataset.tab = tab), draw());
  const pick = (id) => ((picked = id), draw());
  const tabButton = ([id, label]) =>
    button([t(...label), id === "play" && isMyTurn(table) && h("i", { class: "dot" })], () => show(id), { "aria-pressed": String(root.dataset.tab === id), "data-key": `tab/${id}` });

  function draw() {
    // When play moves on, so does the character whose moves are shown.
    if (waitingFor !== (waitingFor = JSON.stringify(awaited(table)))) [picked, play.scrollTop] = [null, 0];
    const hadFocus = moves.contains(document.activeElement);
    const mine = table.isGm ? null : actors(table, picked).current ?? table.cast.find(table.plays);
    document.title = `${isMyTurn(table) ? "● " : ""}${table.session.name} · Saitei`;
    Object.assign(root.dataset, { status: table.status, version: table.session.version, busy: table.busy });
    fill(header, headerView(table));
    fill(turn, turnView(table));
    fill(overview, table.game.overview(table));
    fill(own, mine && cardView(table, mine, "own"));
    fill(moves, movesView(table, picked, pick));
    fill(board, boardView(table));
    fill(tabs, Object.entries(TABS).map(tabButton));
    for (const part of [chat, log, latest]) part.draw();
    if (hadFocus && !moves.contains(document.activeElement)) moves.focus({ preventScroll: true });
  }

  keepSeat(Object.assign(table.seat, { title: table.session.name }));
  root.className = "table";
  root.dataset.tab = "play";
  fill(root, header, h("main", {}, board, play, log.view, chat.view), tabs);
  return draw;
}

function waitingView(table) {
  const lead = table.isOver
    ? t("The table was deleted, or the GM removed the seat. Ask for a new invitation.", "卓が削除されたか、GMが席を外しました。新しい招待をもらってください。")
    : table.status === "reconnecting" && t("The server does not answer. Trying again.", "サーバーから応答がありません。再接続しています。");
  return frontScreen("", table.isOver ? endingOf(table) : t("Taking your seat…", "着席しています…"), lead, h("a", { href: "#" }, t("All your tables", "卓の一覧へ")));
}

/** Redrawing between a press and its release would swallow the tap, so it waits for the release. */
function betweenPresses(draw, signal) {
  let [pressed, due] = [false, false];
  const release = () => setTimeout(() => ((pressed = false), due && run()));
  const run = () => ((due = pressed), pressed || draw());
  addEventListener("pointerdown", ({ target }) => (pressed = Boolean(target.closest("button, summary"))), { signal });
  for (const name of ["pointerup", "pointercancel", "contextmenu", "blur"]) addEventListener(name, release, { signal });
  return run;
}

export function playScreen(seat, signal) {
  const table = new Table(seat, signal);
  const root = h("div", {}, waitingView(table));
  let draw;
  table.onChange(betweenPresses(() => (table.session ? (draw ??= seated(table, root))() : fill(root, waitingView(table))), signal));
  table.addEventListener("event", ({ detail }) => detail.summary && announce(detail.summary), { signal });
  return root;
}
