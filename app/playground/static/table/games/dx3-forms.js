// Double Cross's house rule, and an enemy written in by hand. A PC comes from its sheet.

import { count, flag, number } from "../../lib/fields.js";
import { t } from "../../lib/language.js";
import { call } from "../link/calls.js";
import { field, names, oneOf, termsOf, words } from "../parts/forms.js";
import { readNote } from "./dx3-effects.js";
import { importTitle, openImport } from "./dx3-import.js";

export const houseRules = () => [
  oneOf("house_rules/encroachment_table", t("Encroachment bonuses", "侵蝕率効果表"),
    { core: t("Core rulebook", "基本ルールブック"), effect_archive: t("Effect Archive", "エフェクトアーカイブ") }),
];

/** The API reads an effect's cells as a Japanese book prints them, whatever language their labels are in. */
const cell = (table, path, values) =>
  oneOf(path, table.term(path), Object.fromEntries(Object.entries(values).map(([printed, value]) => [printed, value ? table.term(value) : "—"])));

function enemy(table) {
  const name = () => words("name", t("Name", "名前"));
  const list = (title, path, fields, rare) => ({ title, path, rows: [], fields, rare });
  return [
    {
      fields: [
        name(), ...["body", "sense", "mind", "social"].map((ability) => field(count, `abilities/${ability}`, table.term(ability))),
        number("hp_bonus", "HP beyond its abilities'", "最大HPの修正"), number("initiative_bonus", "Initiative modifier", "行動値の修正"),
        field(count, "encroachment", table.term("encroachment")), names("traits", t("Kind, such as トループ", "種別（トループなど）")),
        flag("fixed_encroachment", "Its encroachment never rises", "侵蝕率は固定"),
        { ...flag("overed", "Not an Overed", "オーヴァードではない"), parse: (ticked) => !ticked },
      ],
    },
    list(t("Skill", "技能"), "skills", [
      oneOf("skill", table.term("skill"), termsOf(table, ["melee", "ranged", "rc", "negotiation", "dodge", "perception", "will"])), count("level", "Level", "レベル"),
    ]),
    list(t("Weapon", "武器"), "weapons", [
      name(), oneOf("kind", t("Kind", "種別"), termsOf(table, ["melee", "ranged"])), oneOf("range", table.term("range"), termsOf(table, ["close", "sight"])),
      count("meters", "Or a range in meters", "射程（m）"),
      number("attack", "Attack", "攻撃力"), number("accuracy", "Accuracy", "命中"), count("guard", "Guard", "ガード値"),
    ]),
    list(t("Armor", "防具"), "armor", [name(), count("armor", "Armor value", "装甲値"), number("dodge", "Dodge", "ドッジ"), number("initiative", "Initiative", "行動")]),
    list(t("Effect", "エフェクト"), "effects", [
      name(), count("level", "Level", "レベル"),
      cell(table, "timing", { メジャー: "major", マイナー: "minor", リアクション: "reaction", オート: "auto", セットアップ: "setup", イニシアチブ: "initiative", クリンナップ: "cleanup", 常時: "constant" }),
      cell(table, "skill", { 白兵: "melee", 射撃: "ranged", RC: "rc", 交渉: "negotiation", 回避: "dodge", 知覚: "perception", 意志: "will", シンドローム: "syndrome", "―": "" }),
      cell(table, "difficulty", { 対決: "opposed", 自動成功: "automatic", "―": "" }),
      cell(table, "target", { 単体: "single", 自身: "self", 範囲: "area", "範囲（選択）": "area_selective", シーン: "scene", "シーン（選択）": "scene_selective", "―": "" }),
      cell(table, "range", { 武器: "weapon", 至近: "close", 視界: "sight", "―": "" }),
      words("cost", t("Encroachment cost", "侵蝕値")), words("notes", t("Its text, in Japanese", "効果のテキスト")),
    ]),
    list(t("E-Lois", "Eロイス"), "loises", [name()]),
  ];
}

/** Have the API turn each row and its text into an effect. */
async function withEffectsRead(command) {
  if (!command.effects.length) return { data: command };
  const { data, problem } = await call({ path: "dx3/effects/parse", body: { rows: command.effects.map(({ notes, ...row }) => ({ cost: 0, ...row })) } });
  if (problem) return { problem };
  const { effects, issues } = data.result;
  if (effects.includes(null)) return { problem: { violations: issues.filter(({ kind }) => kind !== "assumed") } };
  const read = await Promise.all(effects.map((effect, index) => readNote(effect, command.effects[index].notes ?? "")));
  return read.find((one) => one.problem) ?? { data: { ...command, effects: read.map((one) => one.data.effect) } };
}

const finish = ({ weapons, loises, ...command }) =>
  withEffectsRead({
    ...command,
    weapons: weapons.map(({ meters, ...weapon }) => (meters === undefined ? weapon : { ...weapon, range: { meters } })),
    loises: loises.map((lois) => ({ ...lois, kind: "e" })),
  });

export const forms = (table) => [
  { title: importTitle(), open: () => openImport(table) },
  {
    title: t("New enemy", "エネミーを作る"), gmOnly: true,
    command: { type: "add_character", side: "enemy" }, sections: () => enemy(table), finish,
    initial: { "abilities/body": "1", "abilities/sense": "1", "abilities/mind": "1", "abilities/social": "1" },
  },
];
