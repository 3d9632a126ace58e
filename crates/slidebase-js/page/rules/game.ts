// One game: where it began, and what the player has done since.

import { apply, isSolvable, type Metric, type Rows, readBoard, replay, type Step } from "slidebase";
import { areSame, cellCountOf, type Dimensions, sizeOf } from "./grid.ts";

export const LONGEST_SIDE = 10;
export const NAMED_GOALS = ["ordered", "snail", "blank-first"];
/** Tables of up to this many cells are built in a blink, and only they count whole pushes. */
const MOST_TABLE_CELLS = 10;

export interface Rules {
  goal: Rows;
  metric: Metric;
}

export interface Game extends Rules {
  start: Rows;
  /** The gap's letters for each of the player's pushes, so that Undo takes back a whole one. */
  actions: string[];
}

/** Reads a board and its goal, or throws an `Error` that says what is wrong. */
export function readGame(board: string, goal: string, metric: string): Game {
  const start = readBoard(board);
  checkFitsPage(start);
  if (metric !== "stm" && metric !== "mtm") throw new Error("moves are counted as stm or mtm");
  if (metric === "mtm" && !hasTable(start)) {
    throw new Error(`a whole push counts as one move only up to ${MOST_TABLE_CELLS} cells`);
  }
  return { start, goal: goalOf(goal, sizeOf(start)), metric, actions: [] };
}

export function checkFitsPage(board: Rows): void {
  if (Math.max(...sizeOf(board)) <= LONGEST_SIDE) return;
  throw new Error(`this page takes boards of up to ${LONGEST_SIDE} rows and columns`);
}

/** A goal's board, from its name or its text. The page has no goals of the other kinds. */
export function goalOf(goal: string, size: Dimensions): Rows {
  const isNamed = NAMED_GOALS.includes(goal.trim().toLowerCase());
  return isNamed ? apply(null, "", { goal, size }) : readBoard(goal, { size });
}

export function nameOf(goal: Rows): string | undefined {
  return NAMED_GOALS.find((name) => areSame(goalOf(name, sizeOf(goal)), goal));
}

export function isTableSize(size: Dimensions): boolean {
  return cellCountOf(size) <= MOST_TABLE_CELLS;
}

export function hasTable(board: Rows): boolean {
  return isTableSize(sizeOf(board));
}

export function canBeWon({ start, goal }: Game): boolean {
  return isSolvable(start, { goal });
}

export function rulesOf({ goal, metric }: Rules): Rules {
  return { goal, metric };
}

export function lettersOf(game: Game): string {
  return game.actions.join("");
}

export function boardOf(game: Game): Rows {
  return apply(game.start, lettersOf(game));
}

/** The player's moves, as the metric counts them. */
export function stepsOf(game: Game): Step[] {
  return replay(game.start, lettersOf(game), rulesOf(game));
}

export function moveCountOf(game: Game): number {
  // Replaying makes a board for each move, which is too slow for a long game on a large board.
  return game.metric === "stm" ? lettersOf(game).length : stepsOf(game).length;
}

/** A game that begins on its goal is not won before it has been played. */
export function isWon(game: Game): boolean {
  return game.actions.length > 0 && areSame(boardOf(game), game.goal);
}

/** The board that is still of interest: the present one, or after a win the first. */
export function puzzleOf(game: Game): Rows {
  return isWon(game) ? game.start : boardOf(game);
}
