import { inContext, t } from "../../../lib/i18n.js";
import { lesson, showHelpPage, walkThrough } from "../../../play/help.js";
import { tileRow } from "../../../ui/tiles.js";

const lessons = () => [
  lesson(
    t("Hear it, then write it"),
    [tileRow(inContext("tile rows", "C! A! T!"))],
    t("Listen to the word as often as you like. Write all of it, and press Check."),
  ),
  lesson(
    t("A mistake is a puzzle"),
    [tileRow(inContext("tile rows", "C5 A3 _7"))],
    t(
      "If a word is not right yet, you build it from the yellow letters. Then you see what was different. It comes back another time, so that you can learn it.",
    ),
  ),
];

export const openGuide = () => walkThrough(lessons());

/** @type {import("../../../types.js").ShowScreen} */
export function showHelp(screen) {
  showHelpPage(screen, lessons(), {
    [t("Enter")]: t("Check the word, or go on to the next"),
    [t("Backspace")]: t("Take back a letter"),
  });
}
