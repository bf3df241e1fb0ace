import { inContext, t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { choice } from "../../ui/choice.js";
import { fill, h, set } from "../../ui/dom.js";
import { tileRows } from "../../ui/tiles.js";
import { CLOCKS } from "./clocks.js";
import { missSeconds } from "./costs.js";

/** @import {StartCard} from "../../types.js" */

/**
 * The card that comes before a game. A live clock runs from the game's creation, so `start`
 * is what creates it.
 * @type {StartCard}
 */
export function startCard(start) {
  let clock = recall("clock") === "turn" ? "turn" : "live";
  const about = h("p", { class: "muted clock-note" });
  const explain = () =>
    fill(
      about,
      clock === "live" ? t("One minute, and words win more.") : t("Each swap costs 2 seconds."),
      " ",
      t("A miss costs {seconds} seconds.", { seconds: missSeconds({ mode: clock }) }),
    );
  const clocks = choice(t("Clock"), CLOCKS, clock, (value) => {
    clock = value;
    remember("clock", clock);
    explain();
  });
  const button = h("button", { class: "button primary" }, t("Start"));
  button.addEventListener("click", async () => {
    button.disabled = true;
    await start({ clock }).finally(() => set(button, { disabled: false }));
  });
  explain();
  return h(
    "section",
    { class: "card start" },
    h(
      "div",
      { class: "picture" },
      ...tileRows(inContext("tile rows", "C3 A1 V4* N1 T1* U1 / C3! A1! T1! N1 V4 U1")),
    ),
    h("h2", {}, t("Swap any two letters")),
    h("p", {}, t("Make words of three to six letters, across or down.")),
    clocks,
    about,
    button,
  );
}
