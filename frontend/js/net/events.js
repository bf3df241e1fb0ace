// The one reader of server-sent events. EventSource cannot send a token.
import { playerToken } from "./player.js";
import { sleep } from "./request.js";
import { API_URL, CACHE_MODE } from "./server.js";

const RETRY_MS = 2000;

/**
 * @typedef {object} Listener
 * @property {AbortSignal} signal
 * @property {boolean} [auth] False for a stream that takes no token.
 * @property {(data: any) => void} onEvent
 * @property {(status?: number) => unknown} onBreak Awaited before each new attempt, with the HTTP
 *   status of the last one if it had any. It can throw to give up.
 * @property {() => boolean} isOver True once no more events can come.
 */

/** Reads one connection until it ends or breaks. @param {string} path @param {Listener} listener */
async function readStream(path, { signal, auth = true, onEvent }) {
  const headers = auth ? { Authorization: `Bearer ${await playerToken()}` } : undefined;
  const response = await fetch(API_URL + path, { headers, signal, cache: CACHE_MODE }).catch(
    () => null,
  );
  const reader = response?.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const chunk = await reader?.read().catch(() => null);
    if (!chunk || chunk.done) return response?.status;
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data:")) onEvent(JSON.parse(line.slice(5)));
  }
}

/** Hands on a stream's events through any outage. @param {string} path @param {Listener} listener */
export async function followEvents(path, listener) {
  const isDone = () => listener.signal.aborted || listener.isOver();
  while (!isDone()) {
    // A browser has few connections, so a hidden tab holds none.
    const round = new AbortController();
    const signal = AbortSignal.any([listener.signal, round.signal]);
    document.addEventListener("visibilitychange", () => round.abort(), { signal });
    if (document.hidden) {
      await new Promise((resolve) => signal.addEventListener("abort", resolve));
      continue;
    }
    const pause = sleep(RETRY_MS);
    const status = await readStream(path, { ...listener, signal });
    if (signal.aborted) continue;
    round.abort();
    if (isDone()) return;
    await listener.onBreak(status);
    await pause;
  }
}
