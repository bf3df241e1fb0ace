// What surrounds every screen: the header, the tools menu, the theme and the notices.
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { choice } from "./choice.js";
import { closeDialogs, openDialog } from "./dialog.js";
import { byId, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { languageField } from "./language.js";

/** @import {MenuItem} from "../types.js" */

/** @type {MenuItem[]} */
const COMMON_MENU = [
  { label: t("Play Together"), icon: "people", href: "#/together" },
  { label: t("Word Packs"), icon: "list", href: "#/packs" },
  { label: t("Leagues and Classes"), icon: "trophy", href: "#/groups" },
];

/** @type {MenuItem} */
const HOME = { label: t("Home"), icon: "home", href: "#/" };

/** @type {() => MenuItem[] | null} */
let replacementMenu = () => null;

/** @param {typeof replacementMenu} read Gives the items that replace the common ones, if any do. */
export function replaceCommonMenu(read) {
  replacementMenu = read;
}

export function applyTheme() {
  document.documentElement.dataset.theme = recall("theme") ?? "auto";
  const paper = getComputedStyle(document.body).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
}
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);

/** @param {MenuItem[]} items */
function openMenu(items) {
  const rows = [...items, ...(replacementMenu() ?? COMMON_MENU), HOME].map(
    ({ label, href, run, ...item }) => {
      const onclick = () => {
        closeDialogs();
        run?.();
      };
      return h(href ? "a" : "button", { class: "item", href, onclick }, icon(item.icon), label);
    },
  );
  const themes = { auto: t("Auto"), light: t("Light"), dark: t("Dark") };
  const theme = choice(t("Theme"), themes, recall("theme") ?? "auto", (value) => {
    remember("theme", value);
    applyTheme();
  });
  openDialog({ title: t("Tools"), class: "menu" }, ...rows, theme, languageField());
}

/** Gives an element an accent colour, or with "" the default one. @param {HTMLElement} element @param {string} colour */
export function setAccent(element, colour) {
  element.dataset.accent = "";
  element.style.setProperty("--accent", colour);
}

/**
 * Every screen calls this. `help` is the address of its instructions, and `onHelp` may keep a tap
 * from going there. `menu` is asked for the screen's own tools each time the menu opens.
 * @param {{title: string, accent?: string, help?: string, onHelp?: (event: Event) => void, menu?: () => MenuItem[]}} options
 */
export function setHeader({ title, accent = "", help, onHelp, menu }) {
  document.title = title === "Sixgrid" ? title : `${title} · Sixgrid`;
  setAccent(document.documentElement, accent);
  const tools = { "aria-label": t("Tools"), "aria-haspopup": "dialog" };
  const onclick = () => openMenu(menu?.() ?? []);
  fill(
    byId("bar"),
    h("button", { class: "icon-button", ...tools, onclick }, icon("menu")),
    h("h1", { id: "title", tabindex: -1 }, title),
    // The screens that have the site's own title are home, and those with a Home button.
    title !== "Sixgrid" &&
      h("a", { class: "icon-button", href: "#/", "aria-label": t("Home") }, icon("home")),
    help &&
      location.hash !== help &&
      h(
        "a",
        { class: "icon-button", href: help, onclick: onHelp, "aria-label": t("How to play") },
        icon("help"),
      ),
  );
}

/** @type {string[]} */
const news = [];

/**
 * Tells a screen reader. What one action announces is read as one message, in a new node,
 * so that a repeat is read too.
 * @param {string} text
 */
export function announce(text) {
  if (news.push(text) > 1) return;
  queueMicrotask(() => fill(byId("live"), h("p", {}, news.splice(0).join(" "))));
}

let toastTimer = 0;

/** Shows and announces a passing message. @param {string} text */
export function toast(text) {
  fill(byId("toast"), text);
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => fill(byId("toast")), 5000);
}

const TROUBLES = { away: t("Reconnecting…"), slow: t("Waiting for the server…") };

/** @param {keyof typeof TROUBLES | null} trouble */
export function showConnection(trouble) {
  fill(byId("connection"), trouble && TROUBLES[trouble]);
}
