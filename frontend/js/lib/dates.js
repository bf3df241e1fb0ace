// A day is text such as "2027-03-15". Its arithmetic is in UTC, where no day has 23 hours.

export const HOUR_MS = 3_600_000;

/** @param {number} ms */
export const utcDay = (ms) => new Date(ms).toISOString().slice(0, 10);

/** Returns the day in the player's time zone. */
export function localDay(moment = new Date()) {
  return utcDay(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

/** The time at which a day begins in the first time zone, UTC+14. @param {string} day */
export const dayBegins = (day) => Date.parse(day) - 14 * HOUR_MS;

/** The time at which a day ends in the last time zone, UTC−12. @param {string} day */
export const dayEnds = (day) => Date.parse(day) + 36 * HOUR_MS;

/**
 * Calls back when something that depends on the time has changed. It checks every second, because
 * a single long timer would stand still while a device sleeps.
 * @param {() => unknown} read @param {AbortSignal} signal @param {() => void} onChange
 */
export function whenChanged(read, signal, onChange) {
  const first = read();
  const timer = setInterval(() => {
    if (!signal.aborted && read() === first) return;
    clearInterval(timer);
    if (!signal.aborted) onChange();
  }, 1000);
}
