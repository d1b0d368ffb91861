// Which screen is shown. The fragment says: `#join=CODE` is an invitation, and `#seat=ID` a seat kept in this browser.

import { fill } from "../lib/dom.js";
import { language, setLanguage, t } from "../lib/language.js";
import { keptSeats } from "./link/seats.js";
import { closeDialogs } from "./parts/dialog.js";
import { ignoreSecondTaps } from "./parts/taps.js";
import { joinScreen } from "./screens/join.js";
import { lobbyScreen } from "./screens/lobby.js";
import { playScreen } from "./screens/play.js";

let shown = new AbortController();

function show() {
  shown.abort();
  shown = new AbortController();
  closeDialogs();
  document.documentElement.lang = language;
  document.title = t("Table · Saitei", "卓 · Saitei");
  const asked = new URLSearchParams(location.hash.slice(1));
  const seat = keptSeats().find((kept) => kept.seat === asked.get("seat"));
  const screen = asked.has("join") ? joinScreen(asked.get("join")) : seat ? playScreen(seat, shown.signal) : lobbyScreen();
  fill(document.getElementById("screen"), screen);
}

addEventListener("hashchange", show);
addEventListener("switchlanguage", () => {
  setLanguage(t("ja", "en"));
  show();
});
ignoreSecondTaps();
show();
