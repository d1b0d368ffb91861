// The dice of an event, a row for each purpose.

import { h, hint } from "../../lib/dom.js";
import { t } from "../../lib/language.js";

const MOST_SHOWN = 120;

/** Throws that follow one another for one purpose, such as a check and its criticals, share a row. */
function rowsOf(rolls) {
  const rows = [];
  for (const dice of Map.groupBy(rolls, (roll) => roll.throw).values()) {
    const [{ purpose, sides }] = dice;
    if (rows.at(-1)?.purpose === purpose && rows.at(-1).sides === sides) rows.at(-1).throws.push(dice);
    else rows.push({ purpose, sides, throws: [dice] });
  }
  return rows;
}

export function diceView(table, { rolls = [], dice_source: source }) {
  if (!rolls.length) return null;
  const die = ({ sides, face }) => [h("span", { class: `die d${sides}` }, face), " "];
  const row = ({ purpose, sides, throws }) =>
    h("li", {}, h("small", {}, table.glossary.purposes[purpose], ` D${sides}`), throws.map((dice) => h("span", { class: "throw" }, dice.map(die))));
  const more = rolls.length - MOST_SHOWN;
  return [
    h("ul", { class: "dice", "aria-label": t("Dice", "出目") }, rowsOf(rolls.slice(0, MOST_SHOWN)).map(row)),
    more > 0 && hint(t(`And ${more} more dice.`, `ほか${more}個のダイス。`)),
    source !== "server" && hint(t("Rolled by hand", "手元のダイス")),
  ];
}
