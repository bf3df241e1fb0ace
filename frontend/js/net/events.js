// Reads server-sent events. The browser's EventSource is not used, because it cannot send a token.
import { parseJson, sleep } from "./request.js";
import { API_URL, CACHE_MODE } from "./server.js";
import { anySignal } from "./signals.js";
import { storedToken } from "./token.js";

const RETRY_MS = 2000;
/** The server sends a keep-alive every 15 seconds. */
const SILENCE_MS = 35_000;

/**
 * @typedef {object} Listener
 * @property {AbortSignal} signal
 * @property {(data: any) => void} onEvent
 * @property {(status?: number) => unknown} onBreak Awaited before each new attempt, with the HTTP
 *   status of the last one if the server refused it. It can throw to give up.
 * @property {() => boolean} isOver True once no more events can come.
 */

/** Reads one connection until it ends, breaks or falls silent. @param {string} path @param {Listener} listener */
async function readStream(path, { signal, onEvent }) {
  const token = storedToken();
  const silence = new AbortController();
  /** @template T @param {Promise<T>} step */
  function withTimeout(step) {
    const timer = setTimeout(() => silence.abort(), SILENCE_MS);
    return step.catch(() => null).finally(() => clearTimeout(timer));
  }
  const response = await withTimeout(
    fetch(API_URL + path, {
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      signal: anySignal(signal, silence.signal),
      cache: CACHE_MODE,
    }),
  );
  if (!response?.body) return;
  if (!response.ok) return parseJson((await withTimeout(response.text())) ?? "")?.status;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const chunk = await withTimeout(reader.read());
    if (!chunk || chunk.done) return;
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines.filter((each) => each.startsWith("data:"))) {
      const data = parseJson(line.slice(5));
      // A new connection begins with the current state, which makes up for a garbled one.
      if (!data) return;
      onEvent(data);
    }
  }
}

/** Passes a stream's events to the listener, and reconnects after any outage. @param {string} path @param {Listener} listener */
export async function followEvents(path, listener) {
  const isDone = () => listener.signal.aborted || listener.isOver();
  while (!isDone()) {
    // A browser allows few connections to one server, so a hidden tab gives up its own.
    const connection = new AbortController();
    const signal = anySignal(listener.signal, connection.signal);
    document.addEventListener("visibilitychange", () => connection.abort(), { signal });
    if (document.hidden) {
      await new Promise((resolve) => signal.addEventListener("abort", resolve));
      continue;
    }
    const pause = sleep(RETRY_MS);
    const status = await readStream(path, { ...listener, signal });
    if (signal.aborted) continue;
    connection.abort();
    if (isDone()) return;
    await listener.onBreak(status);
    await pause;
  }
}
