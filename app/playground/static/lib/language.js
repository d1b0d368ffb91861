// The page's language. It lives in `?lang=`, so a link keeps it.

const asked = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];

export let language = asked.map((tag) => tag.toLowerCase().split("-")[0]).find((tag) => tag === "en" || tag === "ja") ?? "en";

export function setLanguage(chosen) {
  language = chosen;
  history.replaceState(null, "", `?lang=${chosen}${location.hash}`);
}

export const t = (english, japanese) => (language === "ja" ? japanese : english);

/** A look-up in `{id: [english, japanese]}`. The API may add ids, so an unknown one is shown as it is. */
export const glossary = (terms) => (id) => (Object.hasOwn(terms, id) ? t(...terms[id]) : String(id).replaceAll("_", " "));

export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** Never 0% or 100% unless it is so. */
export function percent(chance) {
  if (chance > 1e-9 && chance < 0.0005) return "<0.1%";
  return chance >= 0.9995 && chance < 1 - 1e-9 ? ">99.9%" : `${(chance * 100).toFixed(1)}%`;
}

export const GAMES = {
  dx3: ["Double Cross", "ダブルクロス"],
  yggdrasill: ["Yggdrasill", "鋼鉄のユグドラシル"],
  kakuseihen: ["Kakuseihen", "真・女神転生覚醒篇"],
  "broom-raid": ["Broom Raid", "ブルームレイド"],
};
