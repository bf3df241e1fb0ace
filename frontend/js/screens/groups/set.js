// Setting a contest for a class or a league. The form stays open and moves on by a week, so that a
// term can be planned in one sitting.
import { inContext, plural, t } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { CHANGE, readContestsOf, readGroups } from "../../net/groups.js";
import { readAll } from "../../net/lists.js";
import { fill, h, set } from "../../ui/dom.js";
import { actions, card, field, linkButton, note } from "../../ui/parts.js";
import { toast } from "../../ui/shell.js";
import { localTime } from "../contests/deadline.js";
import { gameFields } from "../contests/game-fields.js";
import { PACK_GAME, PACKS_PATH } from "../packs/game-type.js";
import { chosenWay } from "../packs/link.js";
import { countsOf, wayField } from "../packs/ways.js";
import { openPage, showRefusal } from "../page.js";
import { contestLists } from "./contests.js";
import { checkbox, form, NAME } from "./parts.js";

/** @import {Contest, Screen} from "../../types.js" */
/** @import {Group} from "../../net/groups.js" */

/** @param {[string, string][]} choices Each value with its label. @param {string | null} [chosen] */
const select = (choices, chosen) =>
  h(
    "select",
    {},
    ...choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

/** The same time of day, whatever the clocks do meanwhile. @param {string | number} time @param {number} weeks */
function weeksAfter(time, weeks) {
  const later = new Date(time);
  later.setDate(later.getDate() + 7 * weeks);
  return localTime(later.toISOString());
}

/** The choice between a pack and the built-in games, with what each needs. @param {string | null} wanted A pack's id. @param {boolean} prefersPacks @param {AbortSignal} signal */
async function playFields(wanted, prefersPacks, signal) {
  const [packs, builtIn] = await Promise.all([readAll(PACKS_PATH, signal), gameFields(signal)]);
  // Oldest first, which is the order in which a term's lists are pasted.
  packs.reverse();
  /** @type {[string, string][]} */
  const choices = packs.map(({ id, name, word_count }) => [
    id,
    `${name} · ${plural(word_count, "{count} word", "{count} words")}`,
  ]);
  const source = select(
    [...choices, ["", t("A built-in game")]],
    wanted ?? (prefersPacks ? null : ""),
  );
  const rounds = h("input", { type: "number", min: 1, max: 100 });
  const title = h("input", { ...NAME, required: false });
  const details = h("div", { class: "group-form" });
  /** The fields of a pack depend on its words. @param {string} id */
  async function loadFields(id) {
    if (!id) return builtIn;
    const pack = await api("GET", `${PACKS_PATH}/${id}`, { signal, expects: (it) => it.entries });
    const way = wayField(countsOf(pack), chosenWay(pack));
    return {
      els: [way.el],
      options: () => ({ game: PACK_GAME.name, category: id, ...way.options() }),
    };
  }
  /** @type {ReturnType<typeof loadFields>} */
  let current;
  async function draw() {
    const pack = packs.find(({ id }) => id === source.value);
    title.value = [...(pack?.name ?? "")].slice(0, NAME.maxlength).join("");
    rounds.value = pack ? "" : "3";
    rounds.placeholder = pack ? t("Enough for every word") : "";
    const loading = loadFields(source.value);
    current = loading;
    const { els } = await loading;
    if (current === loading) fill(details, ...els);
  }
  set(source, { onchange: draw });
  await draw();
  return {
    els: [
      field(t("Word pack"), source),
      details,
      h("div", { class: "two" }, field(t("Title"), title), field(t("Rounds"), rounds)),
    ],
    async options() {
      return {
        ...(await (await current).options()),
        ...(title.value.trim() && { name: title.value.trim() }),
        ...(rounds.value && { rounds: rounds.valueAsNumber }),
      };
    },
    async moveOn() {
      if (source.selectedIndex >= packs.length - 1) return;
      source.selectedIndex++;
      await draw();
    },
  };
}

function timeFields() {
  const time = { type: "datetime-local", max: "9999-01-01T00:00" };
  const opens = h("input", time);
  const closes = h("input", { ...time, value: weeksAfter(new Date().setMinutes(0), 1) });
  const isoOf = (/** @type {HTMLInputElement} */ { value }) =>
    value ? new Date(value).toISOString() : null;
  return {
    els: [
      h("div", { class: "two" }, field(t("Opens"), opens), field(t("Closes"), closes)),
      note(
        t(
          "With no opening time it opens now. With no closing time it stays open until you close it.",
        ),
      ),
    ],
    options() {
      return { opens_at: isoOf(opens), closes_at: isoOf(closes) };
    },
    moveOn() {
      opens.value = opens.value
        ? weeksAfter(opens.value, 1)
        : closes.value || weeksAfter(Date.now(), 1);
      closes.value &&= weeksAfter(closes.value, 1);
    },
  };
}

/** @param {Screen} screen @param {Group[]} groups Those that the player hosts. */
async function showForm({ root, query, signal }, groups) {
  const pack = query.get("pack");
  const first =
    groups.find(({ id }) => id === query.get("group")) ??
    groups.find(({ kind }) => pack && kind === "class") ??
    groups[0];
  const list = select(
    groups.map(({ id, name }) => [id, name]),
    first.id,
  );
  const chosen = () => groups[list.selectedIndex];
  const [play, times] = [await playFields(pack, first.kind === "class", signal), timeFields()];
  const open = checkbox(t("Everybody sees the standings, with names"), false);
  const waits = checkbox(t("Everybody starts when I press Start"), false);
  const plan = h("div", { class: "optional" });

  async function drawPlan() {
    const group = chosen();
    const contests = await readContestsOf(group.id, signal);
    if (group !== chosen()) return;
    const back = linkButton(
      `#/groups/${group.id}`,
      group.kind === "class" ? t("Back to the class") : t("Back to the league"),
    );
    const empty = !contests.length && note(t("Nothing is set yet."));
    fill(plan, card(t("Already set"), empty, ...contestLists(contests), back));
  }
  function changeGroup() {
    open.box.checked = chosen().kind === "league";
    return drawPlan();
  }
  async function submit() {
    const body = {
      ...(await play.options()),
      ...times.options(),
      group: chosen().id,
      standings: open.box.checked ? "all" : "host",
      start: waits.box.checked ? "host" : "now",
    };
    /** @type {Contest} */
    const made = await api("POST", "/contests", { ...CHANGE, body, once: true });
    if (signal.aborted) return;
    if (made.status === "waiting" && !made.opens_at)
      return location.assign(`#/contests/${made.id}`);
    toast(t("{name} is set. The form has moved on a week.", { name: made.name }));
    times.moveOn();
    await play.moveOn();
    await drawPlan();
  }

  set(list, { onchange: changeGroup });
  await changeGroup();
  const fields = [field(t("Class or league"), list), ...play.els, ...times.els, open.el, waits.el];
  const others = actions(
    linkButton("#/packs", t("Make a word pack")),
    pack &&
      linkButton(
        `#/together?pack=${encodeURIComponent(pack)}&by=link`,
        t("Set it by a link instead"),
      ),
  );
  const title = first.kind === "class" ? t("Set it for a class") : t("Set it for a league");
  fill(
    root,
    h(
      "div",
      { class: "columns" },
      h("div", {}, card(title, form(t("Set it"), submit, ...fields))),
      h("div", {}, plan, others),
    ),
  );
}

/** @param {Screen} screen */
export async function showSetting(screen) {
  openPage(screen, t("Leagues and classes"), "page group setting");
  const groups = (await readGroups(screen.signal)).filter(({ host }) => host);
  if (groups.length) return showForm(screen, groups);
  const detail = t("Make one first, and then set it as many contests as you like.");
  const reason = {
    tiles: inContext("tiles", "LOST"),
    title: t("You host no league or class"),
    detail,
  };
  showRefusal(screen, reason, ["#/groups", t("Leagues and classes")]);
}
