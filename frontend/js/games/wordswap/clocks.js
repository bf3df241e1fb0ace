import { t } from "../../lib/i18n.js";

export const CLOCKS = { live: t("Timed"), turn: t("No timer") };
