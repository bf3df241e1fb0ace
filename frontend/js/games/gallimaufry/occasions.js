// Which categories belong to this time of year.
import { localDay } from "../../lib/dates.js";
import { api } from "../../net/api.js";

/** @import {Category, Offer} from "../../types.js" */

/** The categories, with those in season on the player's own calendar apart. @param {AbortSignal} signal */
export async function readCategories(signal) {
  /** @type {{items: Category[]}} */
  const { items } = await api("GET", "/gallimaufry/categories", { auth: false, signal });
  const today = localDay();
  const near = items.filter(
    ({ season }) => season && season.starts <= today && today <= season.ends,
  );
  return { near, others: items.filter((category) => !near.includes(category)) };
}

/** @param {AbortSignal} signal @returns {Promise<Offer[]>} */
export async function offers(signal) {
  const { near } = await readCategories(signal);
  return near.map(({ id, name }) => ({ label: `${name} words`, query: `category=${id}` }));
}
