// Boards and moves as text, so that the one grammar reads arrays too.

import type { Board, Moves } from "./types.ts";

/** The cells and the rows of a 1000x1000. */
const MOST_ITEMS = 1_001_000;

export function spell(board: Board): string {
  if (typeof board === "string") return board;
  // A file's bytes are text. Tiles always include a 1, and text never does.
  if (isText(board)) return new TextDecoder().decode(board);

  let items = 0;
  const spellList = (list: unknown, depth: number): string => {
    if (depth > 2 || !isList(list)) throw noBoard();
    items += list.length;
    if (items > MOST_ITEMS) throw noBoard();
    const spellItem = (item: unknown): string => spellCell(item) ?? spellList(item, depth + 1);
    return `[${Array.from(list, spellItem).join()}]`;
  };
  return spellList(board, 1);
}

export function spellMoves(moves: Moves): string {
  if (typeof moves === "string") return moves;
  if (isList(moves)) return `[${Array.from(moves, String).join(", ")}]`;
  throw new TypeError('moves are a string like "uldr", or an array of moves');
}

export function spellCosts(costs: ArrayLike<number>): string {
  if (isList(costs)) return Array.from(costs, String).join();
  throw new TypeError("costs are an array with a number for each tile, from tile 1 on");
}

function isText(board: Board): board is Uint8Array {
  return board instanceof Uint8Array && board.length <= MOST_ITEMS && !board.some(isNoCharacter);
}

function isNoCharacter(byte: number): boolean {
  return byte < "\t".charCodeAt(0);
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return typeof value === "object" && Object(value).length >= 0;
}

function spellCell(value: unknown): string | undefined {
  if (value === null) return "x";
  const isCell = typeof value === "string" || typeof value === "bigint" || Number.isFinite(value);
  return isCell ? String(value) : undefined;
}

function noBoard(): TypeError {
  return new TypeError("a board is a string, or an array of tiles or of rows, up to 1000x1000");
}
