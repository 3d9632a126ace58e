// Where things are on a board.

import type { Rows } from "slidebase";

export interface Place {
  row: number;
  column: number;
}

export function placeOf(board: Rows, tile: number): Place {
  const row = board.findIndex((tiles) => tiles.includes(tile));
  return { row, column: board[row]?.indexOf(tile) ?? -1 };
}

export function sizeOf(board: Rows): [rows: number, columns: number] {
  return [board.length, board[0]?.length ?? 0];
}

export function cellsOf(board: Rows): number {
  return board.flat().length;
}

export function textOf(board: Rows, betweenCells = " ", betweenRows = "/"): string {
  return board.map((row) => row.join(betweenCells)).join(betweenRows);
}

/** The blank's letters that slide a tile and any in its way. Empty if it is not in line. */
export function pathTo(board: Rows, tile: number): string {
  const [blank, target] = [placeOf(board, 0), placeOf(board, tile)];
  const [down, right] = [target.row - blank.row, target.column - blank.column];
  if (down === 0) return (right > 0 ? "r" : "l").repeat(Math.abs(right));
  return right === 0 ? (down > 0 ? "d" : "u").repeat(Math.abs(down)) : "";
}

export type Direction = "up" | "down" | "left" | "right";

/** The tile that can slide in a direction, if there is one. */
export function tileThatGoes(board: Rows, direction: Direction): number | undefined {
  const { row, column } = placeOf(board, 0);
  const [down = 0, right = 0] = { up: [1], down: [-1], left: [0, 1], right: [0, -1] }[direction];
  return board[row + down]?.[column + right];
}

/** Which way the tiles go when the blank makes this move. */
export function directionOf(move: string): Direction {
  return (
    ({ u: "down", d: "up", l: "right" } as Record<string, Direction>)[move.charAt(0)] ?? "left"
  );
}

export function swapped(board: Rows, first: number, second: number): Rows {
  const other = (tile: number): number =>
    tile === first ? second : tile === second ? first : tile;
  return board.map((row) => row.map(other));
}
