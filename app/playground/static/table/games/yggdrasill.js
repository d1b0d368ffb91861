// Yggdrasill: the order of action, the clash under way, runaway and lasting effects.

import { facts, h } from "../../lib/dom.js";
import { signed, t } from "../../lib/language.js";
import { entries, lastingTag } from "../parts/cards.js";
import { listed, tag } from "../parts/controls.js";
import { orderView, victory } from "../parts/turn.js";
import { BONUSES, FIGURES } from "./yggdrasill-forms.js";

export { forms, houseRules } from "./yggdrasill-forms.js";

export const blurb = () => t("Powers, bids and runaway", "能力と暴走のバトル");
export const castTitle = () => t("Characters", "キャラクター");
export const lineHint = () => t("attack @target, :PP-3", "攻撃 @対象、:PP-3");
export const cast = (state) => state.characters;
export const active = ({ battle }) => battle?.acting ?? battle?.queue[0]?.[0] ?? null;

export const standing = ({ state, term }) => [
  t(`Day ${state.day}`, `${state.day}日目`),
  t(`Scene ${state.scene}`, `シーン${state.scene}`),
  state.round > 0 && t(`Round ${state.round}`, `第${state.round}ラウンド`),
  term(state.phase, "phase_"),
];

export function cue({ phase, battle, clash, characters }) {
  if (phase === "finished") return { type: null, text: t("The scenario is over", "シナリオは終了しました") };
  const fighters = characters.filter(({ id, unseen }) => battle?.fighters.includes(id) && !unseen);
  // A fallen PC still has the end phase in which to revive.
  const calm = !clash && !battle?.acting && !fighters.some(({ side, status }) => side === "pc" && ["dying", "dead"].includes(status));
  return calm && victory(fighters.filter(({ side }) => side === "enemy"), ({ status }) => status !== "alive");
}

export const isEarly = ({ commands }, { awaiting }) => commands.includes("end_round") && awaiting.length > 1;

function clashView({ piece, term }, { kind, actor, target, answered, waiting }) {
  const side = (stake) => {
    const bids = listed([
      stake.terms?.technique?.name,
      stake.concentration > 0 && t(`concentration ${stake.concentration}`, `コンセントレイション${stake.concentration}`),
      stake.boosts > 0 && t(`boosts ${stake.boosts}`, `ブースト${stake.boosts}`),
      stake.bursts > 0 && t(`bursts ${stake.bursts}`, `バースト${stake.bursts}`),
      stake.yells.length > 0 && t(`yells ${stake.yells.length}`, `エール${stake.yells.length}`),
    ]);
    return [h("b", {}, piece(stake.actor)?.name ?? "？"), bids && h("small", {}, bids)];
  };
  return h("p", { class: "underway" }, tag(term(kind, "clash_"), "bad"), side(actor), "→", [...answered, target, ...waiting].map(side));
}

export function overview(table) {
  const { battle, clash, phase } = table.state;
  const coming = phase === "action" ? [...new Set([battle.acting, ...battle.queue.flat()])].filter(Boolean) : [];
  const done = phase === "action" ? battle.fighters.filter((id) => !coming.includes(id)) : [];
  return [orderView(table, [...done.map((id) => ({ id, done: true })), ...coming.map((id) => ({ id }))]), clash && clashView(table, clash)];
}

export const gauges = ({ gauges: now, tally, tracks_runaway: runs }, { term }) => [
  { label: "HP", value: now?.hp, max: now?.max_hp, tone: "life" },
  { label: "PP", value: now?.pp, max: now?.max_pp },
  runs && { label: term("runaway"), value: now.runaway, full: 200, unit: "%", tone: "risk" },
];

function spanOf({ until, spans_left: left }) {
  const spans = {
    round: t(`rounds left: ${left}`, `あと${left}ラウンド`),
    scene: left > 1 ? t(`scenes left: ${left}`, `あと${left}シーン`) : t("this scene", "シーン中"),
    released: t("until released", "解除まで"),
  };
  return spans[until];
}

export const tags = (one, { term }) => [
  one.status !== "alive" && tag(term(one.status), "bad"),
  one.fate?.collapsed && tag(t("Collapsed", "暴走崩壊"), "bad"),
  one.fate && tag(t(`Next session from ${one.fate.next_runaway}%`, `次回は${one.fate.next_runaway}%から`), "good"),
  one.fatigued && tag(term("fatigued"), "bad"),
  one.activation_level > 0 && tag(t(`Activation ${one.activation_level}`, `活性Lv${one.activation_level}`), "warn"),
  Boolean(one.tally?.factor_dice) && tag(`${term("factor_dice")} ${one.tally.factor_dice}`),
  one.tally?.pp_owed > 0 && tag(t(`Owes ${one.tally.pp_owed} PP`, `支払い予定 ${one.tally.pp_owed}PP`), "warn"),
  one.plans?.territory && tag(one.plans.territory, "info"),
  one.symptoms?.map(({ symptom, unseen }) => lastingTag({ name: term(symptom, "symptom_"), unseen }, null, "bad")),
  one.effects?.map((effect) => lastingTag(effect, spanOf(effect))),
];

const bonuses = (thing) => Object.entries(BONUSES).map(([name, label]) => thing[name] && `${t(...label)}${signed(thing[name])}`);
const powerText = (power) => power && `${power.d6}D6${power.flat ? signed(power.flat) : ""}`;

export function sheet({ sheet: numbers, items, effects }, { term }) {
  if (!numbers) return null;
  const held = (values, prefix) => Object.entries(values).map(([name, value]) => value !== 0 && [term(name, prefix), value]);
  return [
    facts("facts", [[t("Attack", "攻撃力"), powerText(numbers.power_attack)], ...Object.entries(FIGURES).map(([name, label]) => [t(...label), numbers[name]])]),
    facts("facts", [...held(numbers.parameters, "parameter_"), ...held(numbers.skills)]),
    entries(t("Techniques", "能力応用技・武器"), numbers.techniques.map((one) => [one.name, one.pp_cost && `${one.pp_cost}PP`, powerText(one.attack), ...bonuses(one)])),
    entries(t("Lasting effects", "持続中の効果"), effects.map((one) => [one.name, spanOf(one), ...bonuses(one)])),
    entries(t("Items", "アイテム"), held(items).filter(Boolean).map(([name, count]) => [name, `×${count}`])),
  ];
}
