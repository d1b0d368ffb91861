// A distribution as bars. Positions are percentages of the width, so the text keeps its size on any screen.

import { disclosure, facts, h, svg, table } from "./dom.js";
import { percent, t } from "./language.js";

const MAX_BARS = 100;
const UNSEEN_TAIL = 0.002;
const [TOP, BASE, HEIGHT] = [22, 142, 164];

const sum = (chances) => chances.reduce((total, chance) => total + chance.probability, 0);

/** The smallest of 1, 2, 5, 10, 20… that is at least `least`. */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((factor) => factor * power).find((step) => step >= least);
}

/** The first value at which the running total passes `mass`. */
function valueAt(chances, mass) {
  let total = 0;
  return (chances.find((chance) => (total += chance.probability) > mass) ?? chances.at(-1)).value;
}

/** Which values succeed, found from the chance of success so that no game's rule is repeated here. */
function succeeding(bestFirst, success) {
  const values = new Set();
  let total = 0;
  for (const { value, probability } of bestFirst) {
    if (total + probability > success + 1e-8) break;
    total += probability;
    values.add(value);
  }
  return success > 0 && Math.abs(total - success) < 1e-6 ? values : new Set();
}

function plot(distribution, { label, good, marked }) {
  const ends = [valueAt(distribution, UNSEEN_TAIL), valueAt(distribution, 1 - UNSEEN_TAIL), ...(marked ? [marked.value] : [])];
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const width = Math.max(1, roundStep((high - low + 1) / MAX_BARS));
  const bars = Array.from({ length: Math.floor((high - low) / width) + 1 }, () => []);
  for (const chance of distribution) bars[Math.floor((chance.value - low) / width)]?.push(chance);

  const [tallest, second] = bars.map(sum).sort((a, b) => b - a);
  // One towering bar, such as all the misses at 0 damage, is cut short and labelled so that the rest can be read.
  const ceiling = second > 0 && tallest > 3 * second ? 1.5 * second : tallest;
  const share = (value) => (100 * (value - low)) / (bars.length * width);
  const y = (chance) => BASE - (BASE - TOP) * Math.min(1, chance / ceiling);
  const anchor = (x) => (x < 8 ? "start" : x > 92 ? "end" : "middle");

  const bar = (chances, index) => {
    const [from, chance] = [low + index * width, sum(chances)];
    const [x, span] = [share(from), 100 / bars.length];
    const tone = good && !chances.every(({ value }) => good.has(value)) ? "dim" : "lit";
    return chance > 0 && [
      svg("rect", { class: tone, x: `${x + span * 0.1}%`, width: `${span * 0.8}%`, y: y(chance), height: BASE - y(chance) },
        svg("title", {}, `${width > 1 ? `${from}–${from + width - 1}` : from}: ${percent(chance)}`)),
      chance > ceiling && [
        svg("rect", { class: "gap", x: `${x}%`, width: `${span}%`, y: TOP + 10, height: 3 }),
        svg("text", { x: `${x + span}%`, dx: x > 80 ? -12 : 4, y: TOP + 9, "text-anchor": x > 80 ? "end" : "start" }, percent(chance)),
      ],
    ];
  };
  const ticks = [];
  const every = Math.max(1, roundStep((high - low + 1) / (String(high).length > 4 ? 4 : 8)));
  for (let value = Math.ceil(low / every) * every; value <= high; value += every) {
    ticks.push(svg("text", { x: `${share(value + 0.5)}%`, y: HEIGHT - 5, "text-anchor": "middle" }, value));
  }
  const x = marked && share(marked.value + 0.5);
  return svg("svg", { class: "chart", role: "img", "aria-label": label, width: "100%", height: HEIGHT },
    bars.map(bar),
    svg("line", { class: "axis", x1: 0, x2: "100%", y1: BASE, y2: BASE }),
    ticks,
    marked && svg("g", { class: "marked" },
      svg("line", { x1: `${x}%`, x2: `${x}%`, y1: TOP - 5, y2: BASE }),
      svg("text", { x: `${x}%`, y: TOP - 10, "text-anchor": anchor(x) }, marked.label)));
}

/** About twenty rows: the chance of each round value or better. */
function figures(title, distribution, lowIsGood) {
  const [low, high] = [valueAt(distribution, UNSEEN_TAIL), valueAt(distribution, 1 - UNSEEN_TAIL)];
  const every = Math.max(1, roundStep((high - low + 1) / 20));
  const rows = [];
  for (let edge = Math.ceil(low / every) * every; edge <= high; edge += every) {
    rows.push([edge, percent(sum(distribution.filter(({ value }) => (lowIsGood ? value <= edge : value >= edge))))]);
  }
  return table(title, [title, lowIsGood ? t("This or less", "この値以下") : t("This or more", "この値以上")], rows);
}

/** `success` lights the bars that succeed, and `marked` is `{value, label}`. */
export function chart(title, distribution, { success = null, lowIsGood = false, marked = null } = {}) {
  if (!distribution.length) return null;
  const good = success === null ? null : succeeding(lowIsGood ? distribution : [...distribution].reverse(), success);
  const [low, middle, high] = [0.05, 0.5, 0.95].map((mass) => valueAt(distribution, mass));
  const spread = t(`median ${middle}, 90% in ${low} to ${high}`, `中央値${middle}、9割は${low}〜${high}`);
  return h("figure", {},
    h("figcaption", {}, h("b", {}, title), " ", h("span", {}, spread),
      good?.size > 0 && h("span", { class: "legend" }, t("succeeds", "成功"))),
    plot(distribution, { label: `${title}: ${spread}`, good, marked }),
    disclosure(`figures/${title}`, t("As a table", "表で見る"), figures(title, distribution, lowIsGood)));
}

export const checkFigures = (odds) =>
  facts("figures", [
    odds.success !== null && [t("Success", "成功率"), percent(odds.success)],
    [t("Critical", "クリティカル"), percent(odds.critical)],
    [t("Fumble", "ファンブル"), percent(odds.fumble)],
    [t("Mean", "期待値"), odds.mean.toFixed(1)],
  ]);

/** A thin bar, `part` of `whole` long. It only repeats a figure that stands beside it. */
export const meter = (part, whole, tone = "") =>
  svg("svg", { class: `meter ${tone}`, "aria-hidden": "true", width: "100%", height: 6 },
    svg("rect", { width: "100%", height: 6, rx: 3 }),
    svg("rect", { width: `${whole > 0 ? 100 * Math.min(1, Math.max(0, part / whole)) : 0}%`, height: 6, rx: 3 }));
