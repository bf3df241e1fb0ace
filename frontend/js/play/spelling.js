// What the shared screens know of the variant that tests spelling.
import { t } from "../lib/i18n.js";

export const SPELLING = "spelling";

/** @param {import("../types.js").Schemas["PackProgress"]} progress */
export const describeLearned = ({ learned, word_count }) =>
  t("{learned} of {all} learned", { learned, all: word_count });
