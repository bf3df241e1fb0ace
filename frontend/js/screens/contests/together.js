// The way to every contest: join one, host one, or go back to one.

import { formatMoment } from "../../lib/calendar.js";
import { inContext, rich, t } from "../../lib/i18n.js";
import { api, refusedWith } from "../../net/api.js";
import { readGroups } from "../../net/groups.js";
import { fill, h } from "../../ui/dom.js";
import { card, linkButton, note, userText } from "../../ui/parts.js";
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
  const about = [describeContest(contest), formatMoment(created_at), host && t("you host")];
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
  const { root, query, signal } = screen;
  try {
    const pack = await api("GET", `${PACKS_PATH}/${encodeURIComponent(id)}`, { signal });
    const hasClass = (await readGroups(signal)).some(({ kind }) => kind === "class");
    if (hasClass && query.get("by") !== "link") return location.replace(`#/set?pack=${pack.id}`);
    const toClass = rich(
      "To keep the same pupils and their marks all term, <link>make a class</link>.",
      {
        link: (text) => h("a", { href: "#/new-class" }, text),
      },
    );
    const about = t(
      "Everybody gets the same puzzles, and you see who played and which words were hard.",
    );
    fill(root, await hostForm(signal, pack), note(about), !hasClass && note(...toClass));
  } catch (error) {
    if (!refusedWith(error, 404)) throw error;
    const detail = t("It may have been deleted, or made by another player.");
    const reason = { tiles: inContext("tiles", "LOST"), title: t("Not one of your packs"), detail };
    showRefusal(screen, reason, ["#/packs", t("Your packs")]);
  }
}

/** @param {Screen} screen */
export async function showTogether(screen) {
  openPage(screen, t("Play together"), "page together-page");
  const { root, query, signal } = screen;
  const pack = query.get("pack");
  if (pack) return showForPack(screen, pack);
  const list = await pagedList(t("Your contests"), "/contests", contestRow, signal);
  fill(
    root,
    codeCard(signal),
    await hostForm(signal),
    note(
      ...rich("For a class and your own words, start from a <link>word pack</link>.", {
        link: (text) => h("a", { href: "#/packs" }, text),
      }),
    ),
    linkButton("#/groups", t("Leagues and classes")),
    list && card(t("Your contests"), list),
  );
}
