// Requests to the server. They make a player on first use, and ride out outages.
import { recall, remember } from "../lib/storage.js";
import { API_URL, beginOutage } from "./server.js";

const WORTH_RETRYING = [429, 502, 503, 504];
/** The server gives these before it has done anything. */
const TURNED_AWAY = [429, 503];

/** The server's refusal. Its message is written for the player. */
export class ApiError extends Error {
  name = "ApiError";

  /** @param {number} status @param {{code?: string, detail?: string}} problem */
  constructor(status, problem) {
    super(problem.detail ?? `The server answered with error ${status}.`);
    this.status = status;
    this.code = problem.code;
    this.problem = problem;
  }
}

/** @param {unknown} error @param {number} status */
export const refusedWith = (error, status) => error instanceof ApiError && error.status === status;

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @type {Promise<string> | null} */
let signingUp = null;

/** Somebody who only looks is not made a player. */
export const hasPlayer = () => !!recall("token");

/** Read from storage each time, since another tab may have changed the player. */
export async function playerToken() {
  const stored = recall("token");
  // Anything else could not go into a header.
  if (stored && /^[!-~]+$/.test(stored)) return stored;
  signingUp ??= api("POST", "/players", { body: { kind: "human" }, auth: false })
    .then(({ token }) => {
      if (recall("token") === stored) remember("token", token);
      return recall("token") ?? token;
    })
    .finally(() => {
      signingUp = null;
    });
  return signingUp;
}

/**
 * @typedef {object} Options
 * @property {object} [body] Sent as JSON, or as it is if it is a Blob.
 * @property {boolean} [auth] False for a route that takes no token.
 * @property {AbortSignal} [signal]
 * @property {string} [ifUnsure] For a request that must not be done twice: the error to give, in
 *   place of a retry, when the server may have done it.
 * @property {number} [timeoutMs] For the first attempt; later ones get longer.
 */

/**
 * Sends a request, and sends it again for as long as the server is away.
 * `sentAt` is when the attempt that was answered left, by `performance.now()`.
 * @param {string} method @param {string} path @param {Options} [options]
 * @returns {Promise<{data: any, sentAt: number}>}
 */
export async function timedApi(method, path, options = {}) {
  const { body, auth = true, signal, ifUnsure, timeoutMs = 4000 } = options;
  const json = body && !(body instanceof Blob);
  let endOutage;
  let renewed = false;
  try {
    for (let attempt = 0; ; attempt++) {
      const token = auth ? await playerToken() : null;
      const timeout = AbortSignal.timeout(timeoutMs * Math.min(attempt + 1, 5));
      const sentAt = performance.now();
      const answer = await fetch(API_URL + path, {
        method,
        headers: {
          ...(token && { Authorization: `Bearer ${token}` }),
          ...(json && { "Content-Type": "application/json" }),
        },
        body: json ? JSON.stringify(body) : body,
        cache: "no-store",
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      })
        .then(async (response) => ({ response, text: await response.text() }))
        .catch(() => null);
      signal?.throwIfAborted();
      if (answer && !WORTH_RETRYING.includes(answer.response.status)) {
        const { ok, status, headers } = answer.response;
        const isJson = answer.text && headers.get("Content-Type")?.includes("json");
        const data = isJson ? JSON.parse(answer.text) : null;
        if (ok) return { data, sentAt };
        if (status !== 401 || !token || renewed) throw new ApiError(status, data ?? {});
        if (recall("token") === token) remember("token", null);
        renewed = true;
        continue;
      }
      if (ifUnsure && !TURNED_AWAY.includes(answer?.response.status ?? 0)) {
        throw new ApiError(0, { detail: ifUnsure });
      }
      endOutage ??= beginOutage();
      const retryAfter = Number(answer?.response.headers.get("Retry-After")) * 1000;
      await sleep(retryAfter || Math.min(200 * 2 ** attempt, 2000));
    }
  } finally {
    endOutage?.();
  }
}

/** Answers with the JSON, or throws an ApiError. @param {string} method @param {string} path @param {Options} [options] */
export async function api(method, path, options) {
  return (await timedApi(method, path, options)).data;
}
