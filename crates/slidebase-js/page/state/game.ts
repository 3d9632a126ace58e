// One game: where it began, and what the player has done since.

import { apply, isSolvable, type Metric, type Rows, readBoard, replay, type Step } from "slidebase";
import { cellsOf, sizeOf, textOf } from "./grid.ts";

const LONGEST_SIDE = 10;
/** Tables of up to this many cells are built in a blink, and only they serve both metrics. */
export const MOST_TABLE_CELLS = 10;

export interface Rules {
  goal: Rows;
  metric: Metric;
}

export interface Game extends Rules {
  start: Rows;
  /** The blank's letters for each of the player's actions, so that undo takes back a whole one. */
  actions: string[];
}

/** Reads a board and its goal, or throws an `Error` that says what is wrong. */
export function readGame(board: string, goal: string, metric: string): Game {
  const start = readBoard(board);
  const size = sizeOf(start);
  if (Math.max(...size) > LONGEST_SIDE) {
    throw new Error(`this page takes boards of up to ${LONGEST_SIDE} rows and columns`);
  }
  if (metric !== "stm" && metric !== "mtm") throw new Error("moves are counted as stm or mtm");
  if (metric === "mtm" && cellsOf(start) > MOST_TABLE_CELLS) {
    throw new Error(`a whole push counts as one move only up to ${MOST_TABLE_CELLS} cells`);
  }
  return { start, goal: apply(null, "", { goal, size }), metric, actions: [] };
}

export function canBeWon({ start, goal }: Game): boolean {
  return isSolvable(start, { goal });
}

export function rulesOf({ goal, metric }: Rules): Rules {
  return { goal, metric };
}

/** The player's moves, as the metric counts them. */
export function stepsOf(game: Game): Step[] {
  return replay(game.start, game.actions.join(""), rulesOf(game));
}

export function boardOf(game: Game): Rows {
  return apply(game.start, game.actions.join(""));
}

export function isSolved(game: Game): boolean {
  return textOf(boardOf(game)) === textOf(game.goal);
}
