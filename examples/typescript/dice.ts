/** The table's own dice. The server says what to throw next, so the client needs no rules. */

import { dataOf, type Answer, type Schemas } from "./api.js";

/** Where a VTT would throw its 3D dice, or ask for the faces of real ones. */
async function throwDice({ count, sides, purpose }: Schemas["NeededDice"]): Promise<number[]> {
  const faces = Array.from({ length: count }, () => 1 + Math.floor(Math.random() * sides));
  console.log(`throw ${count}D${sides} for ${purpose}: ${faces.join(" ")}`);
  return faces;
}

/** Send a request again and again, each time with one more throw, until it has all its dice. */
export async function withOwnDice<T>(send: (dice: { faces: number[] }) => Promise<Answer<T>>): Promise<T> {
  const faces: number[] = [];
  for (;;) {
    const answer = await send({ faces });
    if (answer.error?.code !== "dice_exhausted" || !answer.error.needed) return dataOf(answer);
    faces.push(...(await throwDice(answer.error.needed)));
  }
}
