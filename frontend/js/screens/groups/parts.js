// What the screens of leagues and classes share.
import { inContext, plural, t } from "../../lib/i18n.js";
import { ApiError, hasPlayer, unlessGone } from "../../net/api.js";
import { readGroup } from "../../net/groups.js";
import { fill, h } from "../../ui/dom.js";
import { linkButton, oneAtATime, userText } from "../../ui/parts.js";
import { joinLabels } from "../describe.js";
import { openPage, showRefusal } from "../page.js";

/** @import {Screen} from "../../types.js" */
/** @import {Group} from "../../net/groups.js" */
/** @import {Child} from "../../ui/dom.js" */

/** Attributes of a field for the name of a person or a group. */
export const NAME = { maxlength: 40, autocomplete: "off", dir: "auto", required: true };

/** Attributes of a field for a code or a card. */
export const CODE = {
  maxlength: 20,
  autocomplete: "off",
  autocapitalize: "characters",
  autocorrect: "off",
  spellcheck: "false",
};

/**
 * Opens the screen of the group that the address names. If the player is not in it, the screen says
 * so and the result is null.
 * @param {Screen} screen @param {string} title
 */
export async function openGroup(screen, title, className = "page group") {
  const { params, signal } = screen;
  openPage(screen, title, className);
  const group = (await hasPlayer()) && (await readGroup(params.id, signal).catch(unlessGone));
  if (group) return group;
  const detail = t(
    "It has been deleted, or you are not in it. If you made it on another device, enter your recovery code.",
  );
  const reason = { tiles: inContext("tiles", "LOST"), title: t("No such league or class"), detail };
  showRefusal(screen, reason, ["#/groups", t("Leagues and classes")]);
  screen.root.querySelector(".actions")?.append(linkButton("#/code", t("Enter a code")));
  return null;
}

/** @param {string} name @param {Child} [about] */
export const dateline = (name, about) =>
  h("h2", { class: "dateline" }, userText(name), " ", about && h("small", {}, about));

/** @param {Group} group */
export const linkTo = ({ id, name }) => h("a", { href: `#/groups/${id}` }, userText(name));

/** A row of a list that leads somewhere. @param {string} href @param {string} name @param {Child} about @param {Child[]} more */
export const linkRow = (href, name, about, ...more) =>
  h(
    "li",
    {},
    h("a", { class: "item", href }, h("b", {}, userText(name)), about && h("small", {}, about)),
    ...more,
  );

/** @param {Group} group */
export function groupRow({ id, name, kind, members: { length } }) {
  const about =
    kind === "class"
      ? joinLabels(t("Class"), plural(length, "{count} pupil", "{count} pupils"))
      : joinLabels(t("League"), plural(length, "{count} member", "{count} members"));
  return linkRow(`#/groups/${id}`, name, about);
}

/** @param {string} name @param {Node[]} items */
export const rows = (name, items) => h("ul", { class: "rows", "aria-label": name }, ...items);

/** @param {string} label @param {boolean} checked */
export function checkbox(label, checked) {
  const box = h("input", { type: "checkbox", checked });
  return { box, el: h("label", { class: "check" }, box, label) };
}

/** A wide table scrolls by itself, so that the page does not. @param {string} name @param {Node} table */
export const scroller = (name, table) =>
  h("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": name }, table);

/**
 * A form that shows a refusal above its button, and keeps what was typed.
 * @param {string} action @param {() => Promise<unknown>} submit @param {Child[]} fields
 */
export function form(action, submit, ...fields) {
  const problem = h("p", { class: "problem", role: "alert" });
  const onsubmit = oneAtATime(async () => {
    fill(problem);
    try {
      await submit();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(problem, error.message);
    }
  });
  const button = h("button", { class: "button primary" }, action);
  return h("form", { class: "group-form", onsubmit }, ...fields, problem, button);
}

/** A refusal that the client makes itself, for `form` to show. @param {string} message */
export const refusal = (message) => new ApiError(422, {}, message);
