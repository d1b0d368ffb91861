// Double Cross: initiative, engagements, the actions under way, encroachment and lasting effects.

import { facts, h } from "../../lib/dom.js";
import { signed, t } from "../../lib/language.js";
import { entries, lastingTag } from "../parts/cards.js";
import { listed, tag } from "../parts/controls.js";
import { orderView, victory } from "../parts/turn.js";
import { effectsAtTheTable } from "./dx3-effects.js";

export { noteAction } from "./dx3-effects.js";
export { forms, houseRules } from "./dx3-forms.js";

export const blurb = () => t("The 3rd Edition. Bring a ytsheet", "The 3rd Edition・ゆとシート対応");
export const castTitle = () => t("Characters", "キャラクター");
export const lineHint = () => t("combo @target, 8DX7+4", "コンボ名 @対象、8DX7+4");
export const cast = (state) => state.characters;
export const active = (state) => state.turn?.actor ?? null;

export const standing = ({ state, term }) => [
  state.scene > 0 && state.phase !== "between_scenes" && t(`Scene ${state.scene}`, `シーン${state.scene}`),
  state.round > 0 && t(`Round ${state.round}`, `第${state.round}ラウンド`),
  state.phase !== "scene" && term(state.phase, "phase_"),
];

const present = (state) => state.characters.filter(({ engagement, offstage }) => engagement !== null && !offstage);

export function cue(state) {
  if (state.phase === "backtrack") return !state.awaiting.length && { type: "end_scenario", text: t("Backtrack is over", "バックトラックが終わりました") };
  const calm = state.round > 0 && !state.action && !state.awaiting.some(({ actor }) => present(state).find(({ id }) => id === actor)?.downed);
  return calm && victory(present(state).filter(({ side, unseen }) => side === "enemy" && !unseen), ({ downed }) => downed);
}

function actionView({ piece, term }, { actor, use, targets, total, stage }) {
  const nameOf = (id) => piece(id)?.name ?? "？";
  return h("p", { class: "underway" },
    h("b", {}, nameOf(actor)), use?.effects.length > 0 && h("small", {}, use.effects.join("＋")),
    targets.length > 0 && ["→", h("b", {}, listed(targets.map(({ id }) => nameOf(id))))],
    total !== null && tag(t(`Total ${total}`, `達成値 ${total}`), "bad"),
    term(stage, "stage_") !== stage && tag(term(stage, "stage_")));
}

export function overview(table) {
  const { state } = table;
  // A hidden enemy's initiative is unknown here, so it stands last until its turn comes.
  const rank = (one) => (one.id === active(state) ? 1 : one.acted ? 0 : 2);
  const order = present(state).sort((a, b) => rank(a) - rank(b) || (b.initiative ?? -1) - (a.initiative ?? -1));
  const place = ({ id, acted, downed, initiative }) => ({ id, done: acted || downed, note: initiative ?? "？" });
  return [
    state.round > 0 && orderView(table, order.map(place)),
    [...(state.suspended ?? []), state.action].filter(Boolean).map((action) => actionView(table, action)),
  ];
}

export const gauges = ({ side, hp, max_hp: max, encroachment, sheet: numbers }, { term }) => [
  { label: "HP", value: hp, max, tone: "life" },
  (side === "pc" || encroachment > 0) && { label: term("encroachment"), value: encroachment, full: 160, unit: "%", tone: "risk" },
  side === "pc" && numbers && { label: t("Loises", "ロイス"), value: numbers.loises.filter(({ kind, state }) => kind === "normal" && state === "lois").length },
];

export function tags(one, { state, term, piece }) {
  const condition = (name) => {
    const { rank, hated, unseen } = one.ailments?.find((ailment) => ailment.condition === name) ?? {};
    return lastingTag({ name: term(term(name, "status.")), unseen }, piece(hated)?.name ?? (rank > 1 && t(`rank ${rank}`, `ランク${rank}`)), "bad");
  };
  // One effect may be kept in several parts.
  const lasting = new Map(one.lasting?.map((effect) => [`${effect.name}/${effect.until}`, effect]));
  return [
    !one.offstage && one.engagement === null && present(state).length > 0 && tag(t("Not in the scene", "シーン未登場")),
    one.downed && tag(t("Down", "戦闘不能"), "bad"),
    one.backtrack === "returned" && tag(t("Returned", "生還"), "good"),
    one.backtrack === "lost" && tag(t("Lost", "ジャーム化"), "bad"),
    one.bonus?.dice > 0 && tag(t(`Dice ${signed(one.bonus.dice)}`, `ダイス${signed(one.bonus.dice)}`), "warn"),
    one.conditions.map(condition),
    [...lasting.values()].map((effect) => lastingTag({ ...effect, name: effect.name ?? term("hidden_effect") }, term(effect.until))),
  ];
}

export function extras({ state }) {
  const groups = [...Map.groupBy(present(state), ({ engagement }) => engagement)];
  const namesAt = (place) => listed(groups.find(([name]) => name === place)?.[1].map(({ name }) => name) ?? []);
  const distances = state.distances.filter(({ first, second }) => namesAt(first) && namesAt(second));
  return entries(t("Engagements", "エンゲージ"), [
    ...groups.map(([place]) => [namesAt(place)]),
    ...distances.map(({ first, second, meters }) => [`${meters}m`, `${namesAt(first)} ↔ ${namesAt(second)}`]),
  ]);
}

export function sheet(one, table) {
  const { term } = table;
  if (!one.sheet) return null;
  const { abilities, skills, syndromes, weapons, armor, loises, combos } = one.sheet;
  const skillName = (skill) => skill.replace(/^[^:]+/, (name) => term(name));
  const loisKind = { d: t("D-Lois", "Dロイス"), e: t("E-Lois", "Eロイス") };
  const loisState = { titus: t("Titus", "タイタス"), discarded: t("discarded", "昇華済み") };
  return [
    h("p", {}, listed(syndromes.map((syndrome) => term(syndrome)))),
    facts("facts", [
      ...Object.entries(abilities).map(([name, value]) => [term(name), value]),
      [t("Initiative", "行動値"), one.initiative],
      ...skills.map(({ skill, level }) => [skillName(skill), level]),
    ]),
    entries(t("Combos", "コンボ"), combos.map(({ name, effects }) => [name, effects.join("＋")])),
    effectsAtTheTable(table, one),
    entries(t("Weapons and armor", "武器・防具"), [
      ...weapons.map(({ name, attack, guard }) => [name, t(`attack ${attack}`, `攻撃力${attack}`), t(`guard ${guard}`, `ガード値${guard}`)]),
      ...armor.map(({ name, armor: value }) => [name, t(`armor ${value}`, `装甲値${value}`)]),
    ]),
    entries(t("Loises", "ロイス"), loises.map(({ name, kind, state }) => [name, loisKind[kind], loisState[state]])),
  ];
}
