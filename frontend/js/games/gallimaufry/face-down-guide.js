import { inContext, t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { lesson, showHelpPage, walkThrough } from "../../play/help.js";
import { h } from "../../ui/dom.js";
import { tileRow } from "../../ui/tiles.js";
import { codeLesson, keys } from "./guide.js";

const lessons = () => [
  lesson(
    t("Find six hidden words"),
    [
      tileRow(inContext("tile rows", "T R U* K E* S")),
      h("i", {}, t("Which lit letter comes next?")),
      tileRow(inContext("tile rows", "G5 A3 R5 D4 _6 _4")),
    ],
    t(
      "Tap an empty slot, and the letters that can go there light up. Tap one to place it. A checkmark comes when the whole word is right.",
    ),
  ),
  lesson(
    t("How few clues do you need?"),
    [
      h("i", {}, t("Where flowers grow")),
      tileRow(inContext("tile rows", "G5! A3! R5! D4! E6! N4!")),
    ],
    t(
      "Every clue starts face down. Open one when you are stuck: the fewer you open, the better your result. Each word that you solve leaves fewer letters for the rest.",
    ),
  ),
];

export function openGuide() {
  remember("guide-face-down", "seen");
  return walkThrough(lessons());
}

/** For a first-time player. */
export async function offerGuide() {
  if (!recall("guide-face-down")) await openGuide();
}

/** @type {import("../../types.js").ShowScreen} */
export function showHelp(screen) {
  remember("guide-face-down", "seen");
  showHelpPage(screen, [...lessons(), codeLesson()], { ...keys(), "!": t("Open the word’s clue") });
}
