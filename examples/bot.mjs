// Plays WordSwap: on each board, the swap that makes the longest word. Node 18 or later.
// Run it as: node bot.mjs http://127.0.0.1:8000
// With --ladder, it plays a run of 30 games on the server's ladder.

const url = process.argv.slice(2).find((each) => each !== "--ladder");
const api = `${url ?? "http://127.0.0.1:8000"}/api/v1`;
const headers = { "Content-Type": "application/json" };

/** A POST if there is a body, and otherwise a GET. */
async function send(path, body) {
  const method = body ? "POST" : "GET";
  const response = await fetch(api + path, { method, headers, body: JSON.stringify(body) });
  const answer = await response.json();
  if (!response.ok) throw new Error(`${answer.code}: ${answer.detail}`);
  return answer;
}

const dictionary = new Set((await (await fetch(`${api}/dictionary`)).text()).split("\n"));
const cells = Array.from({ length: 36 }, (_, i) => ({
  row: Math.floor(i / 6) + 1,
  col: (i % 6) + 1,
}));

/** The length of the longest word in a cell's row or column, or 0. */
function longestWord(letters, { row, col }) {
  const across = letters.slice(row * 6 - 6, row * 6).join("");
  const down = letters.filter((_, i) => i % 6 === col - 1).join("");
  for (let length = 6; length >= 3; length--) {
    for (let start = 0; start + length <= 6; start++) {
      if ([across, down].some((line) => dictionary.has(line.slice(start, start + length)))) {
        return length;
      }
    }
  }
  return 0;
}

function choose(board) {
  const letters = board.flat().map((tile) => tile.letter);
  let best = { length: -1 };
  for (let a = 0; a < 36; a++) {
    for (let b = a + 1; b < 36; b++) {
      const after = [...letters];
      [after[a], after[b]] = [after[b], after[a]];
      // A board at rest holds no word, so any word is this swap's own.
      const length = Math.max(longestWord(after, cells[a]), longestWord(after, cells[b]));
      if (length > best.length) best = { length, a: cells[a], b: cells[b] };
    }
  }
  return best;
}

async function play(game) {
  while (game.status === "playing") {
    const { a, b } = choose(game.board);
    game = await send(`/wordswap/games/${game.id}/swap`, { a, b, version: game.version });
  }
  return game;
}

let token = process.env.SIXGRID_TOKEN;
token ||= (await send("/players", { name: "node bot", kind: "bot" })).token;
headers.Authorization = `Bearer ${token}`;

if (process.argv.includes("--ladder")) {
  if (!process.env.SIXGRID_TOKEN) console.log(`To be this bot again, set SIXGRID_TOKEN=${token}`);
  // Carry on with the open run, if there is one. Its games may be played side by side.
  const [last] = (await send("/wordswap/ladder/runs?variant=classic&language=en")).items;
  const run = last?.status === "playing" ? last : await send("/wordswap/ladder/runs", {});
  await Promise.all(run.games.map(async (id) => play(await send(`/wordswap/games/${id}`))));
  const { own } = await send("/wordswap/ladder");
  console.log(`Rank ${own.rank} with a mean of ${Math.round(own.mean)}`);
} else {
  const game = await play(await send("/wordswap/games", { clock: "turn" }));
  console.log(`Scored ${game.score} with ${game.words.length} words`);
}
