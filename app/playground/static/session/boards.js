// Each game's state as the watcher shows it. Whatever a seat may not see is null in its view.
// A piece is `{id, name, enemy?, tags, gauges}`, and a gauge `{label, value, full?, tone?}`; `gauges` is null when hidden.
// `turn` is whose turn it is, in the games that do not list a turn as a decision.

import { glossary, t } from "../lib/language.js";

const term = glossary({
  exploration: ["Exploration", "探索"],
  between_scenes: ["Between scenes", "シーンの合間"],
  setup: ["Setup", "セットアップ"],
  initiative: ["Initiative", "イニシアチブ"],
  main: ["Main process", "メインプロセス"],
  cleanup: ["Cleanup", "クリンナップ"],
  backtrack: ["Backtrack", "バックトラック"],
  action: ["Action phase", "アクションフェイズ"],
  turns: ["Turns", "手番"],
  end: ["End phase", "エンドフェイズ"],
  settlement: ["Settlement", "終了処理"],
  finished: ["Finished", "シナリオ終了"],
  fainted: ["fainted", "気絶"],
  dying: ["dying", "瀕死"],
  dead: ["dead", "死亡"],
  lost: ["lost", "ロスト"],
  front: ["front row", "前列"],
  back: ["back row", "後列"],
});

// Tables name conditions as they like, and only those that the rules know are translated.
const CONDITIONS = { berserk: ["berserk", "暴走"], extra: ["extra", "エキストラ"], sleep: ["sleep", "睡眠"], curse: ["curse", "呪い"] };
const condition = (name) => (Object.hasOwn(CONDITIONS, name) ? t(...CONDITIONS[name]) : name);

const gauge = (label, value, full, tone) => ({ label, value, full, tone });
const piece = ({ id, name, side }, tags, gauges) => ({ id, name, enemy: side === "enemy", tags, gauges });
const roundName = (round) => round > 0 && t(`Round ${round}`, `第${round}ラウンド`);

const clock = ({ day, scene, round, phase }) => [
  day > 0 && t(`Day ${day}`, `${day}日目`),
  scene > 0 && t(`Scene ${scene}`, `シーン${scene}`),
  roundName(round),
  phase !== "scene" && term(phase),
];

const dx3 = (state) => ({
  clock: clock(state),
  turn: state.turn?.actor,
  pieces: state.characters.map((one) => {
    const tags = [one.downed && t("down", "戦闘不能"), one.acted && t("has acted", "行動済み"), one.backtrack === "lost" && term("lost")];
    return piece(one, [...tags, ...one.conditions.map(condition)], one.sheet && [
      gauge("HP", one.hp, one.max_hp, "life"),
      gauge(t("Encroachment", "侵蝕率"), one.encroachment, "%", "danger"),
      gauge(t("Initiative", "行動値"), one.initiative),
      one.side === "pc" && gauge(t("Loises", "ロイス"), one.sheet.loises.filter(({ state }) => state === "lois").length),
    ]);
  }),
});

const yggdrasill = (state) => ({
  clock: clock(state),
  pieces: state.characters.map((one) =>
    piece(one, [one.status !== "alive" && term(one.status), one.fatigued && t("fatigued", "疲労")], one.gauges && [
      gauge("HP", one.gauges.hp, one.gauges.max_hp, "life"),
      gauge("PP", one.gauges.pp, one.gauges.max_pp),
      one.tracks_runaway && gauge(t("Runaway", "暴走率"), one.gauges.runaway, "%", "danger"),
      one.tracks_runaway && gauge(t("Factor dice", "因子ダイス"), one.tally.factor_dice),
    ])),
});

const kakuseihen = (state) => ({
  clock: clock(state),
  turn: state.active,
  pieces: state.characters.map((one) =>
    piece(one, [one.in_battle && term(one.row), ...one.statuses.map(({ name }) => condition(name))], one.sheet && [
      gauge("HP", one.hp, one.sheet.max_hp, "life"),
      gauge("MP", one.mp, one.sheet.max_mp),
      one.fate && gauge(t("Fate", "命運"), one.fate.points),
      one.fate?.scenario > 0 && gauge(t("Scenario fate", "シナリオ命運"), one.fate.scenario),
    ])),
});

function broomRaid({ teams, courses, race, series }) {
  const course = race && courses.find(({ id }) => id === race.course);
  const team = (one) => {
    const racer = race?.racers.find(({ id }) => id === one.id);
    const standing = series.find(({ team }) => team === one.id);
    return piece(one, [racer?.retired && t("retired", "リタイア")], [
      racer && race.revision < 3 && gauge(t("Distance", "走行距離"), racer.distance, course.length),
      gauge(t("Pilot's HP", "パイロットのHP"), one.pilot_hp),
      gauge(t("Pilot's prana", "パイロットのプラーナ"), one.pilot_prana),
      gauge(t("Partner's HP", "パートナーのHP"), one.partner_hp),
      gauge(t("Partner's prana", "パートナーのプラーナ"), one.partner_prana),
      gauge(t("Series score", "総合スコア"), standing.score),
    ]);
  };
  return {
    clock: race ? [course.name, race.revision < 3 && roundName(race.round)] : [t("Between races", "レース待機中")],
    pieces: teams.map(team),
  };
}

export const BOARDS = { dx3, yggdrasill, kakuseihen, "broom-raid": broomRaid };
