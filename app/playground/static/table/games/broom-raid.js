// Broom Raid: the track, the teams and the series.

import { facts, h, table as grid } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { entries } from "../parts/cards.js";
import { listed, tag } from "../parts/controls.js";

export { forms, houseRules } from "./broom-raid-forms.js";

export const blurb = () => t("Night Wizard's broom races", "ナイトウィザードの箒レース");
export const castTitle = () => t("Teams", "チーム");
export const lineHint = () => t("full move, 2D6+3", "全力移動、2D6+3");
export const cast = (state) => state.teams;
export const active = () => null;

const courseOf = ({ courses, race }) => courses.find(({ id }) => id === race.course);
const spanText = (span) => (span ? `${span.start}${t("–", "〜")}${span.end}` : "？");

export function standing({ state }) {
  const { race, results } = state;
  if (!race) return [results.length ? t(`After race ${results.length}`, `第${results.length}レース終了`) : t("Before the race", "レース前")];
  return [courseOf(state)?.name, t(`Revision ${race.revision}`, `リビジョン${race.revision}`), race.revision < 3 && t(`Round ${race.round}`, `第${race.round}ラウンド`)];
}

function placed(kind, from, to, length) {
  const mark = h("i", { class: kind });
  const share = (distance) => 100 * Math.min(1, Math.max(0, distance / length));
  Object.assign(mark.style, { left: `${share(from)}%`, width: `${share(to) - share(from)}%` });
  return mark;
}

function track(table) {
  const { race, awaiting } = table.state;
  const { length, checkpoints } = courseOf(table.state) ?? {};
  if (race.revision === 3 || !length) return null;
  const lane = ({ id, distance, retired, checkpoints: passed }) =>
    h("li", { class: `${table.piece(id)?.seat === table.session.seat ? "mine" : ""} ${retired ? "done" : ""}` },
      h("b", {}, table.piece(id)?.name),
      h("span", { class: "lane" },
        placed("flown", 0, distance, length),
        checkpoints.map((span, index) => span && placed(`span ${passed[index]}`, span.start, span.end, length))),
      h("span", {}, distance),
      h("small", {}, retired ? t("out", "リタイア") : awaiting.some(({ actor }) => actor === id) ? t("deciding", "考え中") : t("ready", "宣言済")));
  return h("section", { class: "track", "aria-label": t("The race", "レースの状況") },
    h("ol", {}, race.racers.map(lane)),
    h("small", {}, t(`Finish: past ${length}`, `ゴール：${length}超`), checkpoints.length > 0 && ` · ${t("Checkpoints ", "チェックポイント ")}${listed(checkpoints.map(spanText))}`));
}

const placeText = (place) => (place === null ? t("Retired", "リタイア") : t(`#${place}`, `${place}位`));

const resultView = ({ course_name: name, placings }) =>
  h("section", { class: "track" },
    h("h3", {}, t(`Result: ${name}`, `${name}の結果`)),
    grid(t("Result", "レース結果"), [t("Team", "チーム"), t("Place", "順位"), t("Total", "合計"), t("Missed", "取り逃がし"), t("Score", "スコア")],
      placings.map((one) => [one.name, placeText(one.place), one.total, one.missed_checkpoints, one.score])));

export const overview = (table) => (table.state.race ? track(table) : table.state.results.slice(-1).map(resultView));

export const gauges = (team) => [
  { label: t("Pilot HP", "パイロットHP"), value: team.pilot_hp },
  { label: t("Prana", "プラーナ"), value: team.pilot_prana },
  { label: t("Partner HP", "パートナーHP"), value: team.partner_hp },
  { label: t("Prana", "プラーナ"), value: team.partner_prana },
];

export function tags(team, table) {
  const racer = table.state.race?.racers.find(({ id }) => id === team.id);
  const checkpoint = (status, index) => tag(`CP${index + 1} ${table.term(status)}`, { checked: "good", missed: "bad" }[status]);
  return racer && [
    racer.retired && tag(t("Retired", "リタイア"), "bad"),
    racer.declaration?.move && tag(table.term(racer.declaration.move), "info"),
    racer.move_value !== null && tag(t(`Move value ${racer.move_value}`, `移動値 ${racer.move_value}`), "info"),
    racer.checkpoints.map(checkpoint),
  ];
}

export function sheet({ broom, pilot, partner }, table) {
  const known = (pairs) => facts("facts", pairs.filter(([, value]) => value != null && value !== ""));
  const rider = (title, one, abilities) => [
    h("h3", {}, title),
    known([
      ...abilities.map((name) => [table.term(name), one[name]]),
      [t("Criticals", "Ｃ値"), listed(one.critical_values)],
      [t("Fumbles", "Ｆ値"), listed(one.fumble_values)],
      [t("Release limit", "解放力"), one.release_limit],
    ]),
  ];
  return [
    h("h3", {}, t("Broom", "箒")),
    known([[table.term("agility"), broom.agility], [t("Normal move", "通常移動力"), broom.move]]),
    rider(table.term("pilot"), pilot, ["dexterity", "perception", "luck"]),
    rider(table.term("partner"), partner, ["attack"]),
    h("small", {}, table.term(partner.weapons)),
  ];
}

export function extras({ state }) {
  const course = ({ name, difficulty, length, checkpoints, unseen }) => [
    name,
    unseen && t("unseen", "未公開"),
    t(`difficulty ${difficulty}`, `難易度${difficulty}`),
    length !== null && t(`length ${length}`, `全長${length}`),
    checkpoints.length > 0 && `CP ${listed(checkpoints.map(spanText))}`,
  ];
  return [
    state.results.length > 0 && entries(t("Series", "総合順位"), state.series.map(({ name, place, score }) => [`${placeText(place)} ${name}`, t(`score ${score}`, `スコア${score}`)])),
    entries(t("Courses", "コース"), state.courses.map(course)),
  ];
}
