// Each entrant's rounds, with a link to every game that the reader may watch or replay.
import { t } from "../../lib/i18n.js";
import { isFinished, roundsOf } from "../../net/contests.js";
import { fill, h } from "../../ui/dom.js";
import { describePlayer, field, table, tableRow } from "../../ui/parts.js";

/** @import {Schemas} from "../../types.js" */
/** @import {Live} from "./live.js" */
/** @typedef {Schemas["Standings"]["items"]} Items */

const ROUNDS_SHOWN = 10;

/** @param {Live} live @param {Items[number]["rounds"][number] | undefined} round */
function roundCell({ contest, module }, round) {
  if (!round || round.status === "not_begun") return "–";
  const [text, done] = [module.describe(round), isFinished(round)];
  const path = done
    ? round.game && `replay/${round.game}`
    : round.watch && `watch/${round.game}/${round.watch}`;
  const content = [!done && h("b", { class: "pill" }, path ? t("Watch") : t("In play")), " ", text];
  if (round.status === "closed") content.push(` ${t("(stopped by the close)")}`);
  return path
    ? h("a", { href: `#/${contest.game}/${path}` }, ...content)
    : h("span", {}, ...content);
}

/** @param {Live} live @param {string} title */
export function createRounds(live, title) {
  const all = roundsOf(live.contest.rounds);
  const firsts = all.filter((round) => round % ROUNDS_SHOWN === 1);
  const spans = firsts.map((first) =>
    h(
      "option",
      { value: first },
      t("{from} to {to}", { from: first, to: Math.min(first + ROUNDS_SHOWN - 1, all.length) }),
    ),
  );
  const span = h("select", { onchange: () => draw(drawn) }, ...spans);
  const place = h("div", { class: "sideways", tabindex: 0, role: "group", "aria-label": title });
  /** @type {Items} */
  let drawn = [];

  /** @param {Items} items */
  function draw(items) {
    drawn = items;
    const rounds = all.slice(Number(span.value) - 1).slice(0, ROUNDS_SHOWN);
    const rows = items.map((item) => {
      const played = new Map(item.rounds.map((each) => [each.round, each]));
      const cells = rounds.map((round) => roundCell(live, played.get(round)));
      return tableRow([
        h("span", { class: "who" }, ...describePlayer(item), item.left && ` ${t("(left)")}`),
        ...cells,
      ]);
    });
    const heads = [t("Player"), ...rounds.map((round) => t("Round {round}", { round }))];
    const focused = [...place.querySelectorAll("a")].find((it) => it === document.activeElement);
    fill(place, table(title, "rounds", heads, rows));
    [...place.querySelectorAll("a")].find((it) => it.href === focused?.href)?.focus();
  }
  const chooser = spans.length > 1 && field(t("Rounds"), span);
  return { el: h("section", { class: "card" }, h("h2", {}, title), chooser, place), draw };
}
