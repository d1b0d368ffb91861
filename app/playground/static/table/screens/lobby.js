// Opening a table, and going back to one.

import { disclosure, fill, h } from "../../lib/dom.js";
import { GAMES as TITLES, t } from "../../lib/language.js";
import { GAMES } from "../games/index.js";
import { write } from "../link/calls.js";
import { sampleCast, sendAll } from "../link/samples.js";
import { addressOf, forgetSeat, keepSeat, keptSeats } from "../link/seats.js";
import { button, labelled, sendingForm, submitButton, tick } from "../parts/controls.js";
import { askFirst } from "../parts/dialog.js";
import { formOf, oneOf } from "../parts/forms.js";
import { frontScreen, panel } from "./front.js";

const LEAVES = {
  add_character: ["Players may bring their own characters", "プレイヤーは自分のキャラクターを持ち込める"],
  take_character: ["Players may take a free character", "プレイヤーは空いているキャラクターを選べる"],
  adjust: ["Players may adjust their own numbers", "プレイヤーは自分の数値を増減できる"],
};

/** Kept outside the screen, so that a change of language does not lose it. */
const draft = { game: "dx3", name: "", sample: true, leaves: new Set(Object.keys(LEAVES)), key: "" };

export function seatList(seats) {
  const forget = (seat, item) =>
    askFirst(t("Forget this seat", "この席を忘れる"),
      t("This browser can then never return to it. The table itself stays.", "このブラウザからは戻れなくなります。卓そのものは残ります。"),
      () => (forgetSeat(seat), item.remove()));
  return h("ul", { class: "seats" }, seats.map((seat) => {
    const item = h("li", {},
      h("a", { href: addressOf(seat) }, h("b", {}, seat.title ?? t("A table", "卓")), " ", h("small", {}, `${t(...TITLES[seat.game])} · ${seat.name}`)),
      button(t("Forget", "忘れる"), () => forget(seat, item), { class: "quiet" }));
    return item;
  }));
}

/** An operator may keep the opening of tables behind a key. Its field appears once the server asks. */
function keyField() {
  const view = labelled(t("The server's key for opening tables", "卓を開くためのサーバーのキー"),
    h("input", { type: "password", autocomplete: "off", oninput: ({ target }) => (draft.key = target.value.trim()) }));
  view.hidden = true;
  return view;
}

async function sitDown(game, request, keyView, setUp = []) {
  const { data, problem } = await write({ ...request, token: draft.key });
  if (problem?.status === 401) {
    keyView.hidden = false;
    return { problem: { detail: t("This server needs its operator's key to open a table.", "このサーバーで卓を開くには、運営者のキーが必要です。") } };
  }
  if (problem) return { problem };
  const seat = { game, session: data.id, seat: data.seat, token: data.gm_token, title: data.name, name: "GM" };
  keepSeat(seat);
  // Whatever of the sample fails to arrive can be added at the table.
  await sendAll(setUp, (body) => write({ path: `${game}/sessions/${data.id}/commands`, token: seat.token, body }));
  location.hash = addressOf(seat);
}

const diceSection = () => ({
  fields: [oneOf("supplied_dice", t("Who may enter dice rolled by hand", "手元のダイスの出目を入力できる人"),
    { gm: t("The GM", "GMのみ"), players: t("Everybody", "全員"), nobody: t("Nobody", "なし") })],
});

function openingForm() {
  const [rulesBox, keyView] = [h("div"), keyField()];
  const usualName = t("Tonight's table", "今夜の卓");
  let rules;

  function pick(game) {
    draft.game = game;
    rules = formOf([{ fields: GAMES[game].houseRules() }, diceSection()]);
    fill(rulesBox, rules.view);
  }

  async function open() {
    const { game } = draft;
    const sample = draft.sample ? await sampleCast(game) : { data: [] };
    if (sample.problem) return sample;
    const body = { name: draft.name.trim() || usualName, players_may: [...draft.leaves], ...rules.body() };
    return sitDown(game, { path: `${game}/sessions`, body }, keyView, sample.data);
  }

  const gameChoice = ([id, game]) =>
    h("label", { class: "game" },
      h("input", { type: "radio", name: "game", checked: id === draft.game, onchange: () => pick(id) }),
      h("b", {}, t(...TITLES[id])), " ", h("small", {}, game.blurb()));
  const leave = ([id, label]) => tick(t(...label), draft.leaves.has(id), (on) => (on ? draft.leaves.add(id) : draft.leaves.delete(id)));
  pick(draft.game);
  return sendingForm(open,
    h("div", { class: "stack" },
      h("fieldset", {}, h("legend", {}, t("Game", "ゲーム")), h("div", { class: "games" }, Object.entries(GAMES).map(gameChoice))),
      labelled(t("Name of the table", "卓の名前"), h("input", { type: "text", value: draft.name, placeholder: usualName, oninput: ({ target }) => (draft.name = target.value) })),
      tick(t("Start with the sample cast", "サンプルのキャラクターで始める"), draft.sample, (on) => (draft.sample = on)),
      disclosure("rules", t("House rules and permissions", "ハウスルールと権限"), rulesBox, Object.entries(LEAVES).map(leave)),
      keyView),
    submitButton(t("Open the table", "卓を開く")));
}

function importForm() {
  const [file, keyView] = [h("input", { type: "file", accept: ".json,application/json", required: true }), keyField()];

  async function load() {
    const [body] = file.files;
    const { game } = (await new Response(body).json().catch(() => null)) ?? {};
    if (!Object.hasOwn(GAMES, game)) return { problem: { detail: t("This file is not a table's export.", "このファイルは卓のエクスポートではありません。") } };
    return sitDown(game, { path: `${game}/sessions/import`, body }, keyView);
  }

  return sendingForm(load, [labelled(t("An export", "エクスポートしたファイル"), file), keyView], submitButton(t("Load it", "読み込む")));
}

export function lobbyScreen() {
  const seats = keptSeats();
  return frontScreen("lobby", t("Play tonight, with no arithmetic", "計算は任せて、今夜も卓を。"),
    t("Open a table and send your players a link. Saitei keeps the turns, rolls the dice and says why.",
      "卓を開いてリンクを送るだけ。手番の管理もダイスも裁定の理由も、Saiteiが受け持ちます。"),
    seats.length > 0 && panel(t("Your tables", "参加中の卓"), seatList(seats)),
    panel(t("Open a table as the GM", "GMとして卓を開く"), openingForm()),
    disclosure("import", t("Go on from an export", "エクスポートから再開する"), importForm()));
}
