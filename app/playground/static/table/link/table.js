// One seat's view of a session: loaded once, kept current by one stream, and the only way that the page acts on it.

import { urlOf } from "../../lib/api.js";
import { GAMES } from "../games/index.js";
import { call, FIRST_RETRY_MS, LAST_RETRY_MS, longer, mayPass, write } from "./calls.js";

const LOG_PAGE = 100;
const SLEEP_MS = 10_000;
/** Long enough for a server to restart. */
const RESEND_SECONDS = 120;

/** RFC 6902, as far as the API uses it: add, remove and replace. */
function patched(state, patch) {
  const root = { state };
  for (const { op, path, value } of patch) {
    const names = `state${path}`.split("/").map((name) => name.replaceAll("~1", "/").replaceAll("~0", "~"));
    const last = names.pop();
    const parent = names.reduce((node, name) => node[name], root);
    if (Array.isArray(parent)) {
      parent.splice(last === "-" ? parent.length : Number(last), op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
    } else if (op === "remove") delete parent[last];
    else parent[last] = value;
  }
  return root.state;
}

export class Table extends EventTarget {
  /** `connecting`, `live`, `reconnecting`, or the end: `closed`, `deleted` or `revoked`. */
  status = "connecting";
  session = null;
  glossary = null;
  roster = [];
  events = [];
  options = [];
  /** The version that `options` belong to. */
  optionsAt = -1;
  sending = false;
  #stream;
  #timer;
  #attempt = 0;
  #wait = FIRST_RETRY_MS;
  #askingOptions = false;
  #signal;

  constructor(seat, signal) {
    super();
    this.seat = seat;
    this.game = GAMES[seat.game];
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#hangUp());
    // A phone that slept may hold a stream that is dead and does not know it.
    let hiddenAt = Infinity;
    const wake = () => (document.hidden ? (hiddenAt = Date.now()) : Date.now() - hiddenAt > SLEEP_MS && this.#retry(0));
    document.addEventListener("visibilitychange", wake, { signal });
    for (const name of ["online", "offline"]) addEventListener(name, () => this.#retry(0), { signal });
    this.#connect();
  }

  get state() { return this.session.state; }
  get isGm() { return this.session.role === "gm"; }
  get isOver() { return ["closed", "deleted", "revoked"].includes(this.status); }
  get canAct() { return !this.isOver && this.session.role !== "spectator"; }
  get busy() { return this.sending || (this.canAct && this.optionsAt < this.session.version); }
  get cast() { return this.game.cast(this.state); }

  piece = (id) => this.cast.find((piece) => piece.id === id);
  sitter = (id) => this.roster.find((seat) => seat.id === id);
  /** Whether this seat is the one expected to act for it. A GM may act for the others too. */
  plays = (piece) => (this.sitter(piece?.seat) ? piece.seat === this.session.seat : this.isGm);
  /** The game's word for a value. What it has no word for is a user's own text. */
  term = (value, prefix = "") => (Object.hasOwn(this.glossary.terms, prefix + value) ? this.glossary.terms[prefix + value] : value);
  may = (leave) => this.canAct && (this.isGm || this.session.players_may.includes(leave));

  #request = (tail, more) => ({ path: `${this.seat.game}/sessions/${this.seat.session}${tail}`, token: this.seat.token, ...more });
  call = (tail, more) => call(this.#request(tail, more));

  onChange(listener, signal = this.#signal) {
    this.addEventListener("change", listener, { signal });
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** Send a command, a line or an undo. */
  async send(body, tail = "/commands") {
    this.sending = true;
    this.changed();
    const answer = await write(this.#request(tail, { body }), RESEND_SECONDS);
    this.sending = false;
    if (answer.data) this.#take(answer.data);
    this.changed();
    return answer;
  }

  async loadRoster() {
    const { data } = await this.call("/roster");
    if (!data || JSON.stringify(data.items) === JSON.stringify(this.roster)) return;
    this.roster = data.items;
    this.changed();
  }

  async loadEarlier() {
    const before = this.events[0].version - 1;
    const { data } = await this.#eventsBetween(Math.max(0, before - LOG_PAGE), before);
    if (data && this.events[0].version === before + 1) this.events.unshift(...data);
    this.changed();
  }

  async #eventsBetween(first, last) {
    const events = [];
    for (let after = first; after !== null && after < last; ) {
      const { data, problem } = await this.call("/events", { query: { after, limit: last - after } });
      if (problem) return { problem };
      events.push(...data.items);
      after = data.next_after;
    }
    return { data: events };
  }

  /** An event comes both as the answer to its command and on the stream. Only the next in order is taken. */
  #take(event) {
    if (event.version !== this.session.version + 1) return;
    this.session.state = patched(this.state, structuredClone(event.patch));
    this.session.version = event.version;
    this.events.push(event);
    // Seats come and go without an event.
    if (event.type === "assign" || (event.seat && !this.sitter(event.seat))) this.loadRoster();
    this.dispatchEvent(new CustomEvent("event", { detail: event }));
    this.#loadOptions();
  }

  async #loadOptions() {
    if (this.#askingOptions) return;
    this.#askingOptions = true;
    while (this.canAct && this.optionsAt < this.session.version && !this.#signal.aborted) {
      const { data } = await this.call("/options");
      if (!data) {
        this.#retry();
        break;
      }
      [this.options, this.optionsAt] = [data.items, data.version];
    }
    this.#askingOptions = false;
    this.changed();
  }

  async #load() {
    const [session, roster, glossary] = await Promise.all([
      this.call(""),
      this.call("/roster"),
      this.glossary ? { data: this.glossary } : call({ path: `${this.seat.game}/terms` }),
    ]);
    const refusal = [session, roster, glossary].find(({ problem }) => problem);
    if (refusal) return refusal;
    const { version, closed } = session.data;
    const [log, pass] = await Promise.all([
      this.#eventsBetween(Math.max(0, version - LOG_PAGE), version),
      closed ? {} : this.call("/stream-tickets", { method: "POST" }),
    ]);
    const loaded = { session: session.data, roster: roster.data.items, glossary: glossary.data, events: log.data, optionsAt: -1 };
    return { loaded, ticket: pass.data?.ticket, problem: log.problem ?? pass.problem };
  }

  async #connect() {
    const attempt = this.#attempt;
    const { loaded, ticket, problem } = await this.#load();
    if (attempt !== this.#attempt) return;
    if (problem) return problem.status === 401 ? this.#end("revoked") : this.#retry(mayPass(problem) ? undefined : LAST_RETRY_MS);
    Object.assign(this, loaded);
    if (this.session.closed) return this.#end("closed");
    this.#listen(ticket);
    this.#loadOptions();
    this.changed();
  }

  #listen(ticket) {
    this.#stream = new EventSource(urlOf(this.#request("/stream", { query: { ticket, after: this.session.version } })));
    // EventSource would retry by itself, but with a ticket that has expired by then.
    this.#stream.onerror = () => this.#retry();
    this.#stream.onopen = () => {
      [this.status, this.#wait] = ["live", FIRST_RETRY_MS];
      this.changed();
    };
    this.#stream.onmessage = ({ data }) => {
      this.#take(JSON.parse(data));
      this.changed();
    };
    this.#stream.addEventListener("end", ({ data }) => this.#end(JSON.parse(data).reason));
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#attempt++;
    this.#stream?.close();
  }

  #retry(wait = this.#wait) {
    if (this.isOver || this.#signal.aborted) return;
    this.#hangUp();
    this.#timer = setTimeout(() => this.#connect(), wait);
    [this.status, this.#wait] = ["reconnecting", longer(this.#wait)];
    this.changed();
  }

  #end(reason) {
    this.#hangUp();
    [this.status, this.options] = [reason, []];
    this.changed();
  }
}
