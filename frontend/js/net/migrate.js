// Moves what earlier releases stored in the browser to today's keys. Each old key is removed as it
// is moved, so this happens once.
import { t } from "../lib/i18n.js";
import { keysUnder, recall, remember } from "../lib/storage.js";
import { slotOf } from "./idempotency.js";
import { openOutbox } from "./outbox.js";
import { playerStorage } from "./player-storage.js";
import { parseJson, refusedWith, request } from "./request.js";
import { IS_BUNDLED, SERVER_URL } from "./server.js";
import { storedToken, storeToken } from "./token.js";
import { reportUnplayed } from "./unplayed.js";

/** The keys that begin with these held a player's things, but did not say whose. */
const PLAYER_KEYS = ["category", "dealing", "moves.", "pack-", "recovery-declined", "revealed"];

/** The token lay under "token", and "token-server" named its server once that was known. */
async function migrateToken() {
  const [token, server] = [recall("token"), recall("token-server")];
  if (!token) return;
  if (!server) {
    // It may belong to another server on this origin, so it stays unless this one knows it.
    if (!IS_BUNDLED || recall(`token@${SERVER_URL}`) !== null || !/^[!-~]+$/.test(token)) return;
    const isKnown = await request("GET", "/players/me", { token, expects: (it) => it.id }).then(
      () => true,
      (error) => !refusedWith(error, 401),
    );
    if (!isKnown) return;
  }
  const key = `token@${server ?? SERVER_URL}`;
  if (recall(key) === null) remember(key, token);
  remember("token", null);
  remember("token-server", null);
}

/** The players who shared the browser were one list of tokens and names. */
function migrateKeptPlayers() {
  const key = `players@${SERVER_URL}`;
  for (const kept of Object.values(parseJson(recall(key)) ?? {})) {
    if (kept?.token && kept.name) playerStorage(kept.token).remember("name", kept.name);
  }
  remember(key, null);
}

/** A game's waiting moves were one value, with a list for each tab. @param {string} key @param {string} value */
function migrateMoves(key, value) {
  try {
    for (const { base, entries } of Object.values(JSON.parse(value))) {
      const outbox = openOutbox(playerStorage(), base);
      for (const { move, sent, spoiled } of entries) {
        const { version, ...body } = sent ?? { version: base.version };
        const { name, args } = move;
        outbox.add({ name, args, version, body: sent && body, seen: base, spoiled });
      }
    }
  } catch {
    reportUnplayed(playerStorage(), key, t("what was waiting"), t("It could not be read back."));
  }
}

/** @param {string} key @param {string} value */
function migratePlayerKey(key, value) {
  if (key.startsWith("moves.")) migrateMoves(key, value);
  else if (key === "dealing") {
    const [idempotencyKey, game] = value.split(" ");
    playerStorage().remember(slotOf(`/${game}/games`), idempotencyKey);
  } else playerStorage().remember(key, value);
}

function migratePlayerKeys() {
  // With no player here they are another server's, or else were left by a player who has gone.
  if (!storedToken() && keysUnder("token@").some(recall)) return;
  for (const key of PLAYER_KEYS.flatMap(keysUnder)) {
    const value = recall(key);
    remember(key, null);
    if (value && storedToken()) migratePlayerKey(key, value);
  }
}

export async function migrateStorage() {
  await migrateToken();
  // An empty token marked a player who had gone.
  if (recall(`token@${SERVER_URL}`) === "") storeToken(null);
  migrateKeptPlayers();
  migratePlayerKeys();
}
