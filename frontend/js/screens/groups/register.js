// Making a class: a register is pasted, and the teacher checks the names that were read from it.
import { plural, t } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { keepCards, makeGroup } from "../../net/groups.js";
import { wordsLanguage } from "../../net/languages.js";
import { fill, h, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { card, field, note, userText } from "../../ui/parts.js";
import { openPage } from "../page.js";
import { form, NAME, refusal } from "./parts.js";

/** @import {Schemas, Screen} from "../../types.js" */

/** @type {Record<string, string>} */
const COLUMNS = {
  separate: t("Each column has its own pupils"),
  joined: t("First name, then surname"),
  surname_first: t("Surname, then first name"),
};

/** @type {Record<string, string>} */
const SKIPS = {
  heading: t("Looks like a heading"),
  not_a_name: t("Does not look like a name"),
  too_long: t("Too long for a name"),
};

/** @type {Record<string, (values: any) => string>} */
const WARNINGS = {
  ignored_column: ({ example }) => t("The column with “{example}” was left out.", { example }),
  duplicate: ({ name }) =>
    t("“{name}” is there more than once. Add an initial, or the second gets a number.", { name }),
  too_many: ({ limit }) => t("A class can have up to {limit} pupils.", { limit }),
};

/** The names as fields, so that each can be corrected or dropped. */
function createNames() {
  const list = h("ol", { class: "pupil-names" });
  const count = h("h3", { "aria-live": "polite", tabindex: -1 });
  const read = () =>
    [...list.querySelectorAll("input")].map(({ value }) => value.trim()).filter(Boolean);
  const recount = () => fill(count, plural(read().length, "{count} pupil", "{count} pupils"));
  /** @param {string} name */
  function add(name) {
    const label = t("Pupil {number}", { number: list.children.length + 1 });
    const input = h("input", {
      ...NAME,
      required: false,
      value: name,
      "aria-label": label,
      oninput: recount,
    });
    function onclick() {
      (row.nextElementSibling?.querySelector("button") ?? count).focus();
      row.remove();
      recount();
    }
    const drop = {
      class: "icon-button",
      type: "button",
      "aria-label": t("Leave out {name}", { name }),
      onclick,
    };
    const row = list.appendChild(
      h("li", { class: "field" }, input, h("button", drop, icon("close"))),
    );
    recount();
    return input;
  }
  recount();
  return { els: [count, list], read, add };
}

/** @param {Schemas["Register"]["skipped"]} skipped @param {(name: string) => HTMLElement} add */
function skippedList(skipped, add) {
  const lines = skipped.map(({ code, text }) => {
    function onclick() {
      add([...text].slice(0, NAME.maxlength).join("")).focus();
      row.remove();
    }
    const label = t("Add {name} as a pupil", { name: text });
    const button = h(
      "button",
      { class: "icon-button", type: "button", "aria-label": label, onclick },
      icon("plus"),
    );
    const row = h(
      "li",
      { class: "member" },
      h("div", {}, userText(text), note(SKIPS[code])),
      button,
    );
    return row;
  });
  return lines.length ? [h("h3", {}, t("Left out")), h("ul", { class: "rows" }, ...lines)] : [];
}

/** @param {Screen} screen */
export function showNewClass(screen) {
  openPage(screen, t("New class"), "page group");
  const { root, signal } = screen;
  const name = h("input", NAME);
  const register = h("textarea", { rows: 8, dir: "auto", required: true, spellcheck: "false" });
  const checking = h("section", { class: "card", tabindex: -1, hidden: true });
  // A changed register has to be read again, or the class would be made from the old names.
  set(register, { oninput: () => set(checking, { hidden: true }) });

  /** @param {string[]} members */
  async function make(members) {
    if (!name.reportValidity()) return;
    if (!members.length) throw refusal(t("A class needs at least one name."));
    const body = {
      kind: "class",
      name: name.value.trim(),
      language: await wordsLanguage(),
      members,
    };
    const made = await makeGroup(body);
    keepCards(made.id, made.members);
    if (!signal.aborted) location.replace(`#/groups/${made.id}`);
  }

  /** @param {string} [wanted] How to read two columns, if not by the server's guess. */
  async function check(wanted) {
    const body = new Blob([register.value], { type: "application/octet-stream" });
    const options = {
      body,
      signal,
      timeoutMs: 20_000,
      expects: (/** @type {any} */ it) => it.items,
    };
    /** @type {Schemas["Register"]} */
    const found = await api(
      "POST",
      `/groups/preview${wanted ? `?columns=${wanted}` : ""}`,
      options,
    );
    const names = createNames();
    for (const each of found.items) names.add(each.name);
    /** @type {HTMLSelectElement} */
    const columns = h(
      "select",
      { onchange: () => check(columns.value) },
      ...Object.entries(COLUMNS).map(([value, label]) =>
        h("option", { value, selected: value === found.columns }, label),
      ),
    );
    const warnings = found.warnings.map(({ code, values }) => WARNINGS[code]?.(values));
    fill(
      checking,
      h("h2", {}, t("Check the names")),
      form(
        t("Make the class"),
        () => make(names.read()),
        found.columns && field(t("What the columns are"), columns),
        ...warnings.map((text) => text && h("p", { class: "warning" }, text)),
        ...names.els,
        ...skippedList(found.skipped, names.add),
      ),
    );
    checking.hidden = false;
    (wanted ? columns : checking).focus();
    if (!wanted) checking.scrollIntoView();
  }

  root.append(
    card(
      t("Paste your register"),
      form(
        t("Read the names"),
        () => check(),
        field(t("The class’s name"), name),
        field(t("Pupils’ names"), register),
        note(
          t(
            "Numbered lists and two columns are fine. First names are enough: only a name and its results are stored.",
          ),
        ),
      ),
    ),
    checking,
  );
}
