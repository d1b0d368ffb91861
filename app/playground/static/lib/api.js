// Calls to the public API. A request is `{path, method?, query?, body?}`.

import { language, t } from "./language.js";

const TYPING_PAUSE_MS = 180;

export const post = (path, body) => ({ method: "POST", path, body });

/** Relative to the page, so that it works behind a path prefix. */
export function urlOf({ path, query }) {
  const url = new URL(`v1/${path}`, document.baseURI);
  url.search = new URLSearchParams({ ...query, lang: language });
  return url.href;
}

/** Gives `{data}` or `{problem}`. Once `signal` aborts it never settles, so a stale answer cannot be shown. */
export async function send(request, signal) {
  const headers = {};
  if (request.body !== undefined) headers["Content-Type"] = "application/json";
  let answer;
  try {
    const response = await fetch(urlOf(request), { method: request.method, headers, body: JSON.stringify(request.body), signal });
    const json = await response.json();
    answer = response.ok ? { data: json } : { problem: json };
  } catch {
    answer = { problem: { detail: t("The server did not answer.", "サーバーから応答がありません。") } };
  }
  return signal?.aborted ? new Promise(() => {}) : answer;
}

/**
 * Wrap `task(signal)` so that each run cancels the one before. `.soon()` waits for a pause in typing first.
 * The `parts` that it will rewrite are marked busy until it ends.
 */
export function latest(shown, task, ...parts) {
  let running = new AbortController();
  let timer;
  const setBusy = (busy) => parts.forEach((part) => (part.ariaBusy = busy ? "true" : null));
  const cancel = () => {
    clearTimeout(timer);
    running.abort();
    setBusy(false);
  };
  const run = async () => {
    cancel();
    if (shown.aborted) return;
    const { signal } = (running = new AbortController());
    setBusy(true);
    try {
      await task(signal);
    } finally {
      if (!signal.aborted) setBusy(false);
    }
  };
  const soon = () => {
    cancel();
    setBusy(true);
    timer = setTimeout(run, TYPING_PAUSE_MS);
  };
  shown.addEventListener("abort", cancel);
  return Object.assign(run, { soon, cancel });
}
