// Where a pack's link leads.
import { api, refusedWith } from "../../net/api.js";
import { createGame } from "../../net/games.js";
import { addressOf, readPage } from "../../net/lists.js";
import { h } from "../../ui/dom.js";
import { counted, linkButton, note, userText, workButton } from "../../ui/parts.js";
import { tileRow } from "../../ui/tiles.js";
import { openPage, showRefusal } from "../page.js";

/** @import {Category, Schemas, Screen} from "../../types.js" */

const BROKEN_LINK = {
  tiles: "LOST",
  title: "This pack link does not work",
  detail: "It may be cut short or mistyped, or the pack may have been deleted. Ask for it again.",
};

/** @param {Screen} screen @param {unknown} error */
function refuse(screen, error) {
  if (!refusedWith(error, 404) && !refusedWith(error, 422)) throw error;
  showRefusal(screen, BROKEN_LINK, ["#/packs", "Make your own"]);
}

/** @param {Screen} screen */
async function invite(screen) {
  const { root, params, query, signal } = screen;
  const seed = query.get("seed") || null;
  /** @type {[Category, {items: Schemas["GallimaufrySummary"][]}]} */
  const [pack, { items }] = await Promise.all([
    api("GET", `/gallimaufry/categories/${params.id}`, { auth: false, signal }),
    readPage("/gallimaufry/games", 100, null, signal),
  ]);
  const begun = items.find(
    (game) => !game.ended_at && !game.daily && game.category.id === pack.id && game.seed === seed,
  );
  const play = () =>
    createGame("gallimaufry", { category: pack.id, seed }, signal).then(
      (address) => location.replace(address),
      (error) => refuse(screen, error),
    );
  root.append(
    h(
      "section",
      { class: "card" },
      h("div", { class: "picture" }, tileRow("P7 U4 Z9 _6 _11 E5")),
      h("h2", {}, userText(pack.name)),
      h("p", {}, `Rebuild six hidden words from this pack of ${counted(pack.word_count, "word")}.`),
      begun ? linkButton(addressOf(begun), "Continue", true) : workButton("Play", play, "primary"),
    ),
    note(seed ? "Everyone with this link gets the same puzzle." : "Each game is a new shuffle."),
  );
}

/** @param {Screen} screen */
export function showPack(screen) {
  openPage(screen, "Word pack", "page invitation", "gallimaufry");
  return invite(screen).catch((error) => refuse(screen, error));
}
