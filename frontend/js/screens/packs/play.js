// Where a pack's link leads.
import { counted } from "../../lib/format.js";
import { api, refusedWith } from "../../net/api.js";
import { addressOf, createGame } from "../../net/games.js";
import { readPage } from "../../net/lists.js";
import { h } from "../../ui/dom.js";
import { linkButton, note, userText, workButton } from "../../ui/parts.js";
import { tileRow } from "../../ui/tiles.js";
import { openPage, showRefusal } from "../page.js";
import { PACK_GAME } from "./game-type.js";

/** @import {Category, GameSummary, Screen} from "../../types.js" */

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
  /** @type {[Category, {items: Extract<GameSummary, {category: object}>[]}]} */
  const [pack, { items }] = await Promise.all([
    api("GET", `/${PACK_GAME.name}/categories/${params.id}`, { auth: false, signal }),
    readPage(`/${PACK_GAME.name}/games`, 100, null, signal),
  ]);
  const begun = items.find(
    (game) => !game.ended_at && !game.daily && game.category.id === pack.id && game.seed === seed,
  );
  const play = () =>
    createGame(PACK_GAME.name, { category: pack.id, seed }, signal).then(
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
  openPage({ ...screen, gameType: PACK_GAME }, "Word pack", "page invitation");
  return invite(screen).catch((error) => refuse(screen, error));
}
