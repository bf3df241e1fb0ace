import { GAME_TYPES } from "../games/list.js";
import { localDay, whenChanged } from "../lib/dates.js";
import { LOCALE, t } from "../lib/i18n.js";
import { pageOf, puzzlesOf, under } from "../lib/rulesets.js";
import { hasPlayer } from "../net/api.js";
import { readLanguages, wordsLanguage } from "../net/languages.js";
import { isPupil } from "../net/pupil.js";
import { reloadWhenBack } from "../net/request.js";
import { DOCS_URL } from "../net/server.js";
import { storedToken } from "../net/token.js";
import { languagePicker } from "../play/language-picker.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { setAccent, setHeader } from "../ui/shell.js";
import { withStyles } from "../ui/styles.js";
import { tileRows } from "../ui/tiles.js";

/** @import {GameType, Screen} from "../types.js" */
/** @typedef {ReturnType<typeof puzzleCard>} PuzzleCard */
/** @typedef {ReturnType<typeof classicCard>} ClassicCard */

/** @param {string} href @param {string} label */
const link = (href, label) => h("a", { href }, label);

/** @param {string} name @param {import("../ui/dom.js").Child[]} links */
const linkRow = (name, ...links) => h("nav", { class: "links", "aria-label": name }, ...links);

/** @param {ClassicCard} card @param {AbortSignal} signal */
async function showOffers({ gameType, daily, more }, signal) {
  const offers = await (await gameType.load.offers?.())?.offers(signal, gameType.ruleset.language);
  for (const { label, query, inSeason } of offers ?? []) {
    const season = h("b", { class: "pill" }, t("In season"));
    const href = `${pageOf(gameType)}?${query}`;
    if (inSeason) more.append(h("a", { class: "item", href }, label, " ", season));
    else daily.before(link(href, label));
  }
}

/** @param {GameType} gameType */
function puzzleCard(gameType) {
  const { title, accent = "" } = gameType;
  const label = t("Play today’s {game}", { game: title });
  const href = pageOf(gameType, "daily");
  const play = h("a", { class: "button primary", href, "aria-label": label }, t("Play"));
  const picture = h("div", { class: "picture" }, ...tileRows(gameType.picture));
  const [heading, about] = [h("h3", {}, title), h("p", {}, gameType.pitch)];
  const more = h("div", { class: "more" });
  const card = h(
    "section",
    { class: "card game-card puzzle", "aria-label": title },
    picture,
    h("div", { class: "pitch" }, heading, about),
    play,
    more,
    linkRow(
      title,
      link(pageOf(gameType, "help"), t("How to play")),
      link(pageOf(gameType), t("Practice")),
      link(pageOf(gameType, "archive"), t("Archive")),
    ),
  );
  setAccent(card, accent);
  return { gameType, card, picture, heading, about, play, more };
}

/** @param {GameType} gameType */
function classicCard(gameType) {
  const { title, accent = "", pitch } = gameType;
  const label = t("Play {game}", { game: title });
  const daily = link(pageOf(gameType, "daily"), t("Today’s puzzle"));
  const more = h("div", { class: "more" });
  const card = h(
    "section",
    { class: "card game-card", "aria-label": title },
    h("div", { class: "pitch" }, h("h3", {}, title), h("p", {}, pitch)),
    h("a", { class: "button", href: pageOf(gameType), "aria-label": label }, t("Play")),
    more,
    linkRow(title, daily, link(pageOf(gameType, "archive"), t("Archive"))),
  );
  setAccent(card, accent);
  return { gameType, card, daily, more };
}

const loadGroups = () =>
  withStyles(import("./groups/home.js"), "ui/parts", "screens/page", "screens/groups");

/**
 * Fills a place with the games in one language.
 * @param {HTMLElement} place @param {string} language @param {Screen} screen
 */
function showGames(place, language, screen) {
  const { signal } = screen;
  const puzzles = puzzlesOf(GAME_TYPES, language).map(puzzleCard);
  const classics = GAME_TYPES.map((each) => classicCard(under(each, { language })));
  const groups = h("div", { class: "own-groups" });
  const news = h("div", { class: "news" });
  fill(
    place,
    ...puzzles.map(({ card }) => card),
    news,
    groups,
    !isPupil() &&
      h("a", { class: "button together", href: "#/together" }, icon("people"), t("Play together")),
    h("h2", {}, t("The classic games")),
    ...classics.map(({ card }) => card),
  );
  async function showOwnProgress() {
    if (!(await hasPlayer())) return;
    await (await import("./home-progress.js")).showProgress(puzzles, classics, news, signal);
  }
  async function showGroups() {
    if (!(await hasPlayer()) || isPupil()) return;
    const found = await (await import("../net/groups.js")).readGroups(signal);
    if (found.length) await (await loadGroups()).showOwnGroups(groups, found, screen);
  }
  function offerRetry() {
    const onclick = () => reloadWhenBack(signal);
    const again = h("button", { class: "button", onclick }, t("Try again"));
    place.prepend(
      h("p", { class: "links", role: "status" }, t("Your progress did not load."), again),
    );
  }
  // The screen is of use without these, so it neither waits for them nor fails with them.
  Promise.allSettled([
    ...classics.map((card) => showOffers(card, signal)),
    Promise.all([showOwnProgress(), showGroups()]).catch(offerRetry),
  ]);
}

/** @param {Screen} screen */
export async function showHome(screen) {
  const { root, signal, reopen } = screen;
  setHeader({ title: "Sixgrid" });
  const language = await wordsLanguage();
  const date = new Date().toLocaleDateString(LOCALE, { day: "numeric", month: "long" });
  const heading = h("h2", {}, t("Today’s puzzles"), " ", h("small", {}, date));
  const top = h("div", { class: "today" }, heading);
  // Each language gets an element of its own, so that a late response cannot land in the next one.
  let games = h("div", { class: "games" });
  /** @param {string} chosen */
  function changeLanguage(chosen) {
    const old = games;
    games = h("div", { class: "games" });
    old.replaceWith(games);
    showGames(games, chosen, screen);
  }
  const forPupil = isPupil();
  const work = forPupil && (await (await loadGroups()).pupilsWork(screen));
  root.className = "home";
  if (work) root.append(work);
  root.append(
    top,
    games,
    linkRow(
      t("More"),
      !forPupil && link("#/leaderboard", t("Leaderboard")),
      link("#/me", t("Your results")),
      !forPupil && link("#/packs", t("Word packs")),
      !forPupil && link("#/groups", t("Leagues and classes")),
      !forPupil && link("#/card", t("Pupil’s card")),
      !storedToken() && link("#/code", t("Played before?")),
      !forPupil && link(DOCS_URL, t("API for bots")),
    ),
  );
  showGames(games, language, screen);
  // The cookie may yet restore a pupil, who has another home screen.
  whenChanged(() => `${localDay()} ${isPupil()}`, signal, reopen);
  readLanguages().then(
    (languages) => top.append(languagePicker(languages, language, changeLanguage) ?? ""),
    () => {},
  );
}
