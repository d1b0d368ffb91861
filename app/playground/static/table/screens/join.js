// Following an invitation: a name, and then a seat.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { write } from "../link/calls.js";
import { addressOf, keepSeat, keptSeats } from "../link/seats.js";
import { labelled, sendingForm, submitButton } from "../parts/controls.js";
import { frontScreen, panel } from "./front.js";
import { seatList } from "./lobby.js";

export function joinScreen(code) {
  const label = t("Your name", "あなたの名前");
  const name = h("input", { type: "text", required: true, autocomplete: "nickname", "data-pointer": "/name", "data-label": label });

  async function join() {
    const { data, problem } = await write({ path: "invitations/redeem", body: { code, name: name.value.trim() } });
    if (problem?.status === 401) {
      return { problem: { detail: t("This invitation no longer holds. Ask the GM for a new link.", "この招待は使えません。GMに新しいリンクをもらってください。") } };
    }
    if (problem) return { problem };
    keepSeat({ ...data, name: name.value.trim(), code });
    // The code leaves the address bar and the history.
    location.replace(addressOf(data));
  }

  // People come back to a table by the link that they were sent.
  const earlier = keptSeats().filter((seat) => seat.code === code);
  return frontScreen("join", t("You are invited", "卓に招待されました"), t("Give a name and take your seat.", "名前を入れて、席に着きましょう。"),
    earlier.length > 0 && panel(t("Back to your seat", "自分の席に戻る"), seatList(earlier)),
    panel(earlier.length ? t("Join as somebody else", "別の人として参加") : t("Join the table", "卓に参加"),
      sendingForm(join, labelled(label, name), submitButton(t("Join", "参加する")))));
}
