/**
 * A VTT plugin in miniature: the GM plays with the table's own dice, while a player's screen follows the stream.
 *
 *     npm install && npm run build && npm start -- [http://127.0.0.1:8000]
 */

import jsonPatch from "fast-json-patch";
import { connect, dataOf, type Api, type Schemas } from "./api.js";
import { withOwnDice } from "./dice.js";
import { Follower } from "./stream.js";

const url = process.argv[2] ?? "http://127.0.0.1:8000";
const anyone = connect(url);

// A ruling needs no session.
const check = await withOwnDice((dice) =>
  anyone.POST("/v1/yggdrasill/checks", { body: { value: 8, boosts: 1, target: 12, dice } }),
);
console.log(`check: ${check.summary}`);

const opened = dataOf(await anyone.POST("/v1/yggdrasill/sessions", { body: { name: "The flooded subway" } }));
const gm = connect(url, opened.gm_token);
const path = { id: opened.id };
const seat = dataOf(
  await gm.POST("/v1/yggdrasill/sessions/{id}/seats", { params: { path }, body: { name: "Player 1", role: "player" } }),
);
const player = connect(url, seat.token);

async function read(api: Api): Promise<Schemas["YggdrasillSession"]> {
  return dataOf(await api.GET("/v1/yggdrasill/sessions/{id}", { params: { path } }));
}

/** One key serves every try, since only a success uses it up. */
function send(command: Schemas["YggdrasillCommand"]): Promise<Schemas["YggdrasillEvent"]> {
  const params = { path, header: { "Idempotency-Key": crypto.randomUUID() } };
  return withOwnDice((dice) => gm.POST("/v1/yggdrasill/sessions/{id}/commands", { params, body: { ...command, dice } }));
}

async function play(): Promise<void> {
  const sheet = { max_hp: 24, max_pp: 20, accuracy: 9, evasion: 6, power_attack: { d6: 2, flat: 6 } };
  await send({ type: "add_character", id: "akira", name: "Akira", sheet: { ...sheet, action_value: 9 } });
  await send({ type: "add_character", id: "hound", name: "Iron hound", side: "enemy", sheet });
  await send({ type: "assign", actor: "akira", seat: seat.id });
  await send({ type: "note", text: "The hound guards the pump room.", secret: true });
  await send({ type: "start_battle" });
  await send({ type: "roll_initiative" });
  await send({ type: "attack", actor: "akira", target: "hound", boosts: 1 });
  for (const reaction of (await read(gm)).state.awaiting) {
    const event = await send({ type: "decline", decision: reaction.id });
    // An event's `type` narrows its `result`.
    if (event.type === "decline" && event.result) {
      console.log(`attack: ${event.result.actor_total} against ${event.result.target_total}`);
    }
  }
  dataOf(await gm.POST("/v1/yggdrasill/sessions/{id}/close", { params: { path } }));
}

/** Read the state once, then keep it current from the patches alone. */
async function watch({ state, version }: Schemas["YggdrasillSession"]): Promise<void> {
  const follower = new Follower(player, opened.id, version);
  for await (const event of follower.events()) {
    const changes = event.patch.map(({ op, path, value }) => ({ op, path, value }));
    state = jsonPatch.applyPatch(state, changes).newDocument;
    console.log(`event ${event.version}: ${event.type === "hidden" ? "(secret)" : event.summary}`);
    if (event.version === 2) follower.drop();
  }
  for (const { name, gauges } of state.characters) {
    console.log(`${name}: ${gauges ? `HP ${gauges.hp}, PP ${gauges.pp}` : "hidden"}`);
  }
}

await Promise.all([watch(await read(player)), play()]);
