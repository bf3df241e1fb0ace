/**
 * Makes a signal that aborts when any of these does. Older browsers lack `AbortSignal.any`.
 * @param {(AbortSignal | undefined)[]} signals
 */
export function anySignal(...signals) {
  const any = new AbortController();
  for (const signal of signals) {
    if (signal?.aborted) any.abort(signal.reason);
    signal?.addEventListener("abort", () => any.abort(signal.reason), { signal: any.signal });
  }
  return any.signal;
}
