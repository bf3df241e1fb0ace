// Which categories belong to this time of year.

import { localDay } from "../../lib/dates.js";
import { t } from "../../lib/i18n.js";
import { categoryName } from "../../lib/names.js";
import { CLASSIC } from "../../lib/rulesets.js";
import { api } from "../../net/api.js";

/** @import {Category, Offer} from "../../types.js" */

/** The id of the category Hard. */
const HARD = "all";

/** The categories, with those in season on the player's own calendar apart. @param {AbortSignal} signal */
export async function readCategories(signal, language = CLASSIC.language) {
  const path = `/gallimaufry/categories?${new URLSearchParams({ language })}`;
  /** @type {{items: Category[]}} */
  const listed = await api("GET", path, { auth: false, signal });
  const items = listed.items.map((category) => ({ ...category, name: categoryName(category) }));
  const today = localDay();
  const near = items.filter(
    ({ season }) => season && season.starts <= today && today <= season.ends,
  );
  return { near, others: items.filter((category) => !near.includes(category)) };
}

/** @param {AbortSignal} signal @param {string} [language] @returns {Promise<Offer[]>} */
export async function offers(signal, language) {
  const { near, others } = await readCategories(signal, language);
  return [...near, ...others.filter(({ id }) => id === HARD)].map(({ id, name }) => ({
    label: id === HARD ? t("Hard words") : t("{occasion} words", { occasion: name }),
    query: `category=${id}`,
    inSeason: id !== HARD,
  }));
}
