// One request, sent again for as long as the server is away. It knows no player.
import { API_URL, beginOutage, CACHE_MODE } from "./server.js";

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

/**
 * @typedef {object} Options
 * @property {object} [body] Sent as JSON, or as it is if it is a Blob.
 * @property {AbortSignal} [signal]
 * @property {string} [ifUnsure] For a request that must not be done twice: the error to give, in
 *   place of a retry, when the server may have done it.
 * @property {number} [timeoutMs] For the first attempt; later ones get longer.
 */

/**
 * `sentAt` is when the attempt that was answered left, by `performance.now()`.
 * @param {string} method @param {string} path @param {Options & {token?: string}} [options]
 * @returns {Promise<{data: any, sentAt: number}>}
 */
export async function request(method, path, options = {}) {
  const { body, token, signal, ifUnsure, timeoutMs = 4000 } = options;
  const json = body && !(body instanceof Blob);
  let endOutage;
  try {
    for (let attempt = 0; ; attempt++) {
      const timeout = AbortSignal.timeout(timeoutMs * Math.min(attempt + 1, 5));
      const sentAt = performance.now();
      const answer = await fetch(API_URL + path, {
        method,
        headers: {
          ...(token && { Authorization: `Bearer ${token}` }),
          ...(json && { "Content-Type": "application/json" }),
        },
        body: json ? JSON.stringify(body) : body,
        cache: CACHE_MODE,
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
        throw new ApiError(status, data ?? {});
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
