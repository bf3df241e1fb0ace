import { t } from "../lib/i18n.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * Opens a modal dialog. Escape, its close button, a press outside and leaving the screen close it.
 * @param {{title: string, class?: string}} options @param {import("./dom.js").Child[]} content
 */
export function openDialog(options, ...content) {
  const onclick = () => dialog.close();
  const close = h(
    "button",
    { class: "icon-button", "aria-label": t("Close"), onclick },
    icon("close"),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: options.class, "aria-label": options.title, onclose: () => dialog.remove() },
    h("div", { class: "dialog-head" }, h("h2", {}, options.title), close),
    h("div", { class: "dialog-body" }, ...content),
  );
  // The head and body cover the dialog, so only its backdrop has it as the target.
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Asks before something that cannot be undone.
 * @param {string} title @param {string} detail @param {string} action The confirming button's label.
 * @returns {Promise<boolean>}
 */
export function confirmAction(title, detail, action) {
  const dialog = openDialog(
    { title },
    h("p", {}, detail),
    h(
      "div",
      { class: "actions" },
      h("button", { class: "button", autofocus: true, onclick: () => dialog.close() }, t("Cancel")),
      h("button", { class: "button primary", onclick: () => dialog.close("yes") }, action),
    ),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
