// A group's own address, which shows a league or a class.
import { t } from "../../lib/i18n.js";
import { showClass } from "./class.js";
import { showLeague } from "./league.js";
import { openGroup } from "./parts.js";

/** @param {import("../../types.js").Screen} screen */
export async function showGroup(screen) {
  const group = await openGroup(screen, t("Leagues and classes"));
  if (group) await (group.kind === "class" ? showClass : showLeague)(screen, group);
}
