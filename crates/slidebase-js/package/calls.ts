// The calls that answer at once, on the calling thread.

import { type Failure, toError } from "./errors.ts";
import { compiled } from "./module.ts";
import { callNative, type Name } from "./native.ts";
import { aboutBoard, aboutMoves, forBoards, type Request } from "./request.ts";
import type * as T from "./types.ts";

function call<Answer>(name: Name, request: Request): Answer {
  try {
    return callNative(compiled(), name, request) as Answer;
  } catch (failure) {
    throw toError(failure as Failure);
  }
}

/** The first shortest solution, or `null` if the board is unsolvable. */
export function solve(board: T.Board, options: T.SolveOptions = {}): string | null {
  return call("solve", aboutBoard(board, options));
}

/** The least number of moves, or `null` if the board is unsolvable. */
export function distance(board: T.Board, options: T.SearchOptions = {}): number | null {
  return call("distance", aboutBoard(board, options));
}

/** Every shortest solution, in order. An unsolvable board has none. */
export function solutions(board: T.Board, options: T.SolveOptions = {}): string[] {
  return call("solutions", aboutBoard(board, options));
}

/** Every legal move, best first, or `null` if the board is unsolvable. */
export function hints(board: T.Board, options: T.SolveOptions = {}): T.Hint[] | null {
  return call("hints", aboutBoard(board, options));
}

/** Replays an answer, or the word `unsolvable`, and compares it with the shortest. */
export function check(board: T.Board, moves: string, options: T.CheckOptions = {}): T.Grade {
  return call("check", aboutMoves(board, moves, options));
}

/** Distinct solvable boards: 3x3, unless `size` or `goal` says otherwise. */
export function randomBoards(count = 1, options: T.RandomOptions = {}): T.Rows[] {
  return call("randomBoards", forBoards(count, options));
}

/** Whether a board of any size can reach the goal. It never searches. */
export function isSolvable(board: T.Board, options: T.GoalOptions = {}): boolean {
  return call("isSolvable", aboutBoard(board, options));
}

/** The rows of a board in any spelling. */
export function readBoard(board: T.Board, options: T.GoalOptions = {}): T.Rows {
  return call("apply", { ...aboutBoard(board, options), moves: "" });
}

/** The board after the moves. With `null` for a board, they start from the goal. */
export function apply(board: T.Board | null, moves: string, options: T.MovesOptions = {}): T.Rows {
  return call("apply", aboutMoves(board, moves, options));
}

/** The moves one by one, as the metric counts them, each with the board after it. */
export function replay(board: T.Board, moves: string, options: T.MovesOptions = {}): T.Step[] {
  return call("replay", aboutMoves(board, moves, options));
}

/** The same moves in the notation `to`. */
export function rewrite(
  board: T.Board,
  moves: string,
  options: T.MovesOptions & { to: T.Notation },
): string {
  return call("rewrite", aboutMoves(board, moves, options));
}
