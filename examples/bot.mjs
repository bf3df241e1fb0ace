// Plays WordSwap: on each board, the swap that makes the longest word. Node 18 or later.
// Run it as: node bot.mjs http://127.0.0.1:8000

const api = `${process.argv[2] ?? "http://127.0.0.1:8000"}/api/v1`;
const headers = { "Content-Type": "application/json" };

async function post(path, body) {
  const response = await fetch(api + path, { method: "POST", headers, body: JSON.stringify(body) });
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

const player = await post("/players", { name: "node bot" });
headers.Authorization = `Bearer ${player.token}`;

let game = await post("/wordswap/games", { clock: "turn" });
while (game.status === "playing") {
  const { a, b } = choose(game.board);
  game = await post(`/wordswap/games/${game.id}/swap`, { a, b, version: game.version });
}
console.log(`Scored ${game.score} with ${game.words.length} words`);
