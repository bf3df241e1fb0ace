// One pack, as its owner sees it: the report, its link, and the means to replace or delete it.
import { counted } from "../../lib/format.js";
import { api, refusedWith } from "../../net/api.js";
import { createGame } from "../../net/games.js";
import { anySignal } from "../../net/signals.js";
import { confirmAction } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { actions, card, field, linkButton, note, userText, workButton } from "../../ui/parts.js";
import { copy, fullLink } from "../../ui/share.js";
import { announce, toast } from "../../ui/shell.js";
import { openPage, showRefusal } from "../page.js";
import { packForm } from "./form.js";
import { PACK_GAME, PACKS_PATH } from "./game-type.js";
import { asText, skippedTable, wordsTable } from "./report.js";

/** @import {Schemas, Screen} from "../../types.js" */
/** @import {Upload} from "./form.js" */

const NOT_YOURS = {
  tiles: "LOST",
  title: "Not one of your packs",
  detail: "Only its maker can read or change a pack. If it was yours, it has been deleted.",
};

/** The server reports skipped rows only once, so a new pack brings them to its page. */
let justMade = /** @type {Upload | null} */ (null);

/** @param {Upload} upload */
export function openUpload(upload) {
  justMade = upload;
  location.assign(`#/packs/${upload.report.id}`);
}

/** @param {string} id */
function linkCard(id) {
  const fixed = h("input", { type: "checkbox", onchange: draw });
  const seed = h("input", { maxlength: 100, value: "1", oninput: draw });
  const seedField = field("Seed: change it for another puzzle", seed);
  /** @type {HTMLInputElement} */
  const link = h("input", { readonly: true, onfocus: () => link.select() });
  function draw() {
    const query =
      fixed.checked && seed.value ? `?${new URLSearchParams({ seed: seed.value })}` : "";
    seedField.hidden = !fixed.checked;
    link.value = fullLink(`#/pack/${id}${query}`);
  }
  draw();
  const button = workButton("Copy link", () => copy("Pack link", link.value));
  return card(
    "Share it",
    h("label", { class: "check" }, fixed, "Give everyone the same puzzle"),
    seedField,
    h("div", { class: "inline-form" }, field("Link", link), button),
    note("Anyone with the link can play. Only you can read or change the list."),
  );
}

/** @param {Schemas["Pack"]} pack */
async function deletePack({ id }) {
  const detail = "Its link stops working. Games already dealt go on.";
  if (!(await confirmAction("Delete this pack?", detail, "Delete for good"))) return;
  await api("DELETE", `${PACKS_PATH}/${id}`).catch((error) => {
    // Already gone: by another tab, or by an attempt whose answer was lost.
    if (!refusedWith(error, 404)) throw error;
  });
  toast("Pack deleted");
  location.replace("#/packs");
}

/** @param {Screen} screen @param {Schemas["Pack"]} pack @param {Upload | null} upload */
function draw(screen, pack, upload) {
  const skipped = upload?.report.skipped ?? [];
  const words = counted(pack.word_count, "word");
  const summary = upload ? `Read ${words}, skipped ${counted(skipped.length, "row")}.` : words;
  const replaced = new AbortController();
  const signal = anySignal(screen.signal, replaced.signal);
  const play = async () =>
    location.assign(await createGame(PACK_GAME.name, { category: pack.id }, signal));
  /** @param {Upload} next */
  const onDone = (next) => {
    replaced.abort();
    draw(screen, next.report, next);
    scrollTo(0, 0);
    screen.root.querySelector("section")?.focus();
  };
  // What was typed comes back as it was, so that the report's line numbers still hold.
  const text = upload?.typed ?? asText(pack.entries);
  fill(
    screen.root,
    h(
      "section",
      { class: "card", tabindex: -1 },
      h("h2", {}, userText(pack.name)),
      h("p", {}, summary),
      skipped.length > 0 && h("div", { class: "skipped" }, skippedTable(skipped)),
      workButton("Play", play, "primary"),
    ),
    linkCard(pack.id),
    card("Words", wordsTable(pack.entries)),
    card(
      "Correct or replace",
      note("The link stays the same. Every word must have exactly six letters."),
      packForm({ pack, text, signal, onDone }),
    ),
    actions(
      linkButton("#/packs", "All your packs"),
      workButton("Delete…", () => deletePack(pack), "danger"),
    ),
  );
  if (upload) announce(summary);
}

/** @param {Screen} screen */
export async function showManage(screen) {
  openPage(screen, "Word pack", "page packs");
  const { params, signal } = screen;
  const upload = justMade?.report.id === params.id ? justMade : null;
  justMade = null;
  try {
    const pack = upload?.report ?? (await api("GET", `${PACKS_PATH}/${params.id}`, { signal }));
    draw(screen, pack, upload);
  } catch (error) {
    if (!refusedWith(error, 404)) throw error;
    showRefusal(screen, NOT_YOURS, [`#/pack/${params.id}`, "Try to play it"]);
  }
}
