// Double Cross values as players say them.

import { h } from "../lib/dom.js";
import { glossary, signed, t } from "../lib/language.js";

export const term = glossary({
  angel_halo: ["Angel Halo", "エンジェルハィロゥ"],
  balor: ["Balor", "バロール"],
  black_dog: ["Black Dog", "ブラックドッグ"],
  bram_stoker: ["Bram Stoker", "ブラム＝ストーカー"],
  chimaera: ["Chimaera", "キュマイラ"],
  exile: ["Exile", "エグザイル"],
  hanuman: ["Hanuman", "ハヌマーン"],
  morpheus: ["Morpheus", "モルフェウス"],
  neumann: ["Neumann", "ノイマン"],
  orcus: ["Orcus", "オルクス"],
  salamandra: ["Salamandra", "サラマンダー"],
  solaris: ["Solaris", "ソラリス"],
  ouroboros: ["Ouroboros", "ウロボロス"],
  azathoth: ["Azathoth", "アザトース"],
  mistilteinn: ["Mistilteinn", "ミストルティン"],
  gleipnir: ["Gleipnir", "グレイプニル"],

  setup: ["Setup", "セットアップ"],
  initiative: ["Initiative", "イニシアチブ"],
  minor: ["Minor", "マイナー"],
  major: ["Major", "メジャー"],
  reaction: ["Reaction", "リアクション"],
  auto: ["Auto", "オート"],
  cleanup: ["Cleanup", "クリンナップ"],
  constant: ["Constant", "常時"],

  body: ["Body", "肉体"],
  sense: ["Sense", "感覚"],
  mind: ["Mind", "精神"],
  social: ["Social", "社会"],
  syndrome: ["Syndrome", "シンドローム"],
  melee: ["Melee", "白兵"],
  dodge: ["Dodge", "回避"],
  ride: ["Ride", "運転"],
  ranged: ["Ranged", "射撃"],
  perception: ["Perception", "知覚"],
  art: ["Art", "芸術"],
  rc: ["RC", "RC"],
  will: ["Will", "意志"],
  knowledge: ["Knowledge", "知識"],
  negotiation: ["Negotiation", "交渉"],
  procure: ["Procure", "調達"],
  info: ["Info", "情報"],

  automatic: ["Automatic", "自動成功"],
  opposed: ["Opposed", "対決"],
  self: ["Self", "自身"],
  single: ["Single", "単体"],
  area: ["Area", "範囲"],
  area_selective: ["Area (selective)", "範囲（選択）"],
  scene: ["Scene", "シーン"],
  scene_selective: ["Scene (selective)", "シーン（選択）"],
  close: ["Close", "至近"],
  weapon: ["Weapon", "武器"],
  sight: ["Sight", "視界"],

  timing: ["Timing", "タイミング"],
  skill: ["Skill", "技能"],
  difficulty: ["Difficulty", "難易度"],
  target: ["Target", "対象"],
  range: ["Range", "射程"],
  cost: ["Cost", "侵蝕値"],
  attack_kind: ["Kind of attack", "攻撃の種別"],
  reaction_kind: ["Kind of reaction", "リアクションの種別"],
  attack: ["Attack", "攻撃力"],
  guard: ["Guard", "ガード値"],
  accuracy: ["Accuracy", "命中"],
  armor: ["Armor", "装甲値"],
  dice: ["Dice", "ダイス"],
  achievement: ["Total", "達成値"],
  damage_dice: ["Damage dice", "ダメージダイス"],
  critical: ["Critical", "C値"],
  bare_hands: ["Bare hands", "素手"],
  ignores_armor: ["Ignores armor", "装甲無視"],
  excludes_own_engagement: ["Not in own engagement", "同エンゲージ不可"],

  name: ["Name", "名称"],
  level: ["Level", "レベル"],
  max_level: ["Max level", "最大レベル"],
  restriction: ["Restriction", "制限"],
  notes: ["Note", "効果欄"],
  kind: ["Type", "種別"],
  state: ["State", "状態"],
  effects: ["Effects", "組み合わせ"],
  ability: ["Ability", "能力値"],
  condition: ["Condition", "条件"],
  critical_value: ["Critical value", "クリティカル値"],
  initiative_bonus: ["Initiative", "行動値"],
  hp_bonus: ["Maximum HP", "HP最大値"],
  wealth: ["Wealth", "財産ポイント"],
  encroachment: ["Encroachment", "侵蝕率"],
  fixed_encroachment: ["Fixed encroachment", "侵蝕率固定"],
  syndrome1: ["First syndrome", "シンドローム1"],
  syndrome2: ["Second syndrome", "シンドローム2"],
  syndrome3: ["Optional syndrome", "オプショナル"],
});

const readingWord = glossary({
  full: ["read", "読み取り済み"],
  partial: ["partly read", "一部未読"],
  none: ["not read", "未読"],
  narrative: ["holds no rule", "演出のみ"],
});

export const isUnread = (reading) => reading?.status === "partial" || reading?.status === "none";

export const readingTag = (reading) => h("span", { class: `tag ${isUnread(reading) ? "open" : "good"}` }, readingWord(reading.status));

/** A timing, skill, difficulty, target or range. Null is the sheet's dash. */
export function word(value) {
  if (value == null) return "—";
  if (typeof value === "number") return String(value);
  if (typeof value === "object") return "count" in value ? t(`Up to ${value.count}`, `${value.count}体`) : `${value.meters} m`;
  const [family, ...specialty] = value.split(":");
  return specialty.length ? `${term(family)}${t(": ", "：")}${specialty.join(":")}` : term(family);
}

/** `unread` says that a part of the cost is not known. */
export function costWords({ fixed, d10 }, unread = false) {
  return [d10 && `${d10}D10`, fixed, unread && "?"].filter(Boolean).join("+") || "0";
}

const formula = (value) => (typeof value === "number" ? signed(value) : `+${value}`.replace(/^\+-/, "−").replaceAll("*", "×"));

/** One line on how an effect is used and what it adds. */
export function effectWords(effect) {
  const modifiers = Object.entries(effect.modifiers ?? {}).filter(([name, value]) => value && name !== "critical_floor");
  return [
    effect.timings.map(word).join("/"),
    effect.skills?.map(word).join("/"),
    effect.sets_target && word(effect.sets_target),
    effect.sets_range && word(effect.sets_range),
    ...modifiers.map(([name, value]) => `${term(name)}\u00a0${formula(value)}`),
    ...["bare_hands", "ignores_armor"].filter((name) => effect[name]).map(term),
  ].filter(Boolean).join(" · ");
}
