import { inContext, t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { lesson, showHelpPage, walkThrough } from "../../play/help.js";
import { squareKey, squareRow } from "../../ui/squares.js";
import { tileRows } from "../../ui/tiles.js";
import { gradeSquares, squaresOf } from "./grades.js";
import { keys, scoreLesson } from "./guide.js";

const swapLesson = () =>
  lesson(
    t("Ten swaps, no clock"),
    tileRows(inContext("tile rows", "S1 T1 V4* R1 N1 A1* / S1! T1! A1! R1! N1 V4")),
    t("Swap any two letters, near or far, to make a word of four to six letters, across or down."),
    t(
      "Long words, rare letters and two words at once score most. A swap that makes no word is used up all the same.",
    ),
  );

const gradeLesson = () =>
  lesson(
    t("Every swap is graded"),
    [
      squareRow(t("Grades"), squaresOf(["good", "great", "weak", "miss", "great"])),
      squareKey(Object.values(gradeSquares())),
    ],
    t(
      "A swap is compared with the best swap of familiar words on its board. Two thirds of those points is great, and one third is good. You see the best swaps at the end.",
    ),
  );

export function openGuide() {
  remember("guide-ten-swaps", "seen");
  return walkThrough([swapLesson()]);
}

/** For a first-time player. */
export async function offerGuide() {
  if (!recall("guide-ten-swaps")) await openGuide();
}

/** @type {import("../../types.js").ShowScreen} */
export function showHelp(screen) {
  remember("guide-ten-swaps", "seen");
  const scoring = scoreLesson(
    t(
      "Add up the letter values, then multiply by 5, 8 or 13 for four, five or six letters. Two words from one swap both count double, three count triple, and four count fourfold.",
    ),
  );
  showHelpPage(screen, [swapLesson(), scoring, gradeLesson()], keys());
}
