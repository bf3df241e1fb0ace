// The names that the server gives. They are stored in one language, and each reader sees their own.
// Pass a player's name through `playerName`, and a category through `categoryName`, where it shows.
import { inContext, t } from "./i18n.js";

const MADE_UP = /^Player (\d{4})$/;
/** The API gives this name in place of one that an operator has hidden. */
const HIDDEN = "A player";

/** Whether the server made up this name. @param {string} name */
export const isMadeUp = (name) => MADE_UP.test(name);

/** @param {string} name */
export function playerName(name) {
  const [, number] = MADE_UP.exec(name) ?? [];
  if (number) return t("Player {number}", { number });
  return name === HIDDEN ? t("A player") : name;
}

/** The built-in categories, by their ids. @type {Record<string, string>} */
const CATEGORIES = {
  easy: inContext("category", "Easy"),
  all: inContext("category", "Hard"),
  birthday: t("Birthday"),
  christmas: t("Christmas"),
  diwali: t("Diwali"),
  easter: t("Easter"),
  eid: t("Eid"),
  halloween: t("Halloween"),
  hanukkah: t("Hanukkah"),
  "lunar-new-year": t("Lunar New Year"),
  "new-year": t("New Year"),
  thanksgiving: t("Thanksgiving"),
  valentines: t("Valentine's Day"),
  wedding: t("Wedding"),
};

/** A pack, or a category that only another language has, keeps its own name. @param {{id: string, name: string}} category */
export const categoryName = ({ id, name }) => CATEGORIES[id] ?? name;
