// Plays both games with the generated types, and prints their ids: node play.js URL.
import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import type { components, paths } from "#api";

type Schemas = components["schemas"];

const baseUrl = process.argv[2];
const places = [...Array(36).keys()];

function ok<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  assert(data !== undefined, JSON.stringify(error));
  return data;
}

function cell(index: number): Schemas["Cell"] {
  return { row: Math.floor(index / 6) + 1, col: (index % 6) + 1 };
}

/** A swap that starts a three-letter word down, or else any swap. */
function choose(board: Schemas["Tile"][][], words: Set<string>): Schemas["SwapBody"] {
  const letters = board.flat().map((tile) => tile.letter);
  for (const a of places.slice(0, 24)) {
    const rest = letters[a + 6] + letters[a + 12];
    const b = places.find((b) => b % 6 !== a % 6 && words.has(letters[b] + rest));
    if (b !== undefined) return { a: cell(a), b: cell(b) };
  }
  return { a: cell(0), b: cell(1) };
}

const { token } = ok(await createClient<paths>({ baseUrl }).POST("/api/v1/players"));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

async function playWordSwap(): Promise<string> {
  const words = new Set(ok(await api.GET("/api/v1/dictionary", { parseAs: "text" })).split("\n"));
  const body = { clock: "turn", seed: "contract" } as const;
  let game = ok(await api.POST("/api/v1/wordswap/games", { body }));
  const params = { path: { id: game.id } };

  const { error } = await api.POST("/api/v1/wordswap/games/{id}/swap", {
    params,
    // @ts-expect-error The types refuse what the server refuses.
    body: { a: { row: "1", col: 1 }, b: cell(1) },
  });
  assert.equal(error?.errors?.[0].field, "a.row");

  while (game.status === "playing" && game.board) {
    const body = { ...choose(game.board, words), version: game.version };
    game = ok(await api.POST("/api/v1/wordswap/games/{id}/swap", { params, body }));
  }

  const stream = ok(
    await api.GET("/api/v1/wordswap/games/{id}/events", { params, parseAs: "text" }),
  );
  const field = (name: string) => stream.match(new RegExp(`^${name}: (.*)$`, "m"))?.[1] ?? "";
  type Answer = paths["/api/v1/wordswap/games/{id}/events"]["get"]["responses"][200];
  type Event = Exclude<Answer["content"]["text/event-stream"], string>;
  const event: Event & Schemas["WordSwapEvent"] = {
    id: field("id"),
    data: JSON.parse(field("data")),
  };
  assert.deepEqual(event, { id: String(game.version), data: game });

  const { items } = ok(await api.GET("/api/v1/wordswap/games/{id}/moves", { params }));
  const row: number | undefined = items[0].input.a?.row;
  assert(row);
  const late = await api.POST("/api/v1/wordswap/games/{id}/resign", { params });
  assert.equal(late.error?.code, "game_over" satisfies Schemas["ErrorCode"]);
  // @ts-expect-error A slip in a known code does not compile.
  assert.notEqual(late.error?.code, "gmae_over" satisfies Schemas["ErrorCode"]);
  return game.id;
}

/** Learns the answers by resigning, then wins a game with the same start. */
async function playGallimaufry(): Promise<string> {
  const { id } = ok(await api.POST("/api/v1/gallimaufry/games"));
  const seen = ok(
    await api.POST("/api/v1/gallimaufry/games/{id}/resign", { params: { path: { id } } }),
  );
  const answers = seen.words.map((word) => word.answer).join("");
  const slots = seen.words.flatMap((word) => word.slots);
  let game = ok(await api.POST("/api/v1/gallimaufry/games", { body: { challenge: id } }));
  for (const place of places) {
    const from = game.letters
      .flat()
      .findIndex(
        (it) => !it.placed && it.letter === answers[place] && it.code === slots[place].code,
      );
    const { row: word, col: slot } = cell(place);
    game = ok(
      await api.POST("/api/v1/gallimaufry/games/{id}/place", {
        params: { path: { id: game.id } },
        body: { word, slot, cell: cell(from), version: game.version },
      }),
    );
  }
  return game.id;
}

console.log(
  JSON.stringify({ wordswap: await playWordSwap(), gallimaufry: await playGallimaufry() }),
);
