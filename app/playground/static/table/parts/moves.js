// What this seat can do, from the API's options: answers first, then one character's moves, then the GM's.

import { disclosure, h, hint } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { addButtons } from "./adding.js";
import { choose, needsComposing } from "./composer.js";
import { button, listed } from "./controls.js";
import { openMenu } from "./menu.js";
import { previewView } from "./preview.js";
import { chosen, valueAt } from "./slots.js";
import { cueOf, isEarly } from "./turn.js";

const FIRST_ACTIONS = 5;

const isAnswer = (option) => option.group === "answer" || option.decision !== null;
const isWayOut = (option) => ["decline", "end_turn"].includes(option.command.type);
const isTaking = (option) => option.command.type === "assign";

const moveButton = (table, option, kind, ...inside) =>
  button(inside, () => choose(table, option), { class: kind, "data-key": option.id, "aria-disabled": String(table.busy) });

function bigMove(table, option, index) {
  const target = option.slots.find((slot) => slot.role === "target");
  const names = target ? listed(chosen(target, valueAt(option.command, target.pointer)).map(({ label }) => label)) : "";
  return moveButton(table, option, `move ${index === 0 ? "first" : ""}`,
    h("span", { class: "name" }, h("b", {}, option.label), names && h("small", {}, ` → ${names}`)), " ",
    previewView(option.preview));
}

const bigMoves = (table, options, { lead = true } = {}) =>
  options.length > 0 && h("div", { class: "moves" }, options.map((option, index) => bigMove(table, option, lead ? index : -1)));

export const smallMoves = (table, options) =>
  h("div", { class: "chips" }, options.map((option) =>
    moveButton(table, option, `small ${needsComposing(option) ? "opens" : ""}`,
      h("b", {}, option.label), option.group === "check" && option.preview && [" ", h("small", {}, option.preview.text)])));

const folded = (key, title, count, inside) => count > 0 && disclosure(key, [title, " ", h("small", {}, count)], inside);

const group = (title, kind, ...inside) => h("section", { class: `group ${kind}`, "aria-label": title }, h("h3", {}, title), inside);

/** Big buttons, with those past the first few folded away. Passing stays in sight above them, however many they are. */
function likeliestFirst(table, key, all, lead) {
  const waysOut = all.length > 2 && !all.every(isWayOut) ? all.filter(isWayOut) : [];
  const options = all.filter((option) => !waysOut.includes(option));
  const cut = options.length > FIRST_ACTIONS + 1 ? FIRST_ACTIONS : options.length;
  const rest = options.slice(cut);
  return [
    waysOut.length > 0 && h("div", { class: "ways-out" }, smallMoves(table, waysOut)),
    bigMoves(table, options.slice(0, cut), { lead }),
    folded(key, t("More", "ほかの選択肢"), rest.length, bigMoves(table, rest, { lead: false })),
  ];
}

/** A GM may answer for a player, but has to unfold that first. */
function answers(table) {
  const byActor = Map.groupBy(table.options.filter(isAnswer), (option) => option.actor);
  const [own, others] = [[], []];
  for (const [actor, options] of byActor) {
    const piece = table.piece(actor);
    const decision = table.state.awaiting.find(({ id }) => id === options[0].decision);
    const ruling = decision?.text;
    if (decision && isEarly(table, decision)) {
      others.push(folded("early", t("Go on without waiting", "待たずに進める"), options.length, bigMoves(table, options, { lead: false })));
    } else if (table.plays(piece)) {
      const title = piece ? t(`${piece.name} decides`, `${piece.name}の選択`) : t("The GM decides", "GMの選択");
      own.push(group(title, "answers", ruling && h("p", {}, ruling), likeliestFirst(table, `answers/${actor}`, options, !cueOf(table))));
    } else {
      const title = t(`Answer for ${piece?.name}`, `${piece?.name}の代わりに答える`);
      others.push(folded(`for/${actor}`, title, options.length, bigMoves(table, options, { lead: false })));
    }
  }
  return { own, others };
}

/** The characters that this seat has moves for, and the one whose moves are shown. */
export function actors(table, picked) {
  const all = table.cast.filter(({ id }) => table.options.some((option) => option.actor === id));
  const own = all.filter((piece) => table.plays(piece) && !piece.offstage);
  const due = [...table.state.awaiting.map(({ actor }) => actor), table.game.active(table.state)];
  const current = all.find(({ id }) => id === picked) ?? due.map((id) => own.find((piece) => piece.id === id)).find(Boolean) ?? own[0] ?? all[0];
  return { all, current };
}

function characterMoves(table, { all, current }, pick, lead) {
  if (!current) return null;
  const of = (name) => table.options.filter((option) => option.actor === current.id && option.group === name && !isAnswer(option));
  const small = (name, title) => folded(name, title, of(name).length, smallMoves(table, of(name)));
  const tab = (piece) => button(piece.name, () => pick(piece.id), { "aria-pressed": String(piece === current), "data-key": `actor/${piece.id}` });
  return group(t(`Moves of ${current.name}`, `${current.name}の行動`), "own",
    all.length > 1 && h("div", { class: "actors", role: "group", "aria-label": t("Act as", "操作するキャラクター") }, all.map(tab)),
    likeliestFirst(table, "actions", of("action"), lead),
    small("check", t("Checks", "判定")),
    small("other", t("Other moves", "その他の行動")),
    of("gm").length > 0 && h("div", { class: "as-gm" }, smallMoves(table, of("gm"))));
}

/** For a player with no character yet. */
function arriving(table, taking) {
  const adding = addButtons(table);
  return group(t("Choose your character", "キャラクターを決める"), "arriving",
    bigMoves(table, taking, { lead: false }), adding,
    !taking.length && !adding && hint(t("The GM will give you a character.", "GMがキャラクターを割り当てるのをお待ちください。")));
}

export function movesView(table, picked, pick) {
  if (!table.canAct) return null;
  const { own, others } = answers(table);
  const who = actors(table, picked);
  const loose = table.options.filter((option) => option.actor === null && !isAnswer(option));
  const cued = table.options.filter(({ command }) => command.type === cueOf(table)?.type);
  const rest = loose.filter((option) => !isTaking(option) && !cued.includes(option));
  const running = (rest.length > 0 || (table.isGm && table.cast.length === 0)) && group(table.isGm ? t("Run the table", "進行") : t("The table", "卓"), "running",
    table.cast.length === 0 && [hint(t("Add a cast to begin.", "まずはキャラクターを追加しましょう。")), addButtons(table)],
    smallMoves(table, rest));
  const active = table.piece(table.game.active(table.state));
  const hasTurn = Boolean(active) && table.plays(active) && own.length === 0 && !cueOf(table);
  const character = characterMoves(table, who, pick, hasTurn);
  const seatless = !table.isGm && !table.cast.some(table.plays);
  return [
    table.isGm && cueOf(table)?.type === null && group(t("Next", "次の進行"), "cued",
      button(t("Save the replay, and close the table", "リプレイの保存と卓の終了"), () => openMenu(table), { class: "move first", "data-key": "finish" })),
    cued.length > 0 && group(t("Next", "次の進行"), "cued", bigMoves(table, cued)),
    own,
    others.length > 0 && h("div", { class: "group" }, others),
    seatless && arriving(table, loose.filter(isTaking)),
    hasTurn ? [character, running] : [running, character],
  ];
}
