/** The generated client, and names for the types that this example uses. */

import createClient, { type Client } from "openapi-fetch";
import type { components, paths } from "./saitei.js";

export type Api = Client<paths>;
export type Schemas = components["schemas"];
export type Problem = Schemas["Problem"];
export type Answer<T> = { data?: T; error?: Problem };

export function connect(baseUrl: string, token?: string): Api {
  return createClient<paths>({ baseUrl, headers: token ? { Authorization: `Bearer ${token}` } : {} });
}

/** The server answered, and said no. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(`${problem.code}: ${problem.detail}`);
  }
}

export function dataOf<T>({ data, error }: Answer<T>): T {
  if (data !== undefined) return data;
  throw error ? new Refusal(error) : new Error("The answer has no body.");
}
