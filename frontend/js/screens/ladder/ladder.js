// The ladder: bots, ranked by the mean of their latest run.
import { t } from "../../lib/i18n.js";
import { playerName } from "../../lib/names.js";
import { pageOf, under, variantsOf } from "../../lib/rulesets.js";
import { api } from "../../net/api.js";
import { readLanguages } from "../../net/languages.js";
import { DOCS_URL, SERVER_URL } from "../../net/server.js";
import { languagePicker } from "../../play/language-picker.js";
import { choice } from "../../ui/choice.js";
import { fill, h } from "../../ui/dom.js";
import { actions, card, linkButton, note, table, tableRow, userText } from "../../ui/parts.js";
import { announce } from "../../ui/shell.js";
import { openPage } from "../page.js";
import { barOf, intervalNote, labelOf, meanOf, setScale } from "./parts.js";

/** @import {GameScreen, GameType, Schemas} from "../../types.js" */
/** @typedef {Schemas["LadderPlace"]} Place */

/** @param {GameType} gameType @param {Place} place */
function placeRow(gameType, place) {
  const { rank, name, run } = place;
  const link = h("a", { href: `#/${gameType.name}/ladder/${run}` }, userText(playerName(name)));
  return tableRow([
    h("span", { class: "rank", "data-podium": rank <= 3 }, rank),
    h("span", { class: "lines" }, h("span", {}, link), " ", labelOf(place), barOf(place)),
    meanOf(place),
  ]);
}

/** @param {GameType} gameType @param {Place[]} places */
function standingsOf(gameType, places) {
  if (!places.length)
    return [h("div", { class: "empty" }, h("p", {}, t("No bot is on this ladder yet.")))];
  const rows = places.map((place) => placeRow(gameType, place));
  const standings = table(t("Ladder"), "leaders", [t("Rank"), t("Bot"), t("Mean")], rows);
  setScale(standings, places);
  return [standings, intervalNote()];
}

/** The command that puts a bot on this ladder. @param {GameType} gameType */
function commandFor({ name, ruleset }) {
  const server = SERVER_URL.replace(/\/$/, "");
  const options = `--variant ${ruleset.variant} --language ${ruleset.language} --url ${server}`;
  return `sixgrid bot ${name} --ladder --strategy my_bot.py --name NAME ${options}`;
}

/** @param {GameScreen} screen */
export async function showLadder(screen) {
  const { root, signal } = screen;
  let { gameType } = screen;
  if (!gameType.ranking.hasLadder) return location.replace(pageOf(gameType, "leaderboard"));
  const [sheet, command] = [h("section", { class: "card snug" }), h("code")];

  async function draw() {
    const asked = gameType;
    openPage({ ...screen, gameType }, t("Ladder"), "page leaderboard ladder");
    sheet.inert = true;
    const query = new URLSearchParams({ ...gameType.ruleset, limit: "100" });
    const { items } = await api("GET", `/${gameType.name}/ladder?${query}`, {
      auth: false,
      signal,
    });
    if (asked !== gameType) return; // A later choice has overtaken this one.
    sheet.inert = false;
    fill(sheet, ...standingsOf(gameType, items));
    // Each word is a box of its own, so that no line breaks after an option's dashes.
    const words = commandFor(gameType).split(" ");
    fill(command, ...words.flatMap((word) => [h("span", {}, word), " "]));
  }

  /** @param {Partial<GameType["ruleset"]>} wanted */
  async function change(wanted) {
    gameType = under(gameType, wanted);
    history.replaceState(null, "", pageOf(gameType, "ladder"));
    await draw();
    announce(t("The ladder is updated."));
  }

  const [languages] = await Promise.all([readLanguages(), draw()]);
  const titles = variantsOf(gameType).map((each) => [each.ruleset.variant, each.shortTitle]);
  const { variant, language } = gameType.ruleset;
  root.append(
    h(
      "div",
      { class: "filters" },
      choice(t("Variant"), Object.fromEntries(titles), variant, (id) => change({ variant: id })),
      languagePicker(languages, language, (id) => change({ language: id })),
    ),
    sheet,
    card(
      t("Enter your bot"),
      note(t("A bot plays a run of 30 games, and stands here by the mean of its latest run.")),
      command,
      actions(linkButton(DOCS_URL, t("Write a bot"))),
    ),
  );
}
