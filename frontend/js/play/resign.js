import { t } from "../lib/i18n.js";

/** The one move that every game has. @returns {import("../types.js").Move<any>} */
export const resign = () => ({
  name: "resign",
  label: t("giving up"),
  isMoot: (state) => !!state.ended_at,
});
