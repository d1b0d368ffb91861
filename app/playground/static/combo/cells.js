// Where a ytsheet sheet keeps what an import's issue is about, so that it can be typed again and read by the API.

const ROW = { timing: "Timing", skill: "Skill", difficulty: "Dfclty", target: "Target", range: "Range", cost: "Encroach" };
const COLUMNS = {
  effect: { ...ROW, name: "Name", level: "Lv", restriction: "Restrict", notes: "Note" },
  weapon: { name: "Name", kind: "Type", skill: "Skill", range: "Range", accuracy: "Acc", attack: "Atk", guard: "Guard" },
  armor: { name: "Name", armor: "Armor", dodge: "Dodge", initiative: "Initiative" },
  lois: { name: "Name", state: "State" },
  combo: { ...ROW, name: "Name", effects: "Combo", weapon: "Combo", ability: "Stt" },
};
const TIERED = { condition: "Condition", dice: "DiceAdd", critical_value: "Crit", achievement: "FixedAdd", attack: "Atk" };
/** The first of these that is filled in is the one that is read. */
const PROFILE = {
  name: ["characterName", "enemyName"],
  syndrome1: ["syndrome1"],
  syndrome2: ["syndrome2"],
  syndrome3: ["syndrome3"],
  body: ["sttTotalBody", "sttBody"],
  sense: ["sttTotalSense", "sttSense"],
  mind: ["sttTotalMind", "sttMind"],
  social: ["sttTotalSocial", "sttSocial"],
  encroachment: ["encroachTotal", "encroach", "baseEncroach"],
  hp_bonus: ["maxHpTotal", "maxHp", "maxHpAdd"],
  initiative_bonus: ["initiativeTotal", "initiative", "initiativeAdd"],
  armor: ["armorTotal", "armor"],
  wealth: ["savingTotal"],
};
const SKILLS = {
  melee: "Melee", dodge: "Dodge", ranged: "Ranged", perception: "Percept", rc: "RC", will: "Will", negotiation: "Negotiate", procure: "Procure",
};

function profileKey(sheet, field) {
  const keys = PROFILE[field] ?? [];
  if (field !== "encroachment") return keys.find((key) => sheet[key]) ?? keys[0];
  return [...(sheet.encroachFixed ? ["encroachFixedValue"] : []), ...keys].find((key) => sheet[key]) ?? "baseEncroach";
}

function skillKey(sheet, { row, name, field }) {
  if (row === null) return `skillTotal${SKILLS[name]}`;
  const families = ["Ride", "Art", "Know", "Info"].filter((family) => `skill${family}${row}Name` in sheet || `skill${family}${row}` in sheet);
  const family = families.find((each) => (sheet[`skill${each}${row}Name`] || null) === name) ?? families[0];
  return family && (field === "level" ? `skillTotal${family}${row}` : `skill${family}${row}Name`);
}

/** The cells behind an issue, as `{key, field, line}`. A combo's figures have a `line` for each condition. */
export function cellsOf(sheet, issue) {
  const { table, row, field } = issue;
  if (table === "combo" && field in TIERED) {
    const lines = [1, 2, 3, 4, 5].map((line) => ({ key: `combo${row}${TIERED[field]}${line}`, field, line }));
    return lines.filter(({ key }) => sheet[key]);
  }
  const column = row !== null && COLUMNS[table]?.[field];
  const key = table === "character" ? profileKey(sheet, field) : table === "skill" ? skillKey(sheet, issue) : column && `${table}${row}${column}`;
  return key ? [{ key, field: column === "Combo" ? "effects" : field }] : [];
}
