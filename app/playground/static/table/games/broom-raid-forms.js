// Broom Raid's house rules, teams and courses.

import { count, flag, numbers } from "../../lib/fields.js";
import { t } from "../../lib/language.js";
import { field, oneOf, termsOf, words } from "../parts/forms.js";

export const houseRules = () => [
  flag("house_rules/prana_dice", "Each point of prana adds 1D6 (second edition)", "プラーナ1点につき1D6を加える（2nd）"),
  {
    ...numbers("house_rules/move_table", "Lowest agility of each move (blank: 0 5 10…)", "移動力表：各移動力の最低敏捷度（空欄なら 0 5 10…）"),
    parse: (typed) => (typed.trim() ? numbers().parse(typed) : undefined),
  },
];

const rider = (who) => [
  numbers(`${who}/critical_values`, "Criticals", "Ｃ値"),
  numbers(`${who}/fumble_values`, "Fumbles", "Ｆ値"),
  count(`${who}_hp`, "HP", "HP"),
  count(`${who}_prana`, "Prana", "プラーナ"),
  count(`${who}/release_limit`, "Release limit", "解放力"),
];

const team = (table) => [
  { fields: [words("name", t("Name", "チーム名"))] },
  { title: t("Broom", "箒"), fields: [field(count, "broom/agility", table.term("agility")), count("broom/move", "Normal move", "通常移動力")] },
  { title: table.term("pilot"), fields: [...["dexterity", "perception", "luck"].map((name) => field(count, `pilot/${name}`, table.term(name))), ...rider("pilot")] },
  {
    title: table.term("partner"),
    fields: [
      field(count, "partner/attack", table.term("attack")),
      ...rider("partner"),
      oneOf("partner/weapons", t("Weapons", "武器"), termsOf(table, ["both", "close_only", "ranged_only"])),
    ],
  },
  ...(table.isGm ? [{ fields: [flag("exempt_at_normal_move", "Needs no piloting judge at normal move", "通常移動では操縦ジャッジ免除")] }] : []),
];

const course = () => [
  { fields: [words("name", t("Name", "コース名")), count("difficulty", "Difficulty", "難易度"), count("length", "Length", "コース全長値")] },
  { title: t("Checkpoint", "チェックポイント"), path: "checkpoints", rows: [], fields: [count("start", "From", "始点"), count("end", "To", "終点")] },
  {
    fields: [
      flag("hide_checkpoints", "Hide each checkpoint until a team nears it", "チェックポイントは近づくまで伏せる"),
      count("warning_distance", "Distance at which a team is warned", "接近を知らせる距離"),
    ],
  },
];

export const forms = (table) => [
  { title: t("New team", "チームを作る"), command: { type: "add_team" }, sections: () => team(table) },
  { title: t("New course", "コースを作る"), command: { type: "add_course" }, sections: course, gmOnly: true },
];
