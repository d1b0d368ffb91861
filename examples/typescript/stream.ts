/** A session's events, each once and in order, however often the connection breaks. */

import { EventSourceParserStream } from "eventsource-parser/stream";
import { dataOf, Refusal, type Api, type Schemas } from "./api.js";

type Event = Schemas["YggdrasillEvent"];

const RETRY_MILLISECONDS = 1000;

export class Follower {
  private connection = new AbortController();

  constructor(
    private readonly api: Api,
    private readonly id: string,
    private version: number,
  ) {}

  /** Break the connection, as a bad network would. */
  drop(): void {
    this.connection.abort();
  }

  /** Ends when the session is closed or deleted, or the seat is revoked. */
  async *events(): AsyncGenerator<Event> {
    for (;;) {
      try {
        for await (const message of await this.open()) {
          this.connection.signal.throwIfAborted();
          if (message.event === "end") return;
          const event: Event = JSON.parse(message.data);
          this.version = event.version;
          yield event;
        }
      } catch (error) {
        // A broken connection or a busy server will pass; a wrong token will not.
        if (error instanceof Refusal && error.problem.status < 500) throw error;
      }
      console.log(`reconnecting after version ${this.version}`);
      await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
    }
  }

  private async open() {
    this.connection = new AbortController();
    const body = dataOf(
      await this.api.GET("/v1/yggdrasill/sessions/{id}/stream", {
        params: { path: { id: this.id }, header: { "Last-Event-ID": this.version } },
        parseAs: "stream",
        signal: this.connection.signal,
      }),
    );
    return body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()) ?? [];
  }
}
