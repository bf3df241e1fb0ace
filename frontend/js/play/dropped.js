import { plural, t } from "../lib/i18n.js";
import { byId } from "../ui/dom.js";
import { toast } from "../ui/shell.js";

let count = 0;
let said = "";

/** Says that a move was not played, counting it in with those still on show. @param {string} label @param {string} why */
export function reportDropped(label, why) {
  count = said && byId("toast").textContent === said ? count + 1 : 1;
  const what =
    count > 1
      ? plural(count, "Not played: {count} move.", "Not played: {count} moves.")
      : t("Not played: {move}.", { move: label });
  said = `${what} ${why}`;
  toast(said);
}
