/** @param {number} value */
export const formatNumber = (value) => value.toLocaleString("en");

/** Writes a duration as a stopwatch shows it: 4:07, or 1:04:07. @param {number} ms */
export function formatDuration(ms) {
  const seconds = Math.floor(ms / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const padded = parts.map((part) => `${part}`.padStart(2, "0")).join(":");
  return padded.replace(/^(00:)?0?/, "");
}

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

/** A time of day, with its date unless that is today. @param {string} timestamp */
export function formatDeadline(timestamp) {
  const [time, now] = [new Date(timestamp), new Date()];
  const clock = time.toLocaleTimeString("en-GB", { timeStyle: "short" });
  if (time.toDateString() === now.toDateString()) return `today at ${clock}`;
  const year = time.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return `${time.toLocaleDateString("en-GB", { day: "numeric", month: "short", year })} at ${clock}`;
}
