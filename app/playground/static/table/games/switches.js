// A few steps and violations name a house rule or a field by its id, for integrators. People get its name.

import { t } from "../../lib/language.js";

const NAMES = {
  move_table: ["the move table", "移動力表"],
  tie_succeeds: ["“a tie succeeds”", "「同値成功」"],
  "house_rules.fate_raise": ["the house rule for raising a check with fate", "ハウスルール「命運1点で上がる判定値」"],
  "house_rules.critical_hit": ["a house rule can settle it", "ハウスルールで指定できます"],
  "house_rules.critical_needs_critical_dodge": ["a house rule can settle it", "ハウスルールで指定できます"],
  "book_evasion.melee": ["melee evasion", "格闘回避"],
  "book_evasion.ranged": ["ranged evasion", "射撃回避"],
  "book_evasion.magic": ["magic evasion", "魔法回避"],
  "choices.skill": ["the skill", "技能"],
  "choices.timing": ["the timing", "タイミング"],
  "choices.target": ["the target", "対象"],
  "choices.range": ["the range", "射程"],
  "choices.attack_kind": ["the kind of attack", "攻撃の種別"],
  "choices.reaction_kind": ["the kind of reaction", "リアクションの種別"],
  "choices.bare_hands": ["the bare hands", "素手"],
  full_auto: ["full-auto", "フルオート"],
  declare_turn: ["a declaration", "行動宣言"],
};

export const inWords = (text) => text.replace(/[a-z]+(?:[._][a-z]+)+/g, (id) => (Object.hasOwn(NAMES, id) ? t(...NAMES[id]) : id));
