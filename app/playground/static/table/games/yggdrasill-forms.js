// Yggdrasill's house rules and characters.

import { count, flag, number } from "../../lib/fields.js";
import { t } from "../../lib/language.js";
import { field, names, oneOf, termsOf, words } from "../parts/forms.js";

export const FIGURES = {
  action_value: ["Action value", "行動値"],
  accuracy: ["Accuracy", "命中力"],
  evasion: ["Evasion", "回避力"],
  ss: ["SS", "SS"],
  defense: ["Defense", "防御力"],
  mental_resistance: ["Mental resistance", "精神抵抗"],
};
export const BONUSES = {
  hit: ["Hit", "命中"],
  evade: ["Evade", "回避"],
  skill: ["Skill checks", "技能判定"],
  damage: ["Damage", "ダメージ"],
  damage_dice: ["Damage dice", "ダメージダイス"],
  defense: ["Defense", "防御"],
  check: ["Every check", "全判定"],
  check_dice: ["Check dice", "判定ダイス"],
};
const PARAMETERS = ["strength", "endurance", "intellect", "spirit", "dexterity", "agility", "luck"];
const SKILLS = ["intimidation", "knowledge", "technique", "nimbleness", "speech", "inspiration", "might", "observation", "perception", "stealth", "mind_reading", "fortune", "precision"];
const TRAITS = ["heavy_defense", "nullifying", "reflection", "perfect", "special_arms"];
const ITEMS = ["magnum", "magnum_ex", "magnum_z", "magnum_black"];

export const houseRules = () => [
  flag("house_rules/tie_succeeds", "A total equal to the target succeeds", "目標値と同値なら成功"),
  {
    ...flag("house_rules/fatigue_halves_damage", "Fatigue halves only a misfire's damage", "疲労状態で半減するのは暴発のダメージだけ"),
    parse: (ticked) => !ticked,
  },
  flag("house_rules/apply_symptoms", "Apply runaway symptoms automatically", "暴走症状の効果を自動で適用する"),
  count("house_rules/counter_cost", "PP for a counter", "カウンターのPP"),
  count("house_rules/ambush_cost", "PP for an ambush", "不意打ちのPP"),
  count("house_rules/knockout_cost", "PP for a knockout", "ノックアウトのPP"),
  count("house_rules/resuscitation_cost", "PP for resuscitation", "蘇生のPP"),
];

const attack = (path) => [count(`${path}/d6`, "Attack dice (D6)", "攻撃力のダイス（D6）"), number(`${path}/flat`, "Attack bonus", "攻撃力の固定値")];
const figures = (labels, at = "") => Object.entries(labels).map(([name, label]) => number(at + name, ...label));

const rarer = (side) => ({
  title: t("From earlier sessions, and more", "前回からの持ち越し・その他"), folded: true,
  fields: [
    count("runaway", "Starting runaway", "開始時の暴走率"), count("factor_dice", "Factor dice carried over", "持ち越しの因子ダイス"), names("history/karma", t("Karma", "カルマ")),
    count("sheet/highest_attack/d6", "Highest attack: dice (D6)", "最大攻撃力のダイス（D6）"), number("sheet/highest_attack/flat", "Highest attack: bonus", "最大攻撃力の固定値"),
    ...(side === "enemy" ? [flag("tracks_runaway", "Its runaway rises", "暴走率を管理する")] : []),
  ],
});

function character(table, side) {
  const { term } = table;
  const named = (title, path, names, prefix) => ({ title, folded: true, fields: names.map((name) => field(number, `${path}/${name}`, term(name, prefix))) });
  return [
    {
      fields: [
        words("name", t("Name", "名前")), count("sheet/max_hp", "Max HP", "最大HP"), count("sheet/max_pp", "Max PP", "最大PP"),
        ...attack("sheet/power_attack"), ...figures(FIGURES, "sheet/"), count("sheet/initial_runaway", "Initial runaway", "暴走率の初期値"),
        oneOf("sheet/activation_type", t("Activation type", "活性の型"), {
          "": "—", awakening: t("Awakening", "覚醒型"), enhancement: t("Enhancement", "増強型"),
          reaction: t("Reaction", "反応型"), sensory: t("Sensory", "感覚型"), regeneration: t("Regeneration", "回復型"),
        }),
      ],
    },
    {
      title: t("Technique", "技・武器"), path: "sheet/techniques", rows: [],
      fields: [
        words("name", t("Name", "名前")), count("pp_cost", "PP cost", "消費PP"), ...attack("attack"), count("max_targets", "Most targets", "対象の最大数"),
        oneOf("kind", t("Used as", "用途"), {
          "": t("Its numbers suggest", "数値から判断"), attack: t("An attack", "攻撃"), reaction: t("A reaction", "リアクション"), power: t("An action", "行動"),
          skill: t("Help with a skill check", "技能判定の補助"), support: t("A link burst", "連携バースト"), territory: t("A territory", "テリトリー"),
        }),
        flag("mental", "A mental attack", "精神発動"), flag("weapon", "A weapon", "武器"),
      ],
      rare: [
        ...figures(BONUSES), count("healing/d6", "Healing dice (D6)", "回復のダイス（D6）"), number("healing/flat", "Healing bonus", "回復の固定値"),
        oneOf("traits", t("Barred from a link burst as", "連携できない性質"), { "": "—", ...termsOf(table, TRAITS, "trait_") }, (trait) => [trait]),
      ],
    },
    {
      title: t("Lasting effect", "技が残す効果"), path: "leaves", rows: [],
      fields: [
        words("technique", t("The technique that leaves it", "この効果を残す技の名前")),
        oneOf("on", t("On", "対象"), { targets: t("Its targets", "技の対象"), user: t("Its user", "自分") }),
        oneOf("until", t("Lasts", "持続"), termsOf(table, ["round", "scene", "released"], "until_")),
        count("rounds", "Rounds", "ラウンド数"), ...figures(BONUSES),
      ],
      rare: [
        words("name", t("Its own name", "効果の名前")), count("release/value", "Release value", "解除の目標値"),
        number("release/own_value", "The bearer's value to release it", "解除する側の判定値"),
        oneOf("release/parameter", t("Plus the bearer's", "解除に加えるパラメーター"), { "": "—", ...termsOf(table, PARAMETERS, "parameter_") }),
      ],
    },
    named(t("Parameters", "パラメーター"), "sheet/parameters", PARAMETERS, "parameter_"),
    named(t("Skills", "探索技能"), "sheet/skills", SKILLS),
    named(t("Items", "アイテム"), "items", ITEMS),
    rarer(side),
  ];
}

/** The form lists lasting effects apart, and the API wants each inside its technique. */
function finish({ leaves, ...command }) {
  for (const [index, { technique: name, ...effect }] of leaves.entries()) {
    const technique = command.sheet.techniques.find((one) => one.name === name);
    const text = t("No technique has this name.", "この名前の技がありません。");
    if (!technique) return { problem: { errors: [{ pointer: `/leaves/${index}/technique`, text }] } };
    (technique.leaves ??= []).push(effect);
  }
  return { data: command };
}

export const forms = (table) => [
  { title: t("New PC", "PCを作る"), command: { type: "add_character", side: "pc" }, sections: () => character(table, "pc"), finish },
  { title: t("New enemy", "エネミーを作る"), command: { type: "add_character", side: "enemy" }, sections: () => character(table, "enemy"), finish, gmOnly: true },
];
