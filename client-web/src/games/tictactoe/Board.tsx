// Draws a board: one to play on, or a picture of one.

import type { Mark } from "@parlour/client/games/tictactoe";
import { CELLS } from "./words.ts";

interface Position {
  cells: readonly (Mark | null)[];
  line?: readonly number[] | null;
}

interface Props extends Position {
  /** The mark that a click would place; null where it is not the viewer's turn. */
  playing: Mark | null;
  /** A move that is sent but not yet confirmed. */
  pending?: { cell: number; mark: Mark };
  onMove(cell: number): void;
}

const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [2, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, 2],
  ArrowRight: [0, 1],
};

export function Board({ cells, line, playing, pending, onMove }: Props) {
  return (
    <fieldset class="board" aria-label="Board">
      {cells.map((mark, cell) => {
        const open = playing && !mark && !pending;
        const shown = mark ?? (pending?.cell === cell ? pending.mark : open ? playing : null);
        return (
          // A disabled button would drop the keyboard's focus after each move.
          <button
            key={CELLS[cell]}
            type="button"
            class={`cell ${mark ? "cell-taken" : open ? "cell-open" : "cell-pending"} ${line && !line.includes(cell) ? "cell-beaten" : ""}`}
            aria-label={`${CELLS[cell]}: ${mark?.toUpperCase() ?? "empty"}${line?.includes(cell) ? ", winning line" : ""}`}
            aria-disabled={!open}
            onClick={() => open && onMove(cell)}
            onKeyDown={(event) => followArrow(event, cell)}
          >
            {shown && <Sign key={mark} mark={shown} />}
          </button>
        );
      })}
      <Strike line={line} />
    </fieldset>
  );
}

export function Picture({ cells, line }: Position) {
  const taken = cells.flatMap((mark, cell) => (mark ? [`${CELLS[cell]}: ${mark.toUpperCase()}`] : []));
  return (
    <div class="board board-picture" role="img" aria-label={taken.join(", ") || "An empty board"}>
      {cells.map((mark, cell) => (
        <span key={CELLS[cell]} class="cell cell-taken">
          {mark && <Sign key={mark} mark={mark} />}
        </span>
      ))}
      <Strike line={line} />
    </div>
  );
}

export function Sign({ mark }: { mark: Mark }) {
  return (
    <svg class={`sign sign-${mark}`} viewBox="0 0 10 10" aria-hidden="true">
      {mark === "o" && <circle cx="5" cy="5" r="2.7" pathLength="1" />}
      {mark === "x" && ["M2.6 2.6l4.8 4.8", "M7.4 2.6l-4.8 4.8"].map((d) => <path key={d} d={d} pathLength="1" />)}
    </svg>
  );
}

function Strike({ line }: Pick<Position, "line">) {
  if (!line) return null;
  const centres = line.map((cell) => `${(cell % 3) + 0.5},${Math.floor(cell / 3) + 0.5}`);
  return (
    <svg class="strike" viewBox="0 0 3 3" aria-hidden="true">
      <polyline points={centres.join(" ")} pathLength="1" />
    </svg>
  );
}

function followArrow(event: KeyboardEvent, cell: number): void {
  const step = ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  const next = ((Math.floor(cell / 3) + step[0]) % 3) * 3 + ((cell + step[1]) % 3);
  (event.currentTarget as HTMLElement).parentElement?.querySelectorAll("button")[next]?.focus();
}
