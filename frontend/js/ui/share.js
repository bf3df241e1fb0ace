// Handing text to a friend. Over plain HTTP a browser has neither a share sheet nor a clipboard.

import { writeClipboard } from "../lib/clipboard.js";
import { t } from "../lib/i18n.js";
import { openDialog } from "./dialog.js";
import { fill, h } from "./dom.js";
import { toast } from "./shell.js";

/** The whole address of a screen. @param {string} hash */
export const fullLink = (hash) => new URL(hash, location.href).href;

/** @param {string} what @param {string} text */
function offerForCopying(what, text) {
  const rows = text.split("\n").length + 2;
  const box = h("textarea", { readonly: true, autofocus: true, rows, "aria-label": what }, text);
  const status = h("p", { role: "status" }, t("Copy this to pass it on."));
  const onclick = () => {
    box.select();
    // Deprecated, but the only way that a page without HTTPS can copy.
    const copied = document.execCommand("copy");
    fill(
      status,
      copied ? t("Copied.") : t("The text is selected: use your device’s Copy command."),
    );
  };
  const button = h("button", { class: "button primary", onclick }, t("Copy"));
  openDialog({ title: what }, status, h("div", { class: "field" }, box), button);
  box.select();
}

/** @param {string} what @param {string} text @param {boolean} copied */
export function reportCopy(what, text, copied) {
  if (copied) toast(t("{what} copied", { what }));
  else offerForCopying(what, text);
}

/**
 * Call this during the tap: see `writeClipboard`.
 * @param {string} what A label, such as t("Challenge link"). @param {string | Promise<string>} text
 */
export async function copy(what, text) {
  const copied = writeClipboard(text);
  reportCopy(what, await text, await copied);
}

/** A phone gets its share sheet; at a desk, copying is quicker. @type {typeof copy} */
export async function share(what, text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(what, text);
  const ready = await text;
  try {
    await navigator.share({ text: ready });
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === "AbortError";
    if (!dismissed) await copy(what, ready);
  }
}
