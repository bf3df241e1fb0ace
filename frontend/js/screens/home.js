import { h } from "../ui/dom.js";
import { GAME_TITLES, setHeader } from "../ui/shell.js";
import { tileRow } from "../ui/tiles.js";
import { FOOT_LINKS, gameLinks } from "./home-links.js";

/** @param {string} name @param {import("./home-links.js").Link[]} links */
function linkRow(name, links) {
  const anchors = links.map(({ label, href }) => h("a", { href }, label));
  return h("nav", { class: "links", "aria-label": name }, ...anchors);
}

/** @param {import("../types.js").GameName} game @param {string} pitch @param {string[]} picture */
function gameCard(game, pitch, ...picture) {
  const title = GAME_TITLES[game];
  const play = { class: "button primary", href: `#/${game}`, "aria-label": `Play ${title}` };
  const date = new Date().toLocaleDateString("en-GB", { day: "numeric", month: "long" });
  return h(
    "section",
    { class: "card game-card", "data-game": game },
    h("div", { class: "picture" }, ...picture.map(tileRow)),
    h("div", { class: "pitch" }, h("h2", {}, title), h("p", {}, pitch)),
    h("a", play, "Play"),
    h("a", { class: "button daily", href: `#/${game}/daily` }, `Today’s puzzle · ${date}`),
    linkRow(title, gameLinks(game)),
  );
}

/** @type {import("../types.js").ShowScreen} */
export function showHome({ root }) {
  setHeader({ title: "Sixgrid" });
  root.className = "home";
  root.append(
    h("p", { class: "tagline" }, "Thirty-six letters, two ways to play."),
    gameCard(
      "gallimaufry",
      "Rebuild six hidden words from clues and number codes. Take your time.",
      "J4! U9! M6! B7! L11! E5!",
      "R8 I3 D7* _10 _6 E7",
    ),
    gameCard(
      "wordswap",
      "Swap any two letters to make words, and keep the clock from running out.",
      "T1 S1! W4! A1! P3! N1",
      "Q10 U1 I1 E1* K5 Z10",
    ),
    linkRow("More", FOOT_LINKS),
  );
}
