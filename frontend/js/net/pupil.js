// Whether the player is a pupil, which every screen must know before it offers anything.
import { playerStorage } from "./player-storage.js";

const KEY = "pupil";

export const isPupil = () => playerStorage().recall(KEY) !== null;

/** @param {{token: string, pupil_of: string | null}} player */
export const notePupil = ({ token, pupil_of }) => playerStorage(token).remember(KEY, pupil_of);
