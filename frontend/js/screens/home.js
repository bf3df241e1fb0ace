import { GAME_TYPES } from "../games/list.js";
import { DOCS_URL } from "../net/server.js";
import { h } from "../ui/dom.js";
import { setAccent, setHeader } from "../ui/shell.js";
import { tileRow } from "../ui/tiles.js";

/** @import {GameType, Screen} from "../types.js" */

/** @param {string} name @param {Record<string, string>} links Addresses by label. */
function linkRow(name, links) {
  const anchors = Object.entries(links).map(([label, href]) => h("a", { href }, label));
  return h("nav", { class: "links", "aria-label": name }, ...anchors);
}

/** @param {GameType} gameType */
function gameCard({ name, title, accent = "", pitch, picture }) {
  const play = { class: "button primary", href: `#/${name}`, "aria-label": `Play ${title}` };
  const date = new Date().toLocaleDateString("en-GB", { day: "numeric", month: "long" });
  const card = h(
    "section",
    { class: "card game-card" },
    h("div", { class: "picture" }, ...picture.map(tileRow)),
    h("div", { class: "pitch" }, h("h2", {}, title), h("p", {}, pitch)),
    h("a", play, "Play"),
    h("a", { class: "button daily", href: `#/${name}/daily` }, `Today’s puzzle · ${date}`),
    linkRow(title, {
      "How to play": `#/${name}/help`,
      Archive: `#/${name}/archive`,
      Leaderboard: `#/${name}/leaderboard`,
    }),
  );
  setAccent(card, accent);
  return card;
}

/** @param {Screen} screen */
export function showHome({ root }) {
  const ways = ["one way", "two ways", "three ways"][GAME_TYPES.length - 1] ?? "many ways";
  setHeader({ title: "Sixgrid" });
  root.className = "home";
  root.append(
    h("p", { class: "tagline" }, `Thirty-six letters, ${ways} to play.`),
    ...GAME_TYPES.map(gameCard),
    linkRow("More", { "Your results": "#/me", "Word packs": "#/packs", "API for bots": DOCS_URL }),
  );
}
