// One pack, as its owner sees it: its link, and the means to edit or delete it.
import { counted } from "../../lib/format.js";
import { api, refusedWith, unlessGone } from "../../net/api.js";
import { createGame } from "../../net/games.js";
import { anySignal } from "../../net/signals.js";
import { confirmAction } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { actions, card, linkButton, userText, workButton } from "../../ui/parts.js";
import { toast } from "../../ui/shell.js";
import { suggestRecovery } from "../me/recovery.js";
import { openPage, showRefusal } from "../page.js";
import { openDraft } from "./draft.js";
import { packForm } from "./form.js";
import { PACK_GAME, PACKS_PATH } from "./game-type.js";
import { linkCard, rememberLink } from "./link.js";

/** @import {Schemas, Screen} from "../../types.js" */

const NOT_YOURS = {
  tiles: "LOST",
  title: "Not one of your packs",
  detail: "Only its maker can read or change a pack. If it was yours, it has been deleted.",
};

/** @param {Schemas["Pack"]} pack */
async function deletePack({ id }) {
  const detail = "Its link stops working. Games already dealt go on.";
  if (!(await confirmAction("Delete this pack?", detail, "Delete for good"))) return;
  // It may be gone already: by another tab, or by an attempt whose answer was lost.
  await api("DELETE", `${PACKS_PATH}/${id}`).catch(unlessGone);
  openDraft(id).forget();
  rememberLink(id, null);
  toast("Pack deleted");
  location.replace("#/packs");
}

/** @param {Screen} screen @param {Schemas["Pack"]} pack */
function draw(screen, pack) {
  const replaced = new AbortController();
  const signal = anySignal(screen.signal, replaced.signal);
  const play = async () =>
    location.assign(await createGame(PACK_GAME.name, { category: pack.id }, signal));
  /** @param {Schemas["Pack"]} next */
  const redraw = (next) => {
    replaced.abort();
    draw(screen, next);
    scrollTo(0, 0);
    screen.root.querySelector("section")?.focus();
  };
  /** @param {Schemas["Pack"]} saved */
  const onSaved = (saved) => {
    toast(`Saved ${counted(saved.word_count, "word")}`);
    redraw(saved);
  };
  const linking = linkCard(pack.id);
  fill(
    screen.root,
    h(
      "section",
      { class: "card", tabindex: -1 },
      h("h2", {}, userText(pack.name)),
      h("p", {}, counted(pack.word_count, "word")),
      workButton("Play", play, "primary"),
    ),
    linking,
    card(
      "Correct or replace",
      packForm({ pack, signal, onSaved, onDiscarded: () => redraw(pack) }),
    ),
    actions(
      linkButton("#/packs", "All your packs"),
      workButton("Delete…", () => deletePack(pack), "danger"),
    ),
  );
  suggestRecovery(signal, true).then(
    (suggestion) => suggestion && linking.after(suggestion),
    () => {},
  );
}

/** @param {Screen} screen */
export async function showManage(screen) {
  openPage(screen, "Word pack", "page packs");
  const { params, signal } = screen;
  try {
    draw(screen, await api("GET", `${PACKS_PATH}/${params.id}`, { signal }));
  } catch (error) {
    if (!refusedWith(error, 404)) throw error;
    showRefusal(screen, NOT_YOURS, [`#/pack/${params.id}`, "Try to play it"]);
  }
}
