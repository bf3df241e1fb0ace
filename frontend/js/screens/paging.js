import { t } from "../lib/i18n.js";
import { readPage } from "../net/lists.js";
import { h } from "../ui/dom.js";
import { workButton } from "../ui/parts.js";

const PAGE_SIZE = 10;

/**
 * One of the player's lists, with a button that adds its next page. Null if the list is empty.
 * @param {string} name @param {string} path @param {(item: any) => HTMLElement} drawItem
 * @param {AbortSignal} signal
 */
export async function pagedList(name, path, drawItem, signal) {
  const list = h("ul", { class: "rows", "aria-label": name });
  /** @type {string | null} */
  let cursor = null;
  const more = workButton(t("Show more"), async () =>
    (await addPage())[0]?.querySelector("a")?.focus(),
  );
  const el = h("div", { class: "paged" }, list, more);

  async function addPage() {
    const page = await readPage(path, PAGE_SIZE, cursor, signal);
    const rows = page.items.map(drawItem);
    list.append(...rows);
    cursor = page.next_cursor;
    if (!cursor) more.remove();
    return rows;
  }

  return (await addPage()).length ? el : null;
}
