// Calls to the public API. Each gives `{data}` or `{problem}`, and a token only ever travels in a header.

import { urlOf } from "../../lib/api.js";
import { t } from "../../lib/language.js";

export const [FIRST_RETRY_MS, LAST_RETRY_MS] = [400, 3000];
const PATIENCE_MS = 30_000;

/** `crypto.randomUUID` is missing over plain HTTP, which is how phones on a home network come in. */
export const randomId = (bytes = 16) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const longer = (wait) => Math.min(2 * wait, LAST_RETRY_MS);

/** Whether asking again later may get another answer. */
export const mayPass = (problem) => !problem.status || problem.status > 500;

/** `request` is `{path, method?, query?, body?, token?, key?, asFile?}`. A body that is a file is sent as it is. */
export async function call({ body, token, key, asFile, method = body ? "POST" : "GET", ...address }) {
  const headers = {
    ...(body && { "Content-Type": "application/json" }),
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(key && { "Idempotency-Key": key }),
  };
  const isFile = body instanceof Blob;
  try {
    const signal = isFile || asFile ? null : AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(urlOf(address), { method, headers, signal, body: isFile ? body : JSON.stringify(body) });
    if (!response.ok) return { problem: await response.json() };
    return { data: asFile ? await response.blob() : response.status === 204 || (await response.json()) };
  } catch {
    return { problem: { detail: t("The server did not answer.", "サーバーから応答がありません。") } };
  }
}

/** A call that changes something. It is repeated under one key until it is answered or `seconds` pass, so it acts once. */
export async function write(request, seconds = 10) {
  const [keyed, deadline] = [{ key: randomId(), ...request }, Date.now() + 1000 * seconds];
  for (let wait = FIRST_RETRY_MS; ; wait = longer(wait)) {
    const answer = await call(keyed);
    if (!answer.problem || !mayPass(answer.problem) || Date.now() > deadline) return answer;
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}
