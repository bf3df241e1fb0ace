// The peer: node server.js STATE_FILE [FLATFILE_FOLDER]
// Its game holds a real WordSwap answer as its state. A move swaps two tiles and scores nothing.
import { readFileSync } from "node:fs";
import { FlatFile, Server, SocketIO } from "boardgame.io/dist/cjs/server.js";

const [stateFile, dir] = process.argv.slice(2);
const state = readFileSync(stateFile, "utf8");

const game = {
  name: "swap",
  // With undo, every state would carry all the earlier ones of its turn.
  disableUndo: true,
  setup: () => JSON.parse(state),
  moves: {
    swap: ({ G }, a, b) => {
      const [rowA, rowB] = [G.board[Math.floor(a / 6)], G.board[Math.floor(b / 6)]];
      [rowA[a % 6], rowB[b % 6]] = [rowB[b % 6], rowA[a % 6]];
    },
  },
};

const server = Server({
  games: [game],
  origins: [],
  db: dir ? new FlatFile({ dir }) : undefined,
  // The load generator answers no pings.
  transport: new SocketIO({ socketOpts: { pingInterval: 86_400_000 } }),
});
// `run` has no option for the host, but hands `port` as it is to Node's `listen`.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
const { address, port } = appServer.address();
console.log(`The peer is at http://${address}:${port}`);
