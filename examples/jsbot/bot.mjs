// The bot of ../bot, over the control protocol. Its arguments are the command
// that starts the game: node bot.mjs ./twenty48 -headless -seed 1
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const [program, ...flags] = process.argv.slice(2);
if (!program) fail("give the command that starts the game, such as ./twenty48 -headless");
const game = spawn(program, flags, { stdio: ["pipe", "pipe", "inherit"] });
game.on("error", (error) => fail(error.message));
game.stdin.on("error", () => fail("the game has stopped"));
const answers = createInterface({ input: game.stdout })[Symbol.asyncIterator]();

let state = await send("state");
while (!state.over) state = await send(choose(state.board));
console.log(state.score, "points in", state.moves, "moves");
game.stdin.end();

async function send(command) {
  game.stdin.write(command + "\n");
  const { value, done } = await answers.next();
  if (done) fail("the game has stopped");
  const answer = JSON.parse(value);
  return answer.error ? fail(answer.error) : answer;
}

// choose tries each slide, and takes the one that leaves the best board.
function choose(board) {
  const turn = (rows) => rows[0].map((_, col) => rows.map((row) => row[col]));
  const left = (rows) => rows.map(slide);
  const right = (rows) => rows.map((row) => slide([...row].reverse()).reverse());
  const slides = { up: turn(left(turn(board))), down: turn(right(turn(board))), left: left(board), right: right(board) };
  const legal = Object.keys(slides).filter((d) => String(slides[d]) !== String(board));
  return legal.reduce((best, d) => (worth(slides[d]) > worth(slides[best]) ? d : best));
}

// slide pushes one row to the left. The protocol makes moves but cannot try them.
function slide(row) {
  const tiles = row.filter((tile) => tile > 0);
  for (let i = 0; i < tiles.length; i++) {
    if (tiles[i] === tiles[i + 1]) tiles.splice(i, 2, 2 * tiles[i]);
  }
  return row.map((_, i) => tiles[i] ?? 0);
}

// worth likes large tiles, the more the nearer they are to the bottom right corner.
function worth(board) {
  return board.flatMap((tiles, row) => tiles.map((tile, col) => tile * tile * 2 ** (row + col))).reduce((a, b) => a + b);
}

function fail(reason) {
  console.error("bot:", reason);
  process.exit(1);
}
