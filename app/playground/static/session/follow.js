// Following a session: its state and recent log, then its stream. The token only ever travels in a header.

import { post, send, urlOf } from "../lib/api.js";

export const LOG_LENGTH = 100;
const [FIRST_RETRY_MS, LAST_RETRY_MS] = [500, 10_000];

/** RFC 6902, as far as the API uses it: add, remove and replace. */
export function patched(state, patch) {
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

async function recentEvents({ path, token }, version, signal) {
  const events = [];
  for (let after = Math.max(0, version - LOG_LENGTH); after !== null && after < version; ) {
    const { data, problem } = await send({ path: `${path}/events`, query: { after, limit: version - after }, token }, signal);
    if (problem) return { problem };
    events.push(...data.items);
    after = data.next_after;
  }
  return { data: events };
}

/**
 * Calls `on.loaded(session, events)`, `on.event(session, event)`, `on.status(name)` and `on.refused(problem)`
 * until `signal` aborts. `seat` is `{path, token}`.
 */
export function follow(seat, on, signal) {
  let [stream, timer, wait] = [null, null, FIRST_RETRY_MS];

  // EventSource would retry by itself, but with a ticket that has expired by then.
  function retry() {
    stream?.close();
    on.status("reconnecting");
    timer = setTimeout(connect, wait);
    wait = Math.min(2 * wait, LAST_RETRY_MS);
  }

  function failed(problem) {
    if (problem.status < 500 && problem.status !== 429) on.refused(problem);
    else retry();
  }

  async function connect() {
    const { data: session, problem } = await send(seat, signal);
    if (problem) return failed(problem);
    const log = await recentEvents(seat, session.version, signal);
    if (log.problem) return failed(log.problem);
    on.loaded(session, log.data);
    if (session.closed) return on.status("closed");
    const pass = await send(post(`${seat.path}/stream-tickets`, undefined, seat.token), signal);
    if (pass.problem) return failed(pass.problem);

    stream = new EventSource(urlOf({ path: `${seat.path}/stream`, query: { ticket: pass.data.ticket, after: session.version } }));
    stream.onerror = retry;
    stream.onopen = () => {
      wait = FIRST_RETRY_MS;
      on.status("live");
    };
    stream.onmessage = ({ data }) => {
      const event = JSON.parse(data);
      session.state = patched(session.state, event.patch);
      session.version = event.version;
      on.event(session, event);
    };
    stream.addEventListener("end", ({ data }) => {
      stream.close();
      on.status(JSON.parse(data).reason);
    });
  }

  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    stream?.close();
  });
  on.status("connecting");
  connect();
}
