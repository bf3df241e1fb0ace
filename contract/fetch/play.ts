// Plays both games with openapi-generator's typescript-fetch client, many moves to a request, and
// prints their ids: node play.js URL.
import assert from "node:assert/strict";
import * as api from "../../build/contract/fetch/index.js";

const basePath = process.argv[2];
const { token } = await new api.PlayersApi(new api.Configuration({ basePath })).newPlayer();
const configuration = new api.Configuration({ basePath, accessToken: token });
const places = [...Array(36).keys()];

function cell(index: number): api.Cell {
  return { row: Math.floor(index / 6) + 1, col: (index % 6) + 1 };
}

/** A swap that starts a three-letter word across, or else any swap. */
function choose(board: string, words: Set<string>): { a: api.Cell; b: api.Cell } {
  for (const a of places.filter((a) => a % 6 < 4)) {
    const rest = board.slice(a + 1, a + 3);
    const b = places.find((b) => (b < a || b > a + 2) && words.has(board[b] + rest));
    if (b !== undefined) return { a: cell(a), b: cell(b) };
  }
  return { a: cell(0), b: cell(1) };
}

async function playWordSwap(): Promise<string> {
  const words = new Set(
    (await new api.WordsAndRulesApi(configuration).getDictionary())?.split("\n"),
  );
  const games = new api.WordSwapApi(configuration);
  const { id, board } = await games.newWordSwap({
    newWordSwap: { clock: "turn", seed: "contract" },
  });
  const first = choose((board ?? []).flatMap((row) => row.map((it) => it.letter)).join(""), words);
  for (let swap = first, version = 0; ; version++) {
    const moves = [{ id, move: "swap" as const, version, ...swap }];
    const [result] = (await games.playWordSwap({ wordSwapMoves: { moves } })).items;
    if ("error" in result) {
      assert.equal(result.error.code, api.ErrorCode.GameOver);
      break;
    }
    swap = choose(result.rows?.join("") ?? "", words);
  }

  const [logged] = (await games.getWordSwapMoves({ id })).items;
  const from: api.Cell | undefined = logged.input.a;
  assert.deepEqual(from, first.a);
  const data = (await games.followWordSwap({ id }))?.match(/^data: (.*)$/m)?.[1] ?? "";
  const event: api.WordSwapEvent = api.WordSwapEventFromJSON({ id: "", data: JSON.parse(data) });
  assert.equal(event.data.endReason, "time");
  return id;
}

/** Learns the answers by resigning, then wins a game with the same start in one request. */
async function playGallimaufry(): Promise<string> {
  const games = new api.GallimaufryWordsApi(configuration);
  const seen = await games.resignGallimaufry({ id: (await games.newGallimaufry()).id });
  const { id } = await games.newGallimaufry({ newGallimaufry: { challenge: seen.id } });
  const answers = seen.words.map((word) => word.answer).join("");
  const free = seen.letters.flat().map((it) => `${it.letter}${it.code}`);
  const moves = seen.words
    .flatMap((word) => word.slots)
    .map(({ code }, place) => {
      const from = free.indexOf(`${answers[place]}${code}`);
      free[from] = "";
      const { row: word, col: slot } = cell(place);
      return { id, move: "place" as const, word, slot, cell: cell(from) };
    });
  await games.playGallimaufry({ gallimaufryMoves: { moves } });
  return id;
}

// @ts-expect-error A slip in a known code does not compile.
"gmae_over" satisfies api.ErrorCode;
const later = { title: "Conflict", status: 409, detail: "Of a later release.", code: "unheard_of" };
assert.equal(api.ProblemFromJSON(later).code, "unheard_of");

console.log(
  JSON.stringify({ wordswap: await playWordSwap(), gallimaufry: await playGallimaufry() }),
);
