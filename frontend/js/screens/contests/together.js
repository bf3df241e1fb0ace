// The way to every contest: join one, host one, or go back to one.
import { formatMoment } from "../../lib/calendar.js";
import { api, refusedWith } from "../../net/api.js";
import { fill, h } from "../../ui/dom.js";
import { card, note, userText } from "../../ui/parts.js";
import { PACKS_PATH } from "../packs/game-type.js";
import { openPage, showRefusal } from "../page.js";
import { pagedList } from "../paging.js";
import { describeContest, STATUSES } from "./describe.js";
import { hostForm } from "./form.js";
import { codeCard } from "./join.js";

/** @import {Contest, Screen} from "../../types.js" */

/** @param {Contest} contest */
function contestRow(contest) {
  const { id, name, host, status, created_at } = contest;
  const about = [describeContest(contest), formatMoment(created_at), host && "you host"];
  return h(
    "li",
    {},
    h(
      "a",
      { class: "item", href: `#/contests/${id}` },
      h("b", {}, userText(name)),
      h("small", {}, about.filter(Boolean).join(" · ")),
    ),
    status !== "closed" && h("b", { class: "pill" }, STATUSES[status]),
  );
}

/** @param {Screen} screen @param {string} id */
async function showForPack(screen, id) {
  const { root, signal } = screen;
  try {
    const pack = await api("GET", `${PACKS_PATH}/${encodeURIComponent(id)}`, { signal });
    const about =
      "Everybody gets the same puzzles, and you see who played and which words were hard.";
    fill(root, await hostForm(signal, pack), note(about));
  } catch (error) {
    if (!refusedWith(error, 404)) throw error;
    const detail = "It may have been deleted, or made by another player.";
    const reason = { tiles: "LOST", title: "Not one of your packs", detail };
    showRefusal(screen, reason, ["#/packs", "Your packs"]);
  }
}

/** @param {Screen} screen */
export async function showTogether(screen) {
  openPage(screen, "Play together", "page together-page");
  const { root, query, signal } = screen;
  const pack = query.get("pack");
  if (pack) return showForPack(screen, pack);
  const list = await pagedList("Your contests", "/contests", contestRow, signal);
  fill(
    root,
    codeCard(signal),
    await hostForm(signal),
    note(
      "For a class and your own words, start from a ",
      h("a", { href: "#/packs" }, "word pack"),
      ".",
    ),
    list && card("Your contests", list),
  );
}
