// Sample characters, in the shape that an import gives. Apart from Concentrate, their effects are our own inventions.

import { t } from "../lib/language.js";

const major = (name, syndrome, level, skills, cost, rest) => ({ name, syndrome, level, timings: ["major"], skills, cost, ...rest });
const strike = (attack_kind, range) => ({ difficulty: "opposed", target: "single", range, attack_kind });
const concentrate = (name, syndrome) =>
  major(t(`Concentrate: ${name[0]}`, `コンセントレイト：${name[1]}`), syndrome, 2, ["syndrome"], 2, {
    modifiers: { critical: "-LV", critical_floor: 7 },
  });
const claws = (name, syndrome, bare_hands) =>
  ({ name, syndrome, level: 2, timings: ["minor"], difficulty: "automatic", target: "self", range: "close", cost: 3, bare_hands });

const akari = () => ({
  name: t("Akari, a fire caller", "灯里（炎使い）"),
  abilities: { body: 2, sense: 2, mind: 5, social: 2 },
  skills: [{ skill: "rc", level: 4 }],
  encroachment: 85,
  weapons: [],
  effects: [
    concentrate(["Salamandra", "サラマンダー"], "salamandra"),
    major(t("Cinder Lance", "熾火の槍"), "salamandra", 3, ["rc"], 2, { ...strike("ranged", "sight"), modifiers: { attack: "LV*2+2" } }),
    major(t("Bellows Breath", "ふいごの息"), "hanuman", 2, ["rc"], 3, { modifiers: { dice: "LV+1" } }),
    major(t("Ash Bloom", "灰の花"), "salamandra", 1, ["syndrome"], 4, { sets_target: "area_selective", min_encroachment: 80 }),
    major(t("Keyhole Draft", "鍵穴の隙間風"), "hanuman", 1, ["rc"], 4, { ignores_armor: true }),
    major(t("Noon at Midnight", "真夜中の正午"), "salamandra", 2, ["syndrome"], 6, { modifiers: { attack: "LV*5" }, min_encroachment: 100 }),
    major(t("Kiln Knuckle", "窯出しの拳"), "salamandra", 2, ["melee"], 2, { ...strike("melee", "close"), modifiers: { attack: "LV*3" } }),
    {
      name: t("Shimmer Step", "逃げ水の歩み"), syndrome: "salamandra", level: 1, timings: ["reaction"], skills: ["rc"], cost: 1,
      difficulty: "opposed", target: "self", range: "close", reaction_kind: "dodge", modifiers: { dice: "LV" },
    },
  ],
});

const goro = () => ({
  name: t("Goro, a shapeshifter", "吾郎（変身能力者）"),
  abilities: { body: 6, sense: 3, mind: 1, social: 2 },
  skills: [{ skill: "melee", level: 4 }, { skill: "ranged", level: 1 }],
  encroachment: 64,
  weapons: [
    { name: t("Anchor chain", "錨の鎖"), kind: "melee", range: "close", attack: 7, guard: 2, accuracy: -1 },
    { name: t("Harpoon gun", "銛撃ち銃"), kind: "ranged", range: { meters: 20 }, attack: 5, guard: 0, accuracy: -1 },
  ],
  effects: [
    concentrate(["Chimaera", "キュマイラ"], "chimaera"),
    major(t("Ox Shoulder", "雄牛の肩"), "chimaera", 3, ["melee", "ranged"], 2, {
      difficulty: "opposed", target: "single", range: "weapon", modifiers: { attack: "LV*2" },
    }),
    major(t("Second Elbow", "ふたつめの肘"), "exile", 2, ["melee", "ranged"], 2, { modifiers: { dice: "LV+1" } }),
    major(t("Threshing Tail", "殻竿の尾"), "exile", 2, ["melee"], 3, { sets_target: { count: "LV+1" } }),
    major(t("Last Supper of the Bear", "熊の食い納め"), "chimaera", 2, ["melee"], "2D10", { modifiers: { attack: "LV*6" }, min_encroachment: 80 }),
    claws(t("Badger Hands", "穴熊の手"), "chimaera", { attack: "LV+7", guard: 1, accuracy: 0 }),
    claws(t("Scrimshaw Fingers", "骨細工の指"), "exile", { attack: "LV+4", guard: 5, accuracy: -1 }),
  ],
});

const row = (prefix, columns, cells) => Object.fromEntries(columns.split(" ").map((column, index) => [prefix + column, cells[index]]));
const effectRow = (number, ...cells) => row(`effect${number}`, "Name Lv Timing Skill Dfclty Target Range Encroach Note", cells);

/** A ytsheet sheet with a note that can be read, one that cannot, and a cost that is left to the book. */
export const SAMPLE_SHEET = {
  characterName: "灰島 燐", syndrome1: "サラマンダー", syndrome2: "ブラム＝ストーカー", baseEncroach: "33",
  sttTotalBody: "5", sttTotalSense: "2", sttTotalMind: "2", sttTotalSocial: "1", skillTotalMelee: "4",
  ...effectRow(1, "コンセントレイト：サラマンダー", "2", "メジャー", "シンドローム", "―", "―", "―", "2", "C値-LV"),
  ...effectRow(2, "熾火の拳", "3", "メジャー", "〈白兵〉", "対決", "単体", "武器", "2", "攻撃力+[LV×2]の白兵攻撃"),
  ...effectRow(3, "脈打つ朱", "2", "メジャー", "〈白兵〉", "対決", "単体", "武器", "効果参照", "血が騒ぐ。詳細はルールブック参照"),
  ...row("weapon1", "Name Type Acc Atk Guard Range", ["鉄扇", "白兵", "-1", "5", "2", "至近"]),
  ...row("combo1", "Name Combo Timing Skill Encroach", ["一の太刀", "コンセントレイト＋熾火の拳＋脈打つ朱", "メジャー", "白兵", "7"]),
  ...row("combo1", "Condition1 DiceAdd1 Crit1 FixedAdd1 Atk1", ["100%未満", "3", "8", "-1", "11"]),
  ...row("combo1", "Condition2 DiceAdd2 Crit2 FixedAdd2 Atk2", ["100%以上", "4", "7", "-1", "13"]),
};

/** `ticked` are the effects to start with, by position. */
export const SAMPLES = {
  akari: { character: akari, ticked: [0, 1, 2, 3] },
  goro: { character: goro, ticked: [0, 1, 2] },
};
