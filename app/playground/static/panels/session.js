// A session watched live from one seat. The token is kept in memory only.

import { latest, post, send } from "../lib/api.js";
import { meter } from "../lib/chart.js";
import { curlView } from "../lib/curl.js";
import { card, disclosure, fill, h, hint } from "../lib/dom.js";
import { choice, fields, form, text } from "../lib/fields.js";
import { GAMES, glossary, language, t } from "../lib/language.js";
import { diceView, problemView, stepsView } from "../lib/ruling.js";
import { BOARDS } from "../session/boards.js";
import { DEMO_GAME, DEMO_STEPS, demoCast, demoSession } from "../session/demo.js";
import { follow, LOG_LENGTH } from "../session/follow.js";

export const tab = () => t("Sessions", "セッション");
export const title = () => t("Watch a session", "セッションを観る");
export const lead = () =>
  t("The table as your seat sees it, live: who is awaited, the gauges and the log.", "自分の席から見える卓の様子（入力待ち・ゲージ・ログ）をリアルタイムで表示します。");

const SEAT = [
  choice("game", "Game", "ゲーム", GAMES),
  text("id", "Session id", "セッションID"),
  // Not a password field, which a browser would offer to store.
  { ...text("token", "Token", "トークン"), attributes: { class: "masked", autocapitalize: "off" } },
];

const statusName = glossary({
  connecting: ["Connecting", "接続中"],
  live: ["Live", "ライブ"],
  reconnecting: ["Reconnecting", "再接続中"],
  closed: ["The session has closed", "セッションは終了しました"],
  deleted: ["The session was deleted", "セッションは削除されました"],
  revoked: ["This token was revoked", "このトークンは無効になりました"],
});
const roleName = glossary({ gm: ["as GM", "GM席"], player: ["as a player", "プレイヤー席"], spectator: ["as a spectator", "見学席"] });

/** `seat` is the one being watched, and `demoToken` the sample session's. */
const state = { values: { game: "dx3" }, seat: null, demoToken: null };

const folded = (typed = "") => typed.normalize("NFKC").trim();

function pieceView({ name, enemy, tags, gauges }, awaited) {
  const gauge = ({ label, value, full, tone }) =>
    h("div", {},
      h("dt", {}, label),
      h("dd", {}, value, full != null && h("small", {}, full === "%" ? full : ` / ${full}`)),
      full != null && h("dd", { class: "bar" }, meter(value, full === "%" ? 100 : full, tone)));
  return h("li", { class: awaited ? "piece awaited" : "piece" },
    h("h3", {}, name),
    h("p", {}, [enemy && t("enemy", "エネミー"), ...tags].filter(Boolean).map((tag) => [h("span", { class: "tag" }, tag), " "])),
    gauges ? h("dl", {}, gauges.filter(Boolean).map(gauge)) : hint(t("Hidden from this seat", "この席には非公開")));
}

function boardView(game, session) {
  const { clock, turn, pieces } = BOARDS[game](session.state);
  const awaiting = turn && !session.state.awaiting.length ? [{ actor: turn }] : session.state.awaiting;
  const decision = ({ actor, commands }) =>
    h("li", {},
      h("b", {}, actor === null ? "GM" : (pieces.find(({ id }) => id === actor)?.name ?? actor)), " ",
      commands?.map((command) => [h("code", {}, command), " "]) ?? t("to take a turn", "の手番"));
  const waiting = t("Waiting for", "入力待ち");
  return [
    h("p", { class: "clock" }, h("b", {}, session.name), " ", h("span", {}, [...clock, roleName(session.role)].filter(Boolean).join(" · "))),
    h("h3", {}, waiting),
    awaiting.length
      ? h("ul", { class: "awaiting", "aria-label": waiting }, awaiting.map(decision))
      : hint(t("Nobody is awaited.", "入力待ちはありません。")),
    h("ul", { class: "pieces" }, pieces.map((one) => pieceView(one, awaiting.some(({ actor }) => actor === one.id)))),
  ];
}

function eventView({ version, type, at, summary, secret, rolls = [], steps = [] }) {
  const line = [
    type === "hidden" ? h("i", {}, t("Something happened in secret.", "秘密の処理が行われました。")) : summary,
    secret && type !== "hidden" && [" ", h("span", { class: "tag" }, t("secret", "秘密"))],
  ];
  return h("li", {},
    h("span", { class: "version" }, version),
    rolls.length + steps.length ? disclosure(`event/${version}`, line, diceView(rolls), stepsView(steps)) : h("div", {}, line),
    at && h("time", { datetime: at }, new Date(at).toLocaleTimeString(language, { timeStyle: "short" })));
}

export function render(shown) {
  const [inputs, trouble, demo, requests, board] = Array.from({ length: 5 }, () => h("div"));
  const status = h("p", { class: "status", role: "status" });
  const log = h("ol", { class: "log" });
  const logCard = card(t("Log", "ログ"), h("div", { role: "log" }, log));
  let current;

  function setStatus(name) {
    status.dataset.status = name ?? "";
    fill(status, name && statusName(name));
  }

  function clear(problem) {
    setStatus(null);
    fill(trouble, problem && problemView(problem));
    fill(board, hint(t("No session is being watched.", "観ているセッションはありません。")));
    [log, demo, requests].forEach((part) => fill(part));
    logCard.hidden = true;
  }

  function drawRequests(seat, withToken) {
    const toggle = h("input", { type: "checkbox", checked: withToken, "data-key": "with-token", onchange: () => drawRequests(seat, !withToken) });
    fill(requests,
      [seat, { ...seat, path: `${seat.path}/stream`, streams: true }].map((request) => curlView(request, withToken)),
      h("label", { class: "tick" }, toggle, t("Write my token in place of $TOKEN", "$TOKEN の代わりにトークンを書き込む")));
  }

  const watch = latest(shown, (signal) => {
    const { seat } = state;
    const draw = (session) => fill(board, boardView(seat.game, (current = session)));
    clear();
    drawRequests(seat, false);
    follow(seat, {
      status: setStatus,
      refused(problem) {
        state.seat = null;
        clear(problem);
      },
      loaded(session, events) {
        draw(session);
        drawDemo();
        fill(log, events.map(eventView).reverse());
        logCard.hidden = false;
      },
      event(session, event) {
        draw(session);
        drawDemo();
        log.prepend(eventView(event));
        log.children[LOG_LENGTH]?.remove();
      },
    }, signal);
  });

  function start() {
    const [game, id, token] = [state.values.game, folded(state.values.id), folded(state.values.token).replace(/^Bearer\s+/i, "")];
    // Anything else could not go in a header, or would change the path.
    if (/^[\w-]+$/.test(id) && /^[!-~]+$/.test(token)) {
      state.seat = { game, path: `${game}/sessions/${id}`, token };
      return watch();
    }
    state.seat = null;
    watch.cancel();
    clear({ detail: t("Enter the session id and the token exactly as they were issued.", "セッションIDとトークンを、発行されたとおりに入力してください。") });
  }

  const openDemo = latest(shown, async (signal) => {
    const { data, problem } = await send(post(`${DEMO_GAME}/sessions`, demoSession()), signal);
    if (problem) return fill(trouble, problemView(problem));
    for (const command of demoCast()) {
      const sent = await send(post(`${DEMO_GAME}/sessions/${data.id}/commands`, command, data.gm_token), signal);
      if (sent.problem) return fill(trouble, problemView(sent.problem));
    }
    Object.assign(state.values, { game: DEMO_GAME, id: data.id, token: data.gm_token });
    fill(inputs, fields(SEAT, state.values));
    state.demoToken = data.gm_token;
    start();
  });

  function drawDemo() {
    if (state.seat.token !== state.demoToken) return;
    const step = DEMO_STEPS[current.version - demoCast().length];
    let sent = false;
    const play = async () => {
      if (sent) return;
      sent = true;
      const { path, token } = state.seat;
      const { problem } = await send(post(`${path}/commands`, step(current.state), token), shown);
      sent = !problem;
      fill(trouble, problem && problemView(problem));
    };
    fill(demo, step
      ? h("button", { type: "button", class: "primary", "data-key": "demo", onclick: play }, t("Play the next step", "次の一手を進める"))
      : hint(t("That is the end of the sample.", "サンプルはここまでです。")));
  }

  fill(inputs, fields(SEAT, state.values));
  if (state.seat) watch();
  else clear();

  return h("div", { class: "columns" },
    card(t("Your seat", "あなたの席"),
      form(() => start(),
        h("div", { class: "single" }, inputs),
        h("div", { class: "buttons" },
          h("button", { class: "primary" }, t("Watch", "観る")),
          h("button", { type: "button", onclick: () => openDemo() }, t("Open a sample session", "サンプルの卓を開く")))),
      trouble,
      hint(t("The token stays in this tab's memory, and is never put in an address.", "トークンはこのタブのメモリにだけ保持され、URLには含まれません。")),
      requests),
    h("div", { class: "stack" }, card(t("The table", "卓の状況"), status, board, demo), logCard));
}
