// A pack's link. The browser remembers its seed, and the seeds of the links that were copied.
import { formatList } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { playerStorage } from "../../net/player-storage.js";
import { parseJson } from "../../net/request.js";
import { confirmAction } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { actions, card, field, linkButton, note, workButton } from "../../ui/parts.js";
import { copy, fullLink } from "../../ui/share.js";
import { preview, withQuery } from "./requests.js";
import { countsOf, wayOf } from "./ways.js";

/** @typedef {import("../../types.js").Schemas["Pack"]} Pack */
/** @typedef {{fixed: boolean, seed: string, copied: string[], way?: string}} Link */

/** The server compares ten seeds, and one is the seed on the page. */
const MAX_COPIED = 9;

/** @param {string} id @returns {Link} */
const linkOf = (id) => ({
  fixed: false,
  seed: "1",
  copied: [],
  ...parseJson(playerStorage().recall(`pack-link.${id}`)),
});

/** @param {string} id @param {Partial<Link> | null} change Null forgets the link. */
export const rememberLink = (id, change) =>
  playerStorage().remember(
    `pack-link.${id}`,
    change && JSON.stringify({ ...linkOf(id), ...change }),
  );

/** How the owner last chose to play a pack, or else its default. @param {Pack} pack */
export const chosenWay = (pack) => wayOf(countsOf(pack), linkOf(pack.id).way);

/** @param {string} id */
export const classCard = (id) =>
  card(
    t("For a class"),
    h("p", {}, t("Everyone gets every word, and you see how each of them did.")),
    actions(linkButton(`#/together?pack=${id}`, t("Set it for a class"), true)),
  );

/** @param {Pack} pack */
export function linkCard(pack) {
  const { id } = pack;
  const stored = linkOf(id);
  const fixed = h("input", { type: "checkbox", checked: stored.fixed, onchange: change });
  const seed = h("input", { maxlength: 100, value: stored.seed, oninput: change });
  const seedField = field(t("Seed: change it for another puzzle"), seed);
  const partOnly = note(
    t("One puzzle may not hold every word. “Set it for a class” uses them all."),
  );
  /** @type {HTMLInputElement} */
  const link = h("input", { readonly: true, onfocus: () => link.select(), oncopy: noteCopy });
  const print = linkButton("", t("Print worksheets"));

  function draw() {
    const query = seed.value && `?${new URLSearchParams({ seed: seed.value })}`;
    seedField.hidden = partOnly.hidden = !fixed.checked;
    const choices = new URLSearchParams(fixed.checked ? query : "");
    if (chosenWay(pack) !== wayOf(countsOf(pack))) choices.set("way", chosenWay(pack));
    link.value = fullLink([`#/pack/${id}`, `${choices}`].filter(Boolean).join("?"));
    print.href = `#/print/${id}${query}`;
  }

  function change() {
    rememberLink(id, { fixed: fixed.checked, seed: seed.value });
    draw();
  }

  function noteCopy() {
    if (!fixed.checked || !seed.value) return;
    const others = linkOf(id).copied.filter((each) => each !== seed.value);
    rememberLink(id, { copied: [seed.value, ...others].slice(0, MAX_COPIED) });
  }

  draw();
  const button = workButton(t("Copy link"), () => {
    noteCopy();
    return copy(t("Pack link"), link.value);
  });
  return card(
    t("Share it"),
    h("label", { class: "check" }, fixed, t("Give everyone the same puzzle")),
    seedField,
    partOnly,
    h("div", { class: "inline-form" }, field(t("Link"), link), button),
    note(
      t(
        "Anyone with the link can play, but you get no report. Only you can read or change the list.",
      ),
    ),
    actions(print),
  );
}

/**
 * Asks first if a new list would change the puzzle behind a link. The link on the page counts
 * without being copied, since it may have been read out.
 * @param {string} id @param {import("./requests.js").Upload} upload @param {AbortSignal} signal
 */
export async function mayChangeLinks(id, upload, signal) {
  const { fixed, seed, copied } = linkOf(id);
  const seeds = [...new Set([...(fixed && seed ? [seed] : []), ...copied])];
  if (!seeds.length) return true;
  const asked = withQuery(upload, { pack: id, seed: seeds, name: undefined });
  const { changed_seeds, warnings } = await preview(asked, signal);
  // A list that is going to be refused changes nothing.
  if (!changed_seeds.length || warnings.some(({ code }) => code === "too_few")) return true;
  const named = formatList(
    changed_seeds.map((seed) => t("“{seed}”", { seed })),
    "disjunction",
  );
  return confirmAction(
    t("Change the puzzle behind your link?"),
    t(
      "Whoever opens the link with the seed {seeds} from now on gets another puzzle than those who have begun. Their games go on as they were.",
      { seeds: named },
    ),
    t("Save anyway"),
  );
}
