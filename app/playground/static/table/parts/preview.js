// What a move will roll and cost, and how likely it is to work.

import { h } from "../../lib/dom.js";
import { percent, t } from "../../lib/language.js";
import { tag } from "./controls.js";

const costText = ({ label, fixed, dice }) => `${label} ${[dice, (fixed || !dice) && String(fixed)].filter(Boolean).join("+")}`;

export function previewView(preview) {
  if (!preview) return null;
  const { text, cost = [], success, mean_total: total, mean_damage: damage } = preview;
  // Some games end the text with the cost.
  const isUntold = ({ label }) => !text.toLowerCase().split(/[,、]/).at(-1).trim().startsWith(label.toLowerCase());
  const figure = (value, label) => h("span", { class: "odds" }, h("b", {}, value), " ", h("small", {}, label));
  return [
    h("span", { class: "forecast" },
      h("span", {}, text), " ",
      cost.filter(isUntold).map((one) => [tag(costText(one), "warn"), " "]),
      damage != null && tag(t(`Mean damage ${damage.toFixed(1)}`, `期待ダメージ ${damage.toFixed(1)}`))),
    success != null ? figure(percent(success).replace(/^(100|0)\.0/, "$1"), t("success", "成功率"))
      : total != null && figure(total.toFixed(1), t("mean", "期待値")),
  ];
}
