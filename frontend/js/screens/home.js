import { GAME_TYPES } from "../games/list.js";
import { localDay, whenChanged } from "../lib/dates.js";
import { hasPlayer } from "../net/api.js";
import { reloadWhenBack } from "../net/request.js";
import { DOCS_URL } from "../net/server.js";
import { storedToken } from "../net/token.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { setAccent, setHeader } from "../ui/shell.js";
import { tileRow } from "../ui/tiles.js";

/** @import {GameType, Screen} from "../types.js" */

/** @param {string} name @param {Record<string, string>} links Addresses by label. */
function linkRow(name, links) {
  const anchors = Object.entries(links).map(([label, href]) => h("a", { href }, label));
  return h("nav", { class: "links", "aria-label": name }, ...anchors);
}

/** @param {GameType} gameType @param {HTMLElement} place @param {AbortSignal} signal */
async function showOffers({ name, load }, place, signal) {
  const offers = await (await load.offers?.())?.offers(signal);
  for (const { label, query } of offers ?? []) {
    const season = h("b", { class: "pill" }, "In season");
    place.append(h("a", { class: "item", href: `#/${name}?${query}` }, label, " ", season));
  }
}

/** @param {GameType} gameType */
function gameCard(gameType) {
  const { name, title, accent = "", pitch, picture } = gameType;
  const play = { class: "button primary", href: `#/${name}`, "aria-label": `Play ${title}` };
  const date = new Date().toLocaleDateString("en-GB", { day: "numeric", month: "long" });
  const daily = h(
    "a",
    { class: "button daily", href: `#/${name}/daily` },
    `Today’s puzzle · ${date}`,
  );
  const more = h("div", { class: "more" });
  const card = h(
    "section",
    { class: "card game-card" },
    h("div", { class: "picture" }, ...picture.map(tileRow)),
    h("div", { class: "pitch" }, h("h2", {}, title), h("p", {}, pitch)),
    h("a", play, "Play"),
    daily,
    more,
    linkRow(title, {
      "How to play": `#/${name}/help`,
      Archive: `#/${name}/archive`,
      Leaderboard: `#/${name}/leaderboard`,
    }),
  );
  setAccent(card, accent);
  return { gameType, card, daily, more };
}

/** @param {Screen} screen */
export function showHome({ root, signal, reopen }) {
  const cards = GAME_TYPES.map(gameCard);
  const ways = ["one way", "two ways", "three ways"][GAME_TYPES.length - 1] ?? "many ways";
  setHeader({ title: "Sixgrid" });
  root.className = storedToken() ? "home returning" : "home";
  root.append(
    h("p", { class: "tagline" }, `Thirty-six letters, ${ways} to play.`),
    h("a", { class: "button together", href: "#/together" }, icon("people"), "Play together"),
    ...cards.map(({ card }) => card),
    linkRow("More", {
      "Your results": "#/me",
      "Word packs": "#/packs",
      ...(!storedToken() && { "Played before?": "#/code" }),
      "API for bots": DOCS_URL,
    }),
  );
  whenChanged(localDay, signal, reopen);
  async function showOwnProgress() {
    if (await hasPlayer()) await (await import("./home-progress.js")).showProgress(cards, signal);
  }
  function offerRetry() {
    const again = h(
      "button",
      { class: "button", onclick: () => reloadWhenBack(signal) },
      "Try again",
    );
    root.prepend(h("p", { class: "links", role: "status" }, "Your progress did not load.", again));
  }
  // The screen is of use without these, so it neither waits for them nor fails with them.
  Promise.allSettled([
    ...cards.map(({ gameType, more }) => showOffers(gameType, more, signal)),
    showOwnProgress().catch(offerRetry),
  ]);
}
