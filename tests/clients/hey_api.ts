/** Each game's examples through the client that hey-api generates. Prints the type of each event on the stream. */

import * as broomRaid from "./broom-raid/sdk.gen.js";
import { client as broomRaidClient } from "./broom-raid/client.gen.js";
import * as dx3 from "./dx3/sdk.gen.js";
import { client as dx3Client } from "./dx3/client.gen.js";
import * as examples from "./examples.js";
import * as kakuseihen from "./kakuseihen/sdk.gen.js";
import { client as kakuseihenClient } from "./kakuseihen/client.gen.js";
import * as yggdrasill from "./yggdrasill/sdk.gen.js";
import { client as yggdrasillClient } from "./yggdrasill/client.gen.js";

interface Game<Command> {
  client: { setConfig(config: { baseUrl?: string; auth?: string; throwOnError?: boolean }): unknown };
  open(options: { body: { name: string } }): Promise<{ data?: { id: string; gm_token: string } }>;
  send(options: { path: { id: string }; body: Command }): Promise<unknown>;
  close(options: { path: { id: string } }): Promise<unknown>;
  follow(options: { path: { id: string }; query: { after: number }; sseMaxRetryAttempts: number }): Promise<{
    stream: AsyncIterable<{ type: string }>;
  }>;
}

async function play<Command>(name: string, commands: Command[], game: Game<NoInfer<Command>>): Promise<void> {
  game.client.setConfig({ baseUrl: process.argv[2], throwOnError: true });
  const { data: opened } = await game.open({ body: { name } });
  if (!opened) throw new Error("no session");
  game.client.setConfig({ auth: opened.gm_token });
  const path = { id: opened.id };
  for (const body of commands) await game.send({ path, body });
  await game.close({ path });
  const { stream } = await game.follow({ path, query: { after: 0 }, sseMaxRetryAttempts: 1 });
  // The last message, `end`, is no event.
  for await (const event of stream) if (event.type) console.log(name, event.type);
}

await play("dx3", examples.dx3SendCommand, {
  client: dx3Client,
  open: dx3.dx3CreateSession,
  send: dx3.dx3SendCommand,
  close: dx3.dx3CloseSession,
  follow: dx3.dx3StreamEvents,
});
await play("yggdrasill", examples.yggdrasillSendCommand, {
  client: yggdrasillClient,
  open: yggdrasill.yggdrasillCreateSession,
  send: yggdrasill.yggdrasillSendCommand,
  close: yggdrasill.yggdrasillCloseSession,
  follow: yggdrasill.yggdrasillStreamEvents,
});
await play("kakuseihen", examples.kakuseihenSendCommand, {
  client: kakuseihenClient,
  open: kakuseihen.kakuseihenCreateSession,
  send: kakuseihen.kakuseihenSendCommand,
  close: kakuseihen.kakuseihenCloseSession,
  follow: kakuseihen.kakuseihenStreamEvents,
});
await play("broom-raid", examples.broomRaidSendCommand, {
  client: broomRaidClient,
  open: broomRaid.broomRaidCreateSession,
  send: broomRaid.broomRaidSendCommand,
  close: broomRaid.broomRaidCloseSession,
  follow: broomRaid.broomRaidStreamEvents,
});
