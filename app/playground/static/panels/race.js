// A Broom Raid race under revision 3: each team's chances, and the standings of a run.

import { latest, post, send } from "../lib/api.js";
import { meter } from "../lib/chart.js";
import { curlView } from "../lib/curl.js";
import { announce, bringIntoView, card, disclosure, fill, h, hint, table } from "../lib/dom.js";
import { clearMarks, count, fields, form, numbers, read, text } from "../lib/fields.js";
import { kept } from "../lib/kept.js";
import { percent, t } from "../lib/language.js";
import { foldedSteps, problemView, stepsView } from "../lib/ruling.js";

export const tab = () => t("Race", "レース");
export const title = () => t("Score a race", "レースを採点する");
export const lead = () =>
  t("Broom Raid, revision 3: five judges a team settle the race.", "ブルームレイド第3版。各チーム5回のジャッジで順位が決まります。");

const JUDGES = {
  agility: ["Agility", "敏捷度"],
  dexterity: ["Dexterity", "器用度"],
  perception: ["Perception", "知覚力"],
  luck: ["Luck", "幸運度"],
  attack: ["Attack", "攻撃力"],
};
const COURSE = [count("course/difficulty", "Course difficulty", "コース難易度")];
const BASICS = [
  text("name", "Name", "チーム名"),
  count("broom/agility", ...JUDGES.agility),
  count("pilot/dexterity", ...JUDGES.dexterity),
  count("pilot/perception", ...JUDGES.perception),
  count("pilot/luck", ...JUDGES.luck),
  count("partner/attack", ...JUDGES.attack),
];
// A partner's weapons bear on revisions 1 and 2 only, so they are not asked for.
const DETAILS = [
  numbers("pilot/critical_values", "Pilot's criticals", "パイロットのC値"),
  numbers("pilot/fumble_values", "Pilot's fumbles", "パイロットのF値"),
  numbers("partner/critical_values", "Partner's criticals", "パートナーのC値"),
  numbers("partner/fumble_values", "Partner's fumbles", "パートナーのF値"),
  count("move_bonus", "Move bonus", "移動力ボーナス"),
];
const TEAM = [...BASICS, ...DETAILS];

const team = (...typed) => Object.fromEntries(TEAM.map(({ path }, index) => [path, String(typed[index])]));

const NAMES = [["Ember", "残り火"], ["Gale", "疾風"], ["Moonlit Post", "月夜の郵便屋"]];
/** The rules that the standings are explained with, in the API's words. */
const SCORING = ["broom.r3.total", "broom.r3.arrival", "broom.r3.checkpoints", "broom.r3.score"];

const state = kept("race", {
  seed: null,
  course: { "course/difficulty": "4" },
  teams: [
    team("Ember", 20, 10, 9, 8, 30, 7, 5, 11, 4, 0),
    team("Gale", 24, 8, 11, 7, 26, 9, 3, 6, 10, 0),
    team("Moonlit Post", 18, 12, 10, 11, 25, 8, 4, 7, 6, 0),
  ],
});

function translateSampleNames() {
  for (const values of state.teams) values.name = t(...(NAMES.find((pair) => pair.includes(values.name)) ?? [values.name, values.name]));
}

/** A line for each place that teams share, and one if a score might be taken for what decides the places. */
function placeNotes(standings) {
  const sharing = [...new Set(standings.map(({ place }) => place))].map((place) => standings.filter((row) => row.place === place));
  const tie = (rows) => {
    const [{ place, total }, names] = [rows[0], rows.map(({ name }) => name)];
    return t(`${new Intl.ListFormat("en").format(names)} share place ${place}, each with a total of ${total}.`,
      `${names.join("、")}は合計${total}で並び、同着${place}位です。`);
  };
  const misleads = standings.some((row) => standings.some((above) => above.place < row.place && above.score <= row.score));
  return [
    ...sharing.filter((rows) => rows.length > 1).map(tie),
    misleads && t("The places follow the total, not the score.", "順位はスコアではなく合計で決まります。"),
  ].filter(Boolean).map((line) => h("p", { class: "notice" }, line));
}

function standingsView(standings) {
  const judge = ({ total, criticals, fumble }) => [
    total,
    criticals > 0 && h("abbr", { class: "tag good", title: t("critical", "クリティカル") }, criticals > 1 ? `C×${criticals}` : "C"),
    fumble && h("abbr", { class: "tag bad", title: t("fumble", "ファンブル") }, "F"),
  ];
  const teamColumn = t("Team", "チーム");
  return [
    table(t("Standings", "順位"),
      [teamColumn, t("Total", "合計"), t("Arrival round", "到着ラウンド"), t("Missed checkpoints", "取り逃がし"), t("Score", "スコア")],
      standings.map((row) => [
        h("span", { class: "placed" }, h("span", { class: `place place-${row.place}` }, row.place), " ", row.name),
        h("b", {}, row.total), row.arrival_round, row.missed_checkpoints, row.score,
      ])),
    placeNotes(standings),
    h("h3", {}, t("Judges", "ジャッジ")),
    table(t("Judges", "ジャッジ"),
      [teamColumn, ...Object.values(JUDGES).map((name) => t(...name))],
      standings.map((row) => [row.name, ...Object.keys(JUDGES).map((name) => judge(row.judges[name]))])),
  ];
}

const chancesView = (teams) =>
  table(t("Chances", "勝率"),
    [t("Team", "チーム"), t("Wins or ties for first", "1位（同着を含む）"), t("Wins alone", "単独1位"), t("Mean score", "平均スコア")],
    teams.map((row) => [row.name, [percent(row.win), meter(row.win, 1)], percent(row.win_alone), row.expected_score.toFixed(1)]));

export function render(shown) {
  translateSampleNames();
  const [teams, standings, chances, scoring] = Array.from({ length: 4 }, () => h("div"));
  const inputs = h("div", { oninput: changed }, fields(COURSE, state.course), teams);
  const body = () => ({ ...read(COURSE, state.course), teams: state.teams.map((values) => read(TEAM, values)) });

  const askOdds = latest(shown, async (signal) => {
    const request = post("broom-raid/races/odds", body());
    const { data, problem } = await send(request, signal);
    clearMarks(inputs);
    fill(chances, problem ? problemView(problem, inputs) : chancesView(data.result.teams), curlView(request));
  }, chances);

  const run = latest(shown, async (signal) => {
    const seeded = () => post("broom-raid/races/score", { ...body(), dice: state.seed ? { seed: state.seed } : undefined });
    const { data, problem } = await send(seeded(), signal);
    if (problem) return fill(standings, problemView(problem, inputs), curlView(seeded()));
    state.seed = data.seed;
    fill(standings, standingsView(data.result.standings), foldedSteps("race-steps", data.steps), curlView(seeded()));
    announce(data.summary);
    bringIntoView(standings);
  }, standings);

  const explain = latest(shown, async (signal) => {
    const request = { path: "rules", query: { game: "broom-raid" } };
    const { data, problem } = await send(request, signal);
    const rules = data?.items.filter(({ id }) => SCORING.includes(id)).map(({ id, text }) => ({ rule: id, text }));
    fill(scoring, problem ? problemView(problem) : stepsView(rules));
  }, scoring);

  function showNoRun() {
    fill(standings, hint(t("Press Run the race to roll every judge.", "「レース開始」を押すと全ジャッジを振ります。")));
  }

  function changed() {
    run.cancel();
    state.seed = null;
    showNoRun();
    askOdds.soon();
  }

  function setTeams(list, focused) {
    state.teams = list;
    fill(teams, list.map(teamView));
    teams.children[Math.min(focused, list.length - 1)].querySelector("input").focus();
    changed();
  }

  function teamView(values, index) {
    const place = { at: `/teams/${index}`, owner: t(`Team ${index + 1}`, `チーム${index + 1}`) };
    const remove = () => setTeams(state.teams.filter((other) => other !== values), index);
    return h("fieldset", { class: "team" },
      h("legend", {}, place.owner),
      state.teams.length > 1 && h("button", { type: "button", class: "quiet", onclick: remove }, t("Remove", "削除")),
      fields(BASICS, values, place),
      disclosure(place.at, t("Criticals, fumbles and more", "C値・F値など"), fields(DETAILS, values, place)));
  }

  function add() {
    const number = state.teams.length + 1;
    setTeams([...state.teams, team(t(`Team ${number}`, `チーム${number}`), 20, 9, 9, 9, 27, 7, 5, 7, 5, 0)], number);
  }

  fill(teams, state.teams.map(teamView));
  showNoRun();
  askOdds();
  explain();
  if (state.seed) run();

  return h("div", { class: "columns" },
    card(t("Entries", "エントリー"),
      form(() => ((state.seed = null), run()),
        inputs,
        h("div", { class: "buttons" },
          h("button", { class: "primary" }, t("Run the race", "レース開始")),
          h("button", { type: "button", onclick: add }, t("Add a team", "チームを追加"))))),
    h("div", { class: "stack" },
      card(t("Standings", "順位"), standings),
      card(t("Chances", "勝率"), chances),
      card(t("How places and scores are decided", "順位とスコアの決め方"), scoring)));
}
