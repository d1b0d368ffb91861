// Each game's sample cast: the commands that a GM would send to set it up.

import { t } from "../../lib/language.js";

/** Gives `{data}` with the commands, or `{problem}`. */
export async function sampleCast(game) {
  try {
    const response = await fetch(new URL(`../../samples/${game}.json`, import.meta.url));
    if (response.ok) return { data: (await response.json()).commands };
  } catch {
    // The same message serves for no answer and for a refusal.
  }
  return { problem: { detail: t("The sample cast could not be loaded.", "サンプルを読み込めませんでした。") } };
}

/** Send commands in order, up to the first that is refused. */
export async function sendAll(commands, send) {
  for (const command of commands) {
    const answer = await send(command);
    if (answer.problem) return answer;
  }
  return { data: true };
}
