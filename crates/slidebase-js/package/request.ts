// A call's arguments as the plain values that `src/request.rs` reads.

import type { Board, CheckOptions, Notation, RandomOptions } from "./types.ts";

const MOST_CELLS = 1_000_000;
const LARGEST_U32 = 2 ** 32 - 1;

export type Request = Record<string, string | number | bigint | undefined>;
type Options = CheckOptions & { order?: string | undefined; to?: Notation };

export function aboutBoard(board: Board, options: Options): Request {
  return { board: spell(board), ...about(options) };
}

export function aboutMoves(board: Board | null, moves: string, options: Options): Request {
  if (typeof moves !== "string") throw new TypeError('moves are a string, like "uldr"');
  return { board: board === null ? undefined : spell(board), moves, ...about(options) };
}

export function forBoards(count: number, options: RandomOptions): Request {
  const { distance, seed = Math.floor(Math.random() * 2 ** 53) } = options;
  const ends = distance === undefined ? [] : Array.isArray(distance) ? distance : [distance];
  const [nearest, farthest = nearest] = ends.map((end) => whole("distance", end));
  if (Number(nearest) > Number(farthest)) throw new RangeError("give the smaller distance first");
  const isWhole = typeof seed === "bigint" || Number.isSafeInteger(seed);
  if (!isWhole || seed < 0 || seed >= 2 ** 64) {
    throw new RangeError("a seed is a whole number from 0, and past 2^53 a bigint below 2^64");
  }
  return { count: whole("count", count), nearest, farthest, seed: BigInt(seed), ...about(options) };
}

function about(options: Options): Request {
  if (typeof options !== "object" || options === null || "length" in options) {
    throw new TypeError('options are an object, like { goal: "snail" }');
  }
  const { goal, size } = options;
  return {
    goal: goal === undefined ? undefined : spell(goal),
    size: Array.isArray(size) ? size.join("x") : size?.toString(),
    metric: options.metric?.toString(),
    order: options.order?.toString(),
    notation: options.notation?.toString(),
    to: options.to?.toString(),
    timeLimitMs: limit("timeLimitMs", options.timeLimitMs),
    nodeLimit: limit("nodeLimit", options.nodeLimit),
  };
}

/** Writes a board as text, so that the one grammar reads arrays too. */
function spell(board: Board): string {
  if (typeof board === "string") return board;
  let room = MOST_CELLS + Math.sqrt(MOST_CELLS);
  const list = (value: unknown, depth: number): string => {
    const { length } = Object(value);
    room -= length;
    if (depth > 1 || typeof value !== "object" || !(room >= 0)) {
      throw new TypeError("a board is a string, or an array of tiles or of rows, up to 1000x1000");
    }
    return `[${Array.from(value as ArrayLike<unknown>, (it) => item(it, depth + 1)).join()}]`;
  };
  const item = (value: unknown, depth: number): string => {
    if (value === null) return "x";
    const isCell = ["string", "bigint"].includes(typeof value) || Number.isFinite(value);
    return isCell ? String(value) : list(value, depth);
  };
  return list(board, 0);
}

function whole(name: string, value: number): number {
  if (Number.isInteger(value) && value >= 0) return Math.min(value, LARGEST_U32);
  throw new RangeError(`${name} is a whole number from 0`);
}

function limit(name: string, value: number | undefined): number | undefined {
  if (value === undefined || (typeof value === "number" && value > 0)) return value;
  throw new RangeError(`${name} is a number above 0`);
}
