import { msUntilTomorrow } from "../lib/calendar.js";
import { formatDuration } from "../lib/format.js";
import { rich, t } from "../lib/i18n.js";
import { fill, h } from "../ui/dom.js";

/** A line that counts down to the player's midnight, for as long as it is on the page. */
export function countdown() {
  const line = h("p", { class: "countdown" });
  const due = Date.now() + msUntilTomorrow();
  const timer = setInterval(() => (line.isConnected ? tick() : clearInterval(timer)), 1000);
  function tick() {
    const left = due - Date.now();
    const time = h("b", {}, formatDuration(left));
    if (left > 0) return fill(line, ...rich("New puzzles in {time}", { time }));
    clearInterval(timer);
    fill(line, h("a", { href: "#/" }, t("New puzzles are out")));
  }
  tick();
  return line;
}
