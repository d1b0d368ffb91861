// Kakuseihen's house rules and characters.

import { count, flag, number } from "../../lib/fields.js";
import { t } from "../../lib/language.js";
import { field, names, oneOf, termsOf, words } from "../parts/forms.js";

export const houseRules = () => [
  count("house_rules/fate_raise", "What a fate point adds to a check", "命運1点で上がる判定値"),
  count("house_rules/critical_hit/power_dice", "Critical: further power dice", "大成功：威力ダイスの追加"),
  count("house_rules/critical_hit/multiplier", "Critical: power multiplier", "大成功：威力の倍率"),
  flag("house_rules/critical_hit/ignores_defense", "A critical ignores defense", "大成功は防御点を無視する"),
  oneOf("house_rules/critical_needs_critical_dodge", t("What avoids a critical attack", "大成功の攻撃を回避できるのは"),
    { "": t("Ask the GM each time", "そのつどGMが判断"), critical: t("Only a critical dodge", "大成功の回避のみ"), any: t("Any dodge", "成功した回避すべて") },
    (value) => value === "critical"),
];

const name = () => words("name", t("Name", "名前"));
const check = () => count("value", "Check value", "判定値");
const power = () => [count("base_power", "Base power", "基本威力"), count("power_dice", "Power dice", "威力ダイス"), words("element", t("Element", "相性"))];
const area = () => oneOf("area", t("Area", "範囲"), { "": "—", single: t("One", "単体"), multiple: t("Several", "複数"), spread: t("Spread", "拡散") });
const heals = () => flag("heals", "Its power heals", "威力ぶん回復する");
const inflicts = () => names("side_effects", t("Inflicts", "与えるBS"), (status) => ({ name: status }));
const aids = () => [
  names("grants", t("Grants", "付与する状態")), names("cures", t("Cures", "解除するBS")), heals(),
  oneOf("restores", t("It restores", "回復するもの"), { hp: "HP", mp: "MP" }),
];
const reach = () => oneOf("reach", t("Reach", "届く範囲"), { "": "—", any: t("Any row", "どの列へも"), front: t("Front row to front row", "前列から前列へ") });
const size = () => oneOf("size", t("Size", "サイズ"), { "": "—", small: "S", medium: "M", large: "L" });
const hands = () => count("hands", "Hands", "持ち手");

const fullAuto = (mode, english, japanese) => [
  number(`full_auto/${mode}/modifier`, `${english}: modifier`, `${japanese}：判定修正`),
  count(`full_auto/${mode}/base_power`, `${english}: base power`, `${japanese}：基本威力`),
  count(`full_auto/${mode}/power_dice`, `${english}: power dice`, `${japanese}：威力ダイス`),
  count(`magazine/full_auto_${mode}`, `${english}: rounds fired`, `${japanese}：消費弾数`),
];

function character(table) {
  const among = (path, label, values) => oneOf(path, label, termsOf(table, values));
  const list = (title, path, fields, rare, rows = []) => ({ title, path, rows, fields, rare });
  const timings = ["attack", "normal", "dodge", "defend", "dodge_counter", "counter", "support", "work", "ritual", "special"];
  const kind = () => oneOf("kind", t("Kind", "種別"), { "": "—", ...termsOf(table, ["melee", "ranged", "magic"]) });
  return [
    {
      fields: [
        name(), count("sheet/max_hp", "Max HP", "最大HP"), count("sheet/max_mp", "Max MP", "最大MP"), field(count, "fate", table.term("fate")),
        count("sheet/defense", "Defense", "物理防御点"), count("sheet/magic_defense", "Magic defense", "魔法防御点"),
        count("sheet/movement", "Movement", "移動力"), count("sheet/awakening_stage", "Awakening stage", "覚醒段階"),
        among("row", t("Row", "隊列"), ["front", "back"]), flag("sheet/battojutsu", "Has 抜刀術", "抜刀術を持つ"),
      ],
    },
    { title: t("Evasion", "回避"), fields: ["melee", "ranged", "magic"].map((one) => field(count, `sheet/book_evasion/${one}`, table.term(one))) },
    list(t("Ability", "能力値"), "sheet/abilities", [name(), check()], null, [{ name: "敏捷性" }, { name: "器用さ" }]),
    list(t("Weapon", "武器"), "weapons",
      [name(), among("kind", t("Kind", "種別"), ["melee", "ranged"]), check(), ...power(), hands(), among("place", t("Carried", "場所"), ["held", "stowed"])],
      [
        area(), reach(), size(), inflicts(), count("accident_value", "Accident value", "事故値"), count("extra_attacks", "Further attacks", "攻撃回数の追加"),
        count("magazine/capacity", "Magazine", "装弾数"), count("magazine/normal", "Rounds for a shot", "1射の消費弾数"),
        count("magazine/semi_auto", "Rounds for a semi-auto shot", "セミオート1射の消費弾数"),
        ...fullAuto("single", "Full auto at one", "フルオート単体"), ...fullAuto("area", "Full auto over an area", "フルオート範囲"),
        flag("semi_auto", "Semi-auto", "セミオート"), flag("shotgun", "Shotgun", "ショットガン"), flag("katana", "Katana", "日本刀"),
      ]),
    list(t("Skill", "特技"), "sheet/skills",
      [
        name(), among("timing", t("Timing", "タイミング"), timings), kind(), words("weapon", t("With the weapon", "使う武器")),
        check(), count("hp_cost", "HP cost", "HPコスト"), count("mp_cost", "MP cost", "MPコスト"), ...power(), area(),
      ],
      [
        number("modifier", "Modifier", "判定修正"), reach(), count("guard", "Adds to defense", "防御点の上昇"), inflicts(), ...aids(),
        flag("replaces_side_effects", "The weapon's statuses do not apply", "武器の副効果BSを適用しない"),
        flag("allows_reaction", "A normal skill that can be reacted to", "通常行動でもリアクション可"),
      ]),
    list(t("Item", "アイテム"), "items",
      [name(), count("count", "How many", "個数"), among("timing", t("Timing", "タイミング"), ["normal", "attack"]), check(), ...power(), ...aids()],
      [
        kind(), area(), inflicts(), size(), hands(), count("held", "How many are in hand", "手に持っている数"),
        { ...flag("consumable", "Not used up", "使ってもなくならない"), parse: (ticked) => !ticked },
      ]),
    list(t("Affinity", "相性"), "sheet/affinities", [words("element", t("Element", "属性")), among("affinity", t("Taken as", "効き方"), ["weak", "resist", "immune", "absorb", "reflect"])]),
  ];
}

export const forms = (table) => [
  { title: t("New PC", "PCを作る"), command: { type: "add_character", side: "pc" }, sections: () => character(table) },
  { title: t("New enemy", "エネミーを作る"), command: { type: "add_character", side: "enemy" }, sections: () => character(table), gmOnly: true },
];
