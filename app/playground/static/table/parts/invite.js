// Inviting people with a link or a QR code, and who has come.

import { fill, h, hint, svg } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { call } from "../link/calls.js";
import { keepSeat } from "../link/seats.js";
import { seatPicker } from "./cards.js";
import { button, labelled, listed, problemView, tick } from "./controls.js";
import { askFirst, openDialog, tellRefusal } from "./dialog.js";

const USES = 12;
const ROSTER_POLL_MS = 2000;
const LOOPBACK = /^(localhost|.*\.localhost|127\..*|\[::1\]|0\.0\.0\.0)$/;

function qrView(rows) {
  const size = rows.length + 8;
  const dark = rows.flatMap((row, y) => [...row].map((module, x) => (module === "1" ? `M${x + 4} ${y + 4}h1v1h-1z` : "")));
  return svg("svg", { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("QR code of the link", "招待リンクのQRコード") },
    svg("path", { d: dark.join("") }));
}

/** The server shows a code only once, so the one that still holds is kept with the seat. */
async function invitationFor(table, role) {
  const kept = table.seat.invitations?.[role];
  const open = await table.call("/invitations");
  if (open.problem) return open;
  if (open.data.items.some(({ id }) => id === kept?.id)) return { data: kept };
  const issued = await table.call("/invitations", { body: { role, uses: USES } });
  if (issued.data) keepSeat(Object.assign(table.seat, { invitations: { ...table.seat.invitations, [role]: issued.data } }));
  return issued;
}

function loopbackHelp(onAddress) {
  const input = h("input", { type: "text", inputmode: "url", placeholder: "192.168.1.20", value: localStorage.getItem("saitei.address"), onchange });

  function onchange() {
    localStorage.setItem("saitei.address", input.value.normalize("NFKC").trim());
    onAddress();
  }

  return h("div", { class: "notice" },
    h("b", {}, t("Phones cannot reach this address", "このアドレスにはスマートフォンから接続できません")),
    h("p", {}, t("To let in phones on your Wi-Fi, start the server with ", "同じWi-Fiのスマートフォンを招くには、サーバーを "),
      h("code", {}, "saitei serve --host 0.0.0.0"),
      t(" and enter this computer's address on that network.", " で起動し、このPCのアドレスを入力してください。")),
    labelled(t("This computer's address", "このPCのアドレス"), input));
}

function linkTo(code) {
  const url = new URL(`${location.pathname}#join=${code}`, location.origin);
  const address = LOOPBACK.test(url.hostname) && localStorage.getItem("saitei.address");
  if (address) url.host = address.replace(/^https?:\/\//, "");
  return url.href;
}

function linkPart(table) {
  const [qr, faults] = [h("div", { class: "qr-box" }), h("div")];
  const link = h("input", { type: "text", readonly: true, onfocus: () => link.select() });
  const copy = button(t("Copy the link", "リンクをコピー"), copyLink, { class: "primary" });
  let [role, invitation] = ["player", null];

  async function copyLink() {
    link.select();
    // Browsers keep the clipboard from pages served over plain HTTP.
    const copied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
    copy.textContent = copied ? t("Copied", "コピーしました") : t("Selected: copy it now", "選択しました。コピーしてください");
  }

  async function show() {
    const asked = role;
    const { data, problem } = await invitationFor(table, asked);
    const code = data && (await call({ path: "qr-codes", body: { text: linkTo(data.code) } }));
    if (asked !== role) return;
    invitation = data;
    link.value = data ? linkTo(data.code) : "";
    fill(faults, (problem ?? code.problem) && problemView(problem ?? code.problem));
    fill(qr, code?.data && qrView(code.data.rows));
  }

  async function renew() {
    if (invitation) tellRefusal(await table.call(`/invitations/${invitation.id}`, { method: "DELETE" }));
    show();
  }

  show();
  return [
    h("div", { class: "invitation" }, qr,
      h("div", { class: "stack" },
        labelled(t("Invitation link", "招待リンク"), link), copy,
        hint(t(`Up to ${USES} people can join with it, for a day.`, `このリンクで${USES}人まで、1日のあいだ参加できます。`)),
        tick(t("Invite spectators instead", "見学者として招く"), false, (on) => ((role = on ? "spectator" : "player"), show())),
        button(t("Revoke it and make another", "無効にして作り直す"), renew, { class: "quiet" }))),
    faults,
    LOOPBACK.test(location.hostname) && loopbackHelp(show),
  ];
}

function peopleView(table) {
  const remove = (seat) =>
    askFirst(t(`Remove ${seat.name}`, `${seat.name}を退席させる`),
      t("They lose their seat at once, and you play their characters.", "席はすぐになくなり、そのキャラクターはGMが担当します。"),
      async () => (tellRefusal(await table.call(`/seats/${seat.id}`, { method: "DELETE" })), table.loadRoster()));
  const person = (seat) =>
    h("li", {},
      h("b", {}, seat.name), " ",
      h("span", {}, seat.role === "spectator" ? t("Spectator", "見学") : listed(table.cast.filter((piece) => piece.seat === seat.id).map(({ name }) => name))),
      button(t("Remove", "退席"), () => remove(seat), { class: "quiet", "data-key": `remove/${seat.id}` }));
  const guests = table.roster.filter(({ role }) => role !== "gm");
  return [
    h("h3", {}, t("At the table", "参加者")),
    guests.length ? h("ul", {}, guests.map(person)) : hint(t("Nobody has joined yet.", "まだ誰も参加していません。")),
    guests.length > 0 && h("div", { class: "fields" }, table.cast.filter(({ side }) => side !== "enemy").map((piece) =>
      seatPicker(table, piece, t(`Who plays ${piece.name}`, `${piece.name}の担当`)))),
  ];
}

export const openInvite = (table) =>
  openDialog(t("Invite", "招待"), ({ signal }) => {
    const people = h("section", { class: "entries people" }, peopleView(table));
    // Joining is no event, so the stream does not tell of it.
    const timer = setInterval(() => table.loadRoster(), ROSTER_POLL_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    table.onChange(() => fill(people, peopleView(table)), signal);
    return h("div", { class: "stack" }, linkPart(table), people);
  }, "wide");
