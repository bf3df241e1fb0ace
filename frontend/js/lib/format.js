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
