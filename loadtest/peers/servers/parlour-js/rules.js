// The peers' tic-tac-toe as a Parlour game in JavaScript. All its rounds are one round of the table.
const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];
const MARKS = ["x", "o"];
const empty = () => Array(9).fill(null);

export default {
  kind: "noughts",
  title: "Noughts and crosses",
  seats: { min: 2, max: 2 },
  setup: () => ({ round: 1, board: empty(), turn: "x", result: null, score: { x: 0, o: 0, draws: 0 }, previous: null }),
  turn: (game) => (game.result ? [0, 1] : [MARKS.indexOf(game.turn)]),
  actions: {
    move(game, { cell }, { seat, refuse }) {
      if (game.result) refuse("game_over", "The round is over.");
      if (!Number.isInteger(cell) || game.board[cell] !== null) refuse("cell_taken", "Choose an empty square.");
      const mark = MARKS[seat];
      game.board[cell] = mark;
      const line = LINES.find((cells) => cells.every((at) => game.board[at] === mark));
      if (line) game.result = { winner: mark, line };
      else if (game.board.every(Boolean)) game.result = { winner: null, line: null };
      game.turn = game.result ? null : MARKS[1 - seat];
      if (game.result) game.score[game.result.winner ?? "draws"] += 1;
    },
    new_game(game) {
      game.previous = { board: game.board, result: game.result };
      game.round += 1;
      Object.assign(game, { board: empty(), turn: MARKS[(game.round + 1) % 2], result: null });
    },
  },
  view: (game) => game,
  you: (_, seat) => ({ marks: [MARKS[seat]] }),
};
