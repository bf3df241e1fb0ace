// Making a pack, and the list of the player's packs.

import { formatMoment } from "../../lib/calendar.js";
import { plural, t } from "../../lib/i18n.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { card, userText } from "../../ui/parts.js";
import { openPage } from "../page.js";
import { pagedList } from "../paging.js";
import { packForm } from "./form.js";
import { PACK_GAME, PACKS_PATH } from "./game-type.js";

/** @param {import("../../types.js").Schemas["PackSummary"]} pack */
function packRow({ id, name, word_count, updated_at }) {
  const about = h(
    "small",
    {},
    `${plural(word_count, "{count} word", "{count} words")} · ${formatMoment(updated_at)}`,
  );
  const play = {
    class: "icon-button",
    href: `#/pack/${id}`,
    "aria-label": t("Play {name}", { name }),
  };
  return h(
    "li",
    {},
    h("a", { class: "item", href: `#/packs/${id}` }, h("b", {}, userText(name)), about),
    h("a", play, icon("play")),
  );
}

/** @param {import("../../types.js").Screen} screen */
export async function showPacks(screen) {
  openPage(screen, t("Word packs"), "page packs");
  const { root, signal } = screen;
  const packs = await pagedList(t("Your packs"), PACKS_PATH, packRow, signal);
  const pitch = t("Any list of three or more words makes a {game} puzzle. Clues are optional.", {
    game: PACK_GAME.shortTitle,
  });
  const onSaved = (/** @type {{id: string}} */ { id }) => location.assign(`#/packs/${id}`);
  root.append(
    card(
      t("New pack"),
      h("p", {}, pitch),
      packForm({ signal, onSaved, onDiscarded: screen.reopen }),
    ),
    ...(packs ? [card(t("Your packs"), packs)] : []),
  );
}
