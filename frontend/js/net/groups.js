// Reading leagues and classes, and the cards that a teacher has yet to print.
import { api, hasPlayer } from "./api.js";
import { readAll } from "./lists.js";
import { playerStorage } from "./player-storage.js";
import { parseJson } from "./request.js";

/** @import {Contest, Schemas} from "../types.js" */
/** @typedef {Schemas["Group"]} Group */
/** @typedef {Schemas["Member"]} Member */

/** For a request that makes or changes something with an id. It may have 200 pupils to handle. */
export const CHANGE = { timeoutMs: 60_000, expects: (/** @type {any} */ it) => it.id };

/** Reads a response that has `items`. @param {string} path Under `/groups`. @param {AbortSignal} signal */
export const readItems = (path, signal) =>
  api("GET", `/groups${path}`, { signal, timeoutMs: 15_000, expects: (it) => it.items });

/** @param {AbortSignal} signal @returns {Promise<Group[]>} */
export const readGroups = async (signal) =>
  (await hasPlayer()) ? (await readItems("", signal)).items : [];

/** @param {string} id @param {AbortSignal} signal @returns {Promise<Group>} */
export const readGroup = (id, signal) =>
  api("GET", `/groups/${id}`, { signal, expects: (it) => it.id === id });

/** @param {object} body @returns {Promise<Group>} */
export const makeGroup = (body) => api("POST", "/groups", { ...CHANGE, body, once: true });

/** @param {string} code @param {AbortSignal} signal @returns {Promise<Schemas["GroupInvitation"]>} */
export const readGroupInvitation = (code, signal) =>
  api("GET", `/group-invitations/${encodeURIComponent(code)}`, {
    authOptional: true,
    signal,
    expects: (it) => it.kind,
  });

/** @param {Contest} contest */
const openingOf = ({ started_at, opens_at, created_at }) =>
  Date.parse(started_at ?? opens_at ?? created_at);

/** Every contest of a group, in the order in which they open. @param {string} id @param {AbortSignal} signal */
export async function readContestsOf(id, signal) {
  /** @type {Contest[]} */
  const found = await readAll("/contests", signal, { group: id });
  return found.reverse().sort((a, b) => openingOf(a) - openingOf(b));
}

/** @param {string} id */
const cardsKey = (id) => `cards.${id}`;

/**
 * The server shows a card only once, so the browser keeps it until the teacher has printed it.
 * @param {Group} group @param {string} [token] The teacher's, if they are not playing.
 * @returns {Member[]}
 */
export function unprintedCards({ id, members }, token) {
  const kept = parseJson(playerStorage(token).recall(cardsKey(id))) ?? {};
  return members.filter(({ id }) => kept[id]).map(({ id, name }) => ({ ...kept[id], name }));
}

/** @param {string} id The class's. @param {Member[]} members Each with a new card. */
export function keepCards(id, members) {
  const kept = parseJson(playerStorage().recall(cardsKey(id))) ?? {};
  for (const member of members) if (member.card) kept[member.id] = member;
  playerStorage().remember(cardsKey(id), JSON.stringify(kept));
}

/** Forgets every card of a class, or one pupil's. @param {string} id @param {string} [member] */
export function forgetCards(id, member) {
  const kept = member ? parseJson(playerStorage().recall(cardsKey(id))) : null;
  playerStorage().remember(
    cardsKey(id),
    kept && JSON.stringify({ ...kept, [`${member}`]: undefined }),
  );
}
