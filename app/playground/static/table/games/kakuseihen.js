// Kakuseihen: the order of action, statuses, skills and gear.

import { facts } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { entries, lastingTag } from "../parts/cards.js";
import { tag } from "../parts/controls.js";
import { orderView, victory } from "../parts/turn.js";

export { forms, houseRules } from "./kakuseihen-forms.js";

export const blurb = () => t("Shin Megami Tensei, with one table's house rules", "ある卓のハウスルール込み");
export const castTitle = () => t("Characters", "キャラクター");
export const lineHint = () => t("skill @target, :HP-3", "特技名 @対象、:HP-3");
export const cast = (state) => state.characters;
export const active = (state) => state.active;

export const standing = ({ state, term }) => [
  t(`Day ${state.day}`, `${state.day}日目`),
  state.scene > 0 && t(`Scene ${state.scene}`, `シーン${state.scene}`),
  state.round > 0 && t(`Round ${state.round}`, `第${state.round}ターン`),
  state.phase !== "turns" && term(state.phase),
];

export function cue({ phase, awaiting, characters }) {
  if (awaiting.length > 0) return null;
  const enemies = characters.filter(({ side, in_battle: fighting, unseen }) => side === "enemy" && fighting && !unseen);
  const ready = phase === "initiative" && { type: "start_round", text: t("The round is ready to start", "ターンを開始できます") };
  return victory(enemies, ({ fallen }) => fallen) || ready;
}

export function overview(table) {
  const { order, active: current } = table.state;
  return orderView(table, order.map((id, index) => ({ id, done: index < order.indexOf(current) })));
}

export const gauges = ({ hp, mp, fate, sheet }, { term }) => [
  { label: "HP", value: hp, max: sheet?.max_hp, tone: "life" },
  sheet?.max_mp > 0 && { label: "MP", value: mp, max: sheet.max_mp },
  (fate?.points > 0 || fate?.scenario > 0) && { label: term("fate"), value: fate.points, unit: fate.scenario ? `+${fate.scenario}` : "" },
];

function spanOf({ until, spans_left: left }) {
  const spans = {
    turn: t(`turns left: ${left}`, `あと${left}手番`),
    round: t(`rounds left: ${left}`, `あと${left}ターン`),
    battle: t("this battle", "戦闘中"),
    scene: t("this scene", "シーン中"),
    day: t("today", "今日中"),
  };
  return spans[until];
}

export function tags({ fallen, in_battle: fighting, row, statuses, lasting, stance, focus }, { term }) {
  const timing = (status) => lasting.find(({ name }) => name === status.name);
  const isStatus = (effect) => statuses.some(({ name }) => name === effect.name);
  return [
    fallen && tag(term("fallen"), "bad"),
    fighting && tag(term(row)),
    stance && tag(t("Defending", "防御姿勢"), "info"),
    focus && tag(t("Focusing", "集中"), "info"),
    statuses.map((status) => lastingTag({ ...timing(status), name: term(status.name) }, timing(status) && spanOf(timing(status)), "bad")),
    lasting.filter((effect) => !isStatus(effect)).map((effect) => lastingTag({ ...effect, name: term(effect.name) }, spanOf(effect))),
  ];
}

export function sheet({ sheet: numbers, weapons, items }, { term }) {
  if (!numbers) return null;
  const use = ({ value, base_power: power, power_dice: dice, element, hp_cost: hp, mp_cost: mp }) => [
    value !== null && t(`check ${value}`, `判定値${value}`),
    (power || dice) && `${t("power ", "威力")}${power}${dice ? `+${dice}D6` : ""}`,
    element && term(element), hp && `HP${hp}`, mp && `MP${mp}`,
  ];
  const weapon = (one) => [
    one.name, term(one.kind), term(one.place), ...use(one),
    one.magazine && t(`rounds ${one.magazine.loaded ?? one.magazine.capacity}/${one.magazine.capacity}`, `残弾${one.magazine.loaded ?? one.magazine.capacity}/${one.magazine.capacity}`),
    one.broken && t("broken", "破壊"),
  ];
  return [
    facts("facts", [
      ...numbers.abilities.map(({ name, value }) => [term(name), value]),
      [t("Defense", "物理防御点"), numbers.defense],
      [t("Magic defense", "魔法防御点"), numbers.magic_defense],
      [t("Movement", "移動力"), numbers.movement],
      ...Object.entries(numbers.book_evasion).map(([kind, value]) => value !== null && [t(`Evade ${term(kind)}`, `${term(kind)}回避`), value]),
    ]),
    entries(t("Skills", "特技"), numbers.skills.map((one) => [one.name, term(one.timing), ...use(one)])),
    entries(t("Weapons", "武器"), weapons.map(weapon)),
    entries(t("Items", "アイテム"), items.map((one) => [one.name, `×${one.count}`, ...use(one)])),
    entries(t("Affinities", "相性"), numbers.affinities.map(({ element, affinity }) => [term(element), term(affinity)])),
  ];
}
