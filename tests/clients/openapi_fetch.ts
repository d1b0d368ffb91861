/** Each game's examples through openapi-fetch, typed by openapi-typescript. Prints the type of each event. */

import createClient from "openapi-fetch";
import type { paths as BroomRaid } from "./broom-raid.js";
import type { paths as Dx3 } from "./dx3.js";
import * as examples from "./examples.js";
import type { paths as Kakuseihen } from "./kakuseihen.js";
import type { paths as Yggdrasill } from "./yggdrasill.js";

type Answer<T> = Promise<{ data?: T; error?: { detail: string } }>;
type Seat = { params: { path: { id: string } }; headers: { Authorization: string } };

async function dataOf<T>(answer: Answer<T>): Promise<T> {
  const { data, error } = await answer;
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

async function play<Command>(
  name: string,
  opening: Answer<{ id: string; gm_token: string }>,
  commands: Command[],
  send: (options: Seat & { body: Command }) => Answer<{ type: string }>,
): Promise<void> {
  const { id, gm_token } = await dataOf(opening);
  const seat = { params: { path: { id } }, headers: { Authorization: `Bearer ${gm_token}` } };
  for (const body of commands) console.log(name, (await dataOf(send({ ...seat, body }))).type);
}

const server = { baseUrl: process.argv[2] };
const table = { body: { name: "Friday night" } };

const dx3 = createClient<Dx3>(server);
await play("dx3", dx3.POST("/v1/dx3/sessions", table), examples.dx3SendCommand, (options) =>
  dx3.POST("/v1/dx3/sessions/{id}/commands", options),
);
const yggdrasill = createClient<Yggdrasill>(server);
await play("yggdrasill", yggdrasill.POST("/v1/yggdrasill/sessions", table), examples.yggdrasillSendCommand, (options) =>
  yggdrasill.POST("/v1/yggdrasill/sessions/{id}/commands", options),
);
const kakuseihen = createClient<Kakuseihen>(server);
await play("kakuseihen", kakuseihen.POST("/v1/kakuseihen/sessions", table), examples.kakuseihenSendCommand, (options) =>
  kakuseihen.POST("/v1/kakuseihen/sessions/{id}/commands", options),
);
const broomRaid = createClient<BroomRaid>(server);
await play("broom-raid", broomRaid.POST("/v1/broom-raid/sessions", table), examples.broomRaidSendCommand, (options) =>
  broomRaid.POST("/v1/broom-raid/sessions/{id}/commands", options),
);
