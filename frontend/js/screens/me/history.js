import { formatMoment, localDay } from "../../lib/dates.js";
import { addressOf, kindOf, outcomeOf } from "../../net/lists.js";
import { canBeWatched, copyWatchLink } from "../../play/watch-link.js";
import { choice } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { symbol } from "../../ui/drawing.js";
import { icon } from "../../ui/icons.js";
import { card, linkButton, userText } from "../../ui/parts.js";
import { noteInAddress } from "../page.js";
import { pagedList } from "../paging.js";

/** @import {Summary} from "../../net/lists.js" */

/** @param {Summary} game */
function historyRow(game) {
  const title = game.ended_at ? outcomeOf(game) : `In play: ${outcomeOf(game)}`;
  const onTheDay = game.daily === localDay(new Date(game.created_at));
  const played = !onTheDay && ` · ${formatMoment(game.created_at)}`;
  const about = h("small", {}, userText(kindOf(game)), played);
  /** @param {string} label */
  const tool = (label) => ({
    class: "icon-button",
    title: label,
    "aria-label": `${label}: ${title}`,
  });
  const onclick = () => copyWatchLink(game);
  return h(
    "li",
    {},
    h("a", { class: "item", href: addressOf(game) }, h("b", {}, title), about),
    game.ended_at
      ? h("a", { ...tool("Replay"), href: `#/${game.game}/replay/${game.id}` }, symbol("replay"))
      : canBeWatched(game) && h("button", { ...tool("Copy a watch link"), onclick }, icon("eye")),
  );
}

/** @param {import("../../types.js").Screen} screen */
export async function historyCard(screen) {
  const place = h("div");
  let game = screen.query.get("game") === "wordswap" ? "wordswap" : "gallimaufry";

  async function draw() {
    const wanted = game;
    const list = await pagedList("Games", `/${game}/games`, historyRow, screen.signal);
    if (wanted !== game) return;
    const play = linkButton(`#/${game}`, "Play", true);
    place.dataset.game = game;
    fill(place, list ?? h("div", { class: "empty" }, h("p", {}, "No games yet."), play));
  }

  const games = choice("Game", { gallimaufry: "Gallimaufry", wordswap: "WordSwap" }, game, (to) => {
    game = to;
    noteInAddress(screen, { game });
    draw();
  });
  await draw();
  return card("History", games, place);
}
