// The calls that answer at once, on the calling thread.

import type { NativeGuide } from "../generated/slidebase.js";
import { call } from "./call.ts";
import { wrapGuide } from "./guide.ts";
import {
  boardRequest,
  checkRequest,
  guideRequest,
  movesRequest,
  optionsRequest,
  quickRequest,
  randomRequest,
} from "./request.ts";
import { spellMoves } from "./spelling.ts";
import type * as T from "./types.ts";

/** The first shortest solution, or `null` if the board is unsolvable. */
export function solve(board: T.Board, options: T.SolveOptions = {}): string | null {
  return call("solve", boardRequest(board, options));
}

/** A short solution to a board of up to 10,000 cells, or `null` if it is unsolvable. */
export function solveQuick(board: T.Board, options: T.QuickOptions = {}): T.QuickSolution | null {
  return call("solveQuick", quickRequest(board, options));
}

/** A guide that starts with what `solveQuick` gives, or `null` if the board is unsolvable. */
export function guide(board: T.Board, options: T.GuideOptions = {}): T.Guide | null {
  const native = call<NativeGuide | undefined>("guide", guideRequest(board, options));
  return native ? wrapGuide(native) : null;
}

/** A guide that starts with a solution from elsewhere, such as a saved game. */
export function guideAlong(board: T.Board, moves: T.Moves, options: T.GuideOptions = {}): T.Guide {
  const request = { ...guideRequest(board, options), moves: spellMoves(moves) };
  return wrapGuide(call("guideAlong", request));
}

/** The least number of moves, or `null` if the board is unsolvable. */
export function distance(board: T.Board, options: T.SearchOptions = {}): number | null {
  return call("distance", boardRequest(board, options));
}

/** Every shortest solution, in order. An unsolvable board has none. */
export function solutions(board: T.Board, options: T.SolveOptions = {}): string[] {
  return call("solutions", boardRequest(board, options));
}

/** Every legal move, best first, or `null` if the board is unsolvable. */
export function hints(board: T.Board, options: T.SolveOptions = {}): T.Hint[] | null {
  return call("hints", boardRequest(board, options));
}

/** Replays an answer, or the word `unsolvable`, and compares it with the shortest. */
export function check(board: T.Board, moves: T.Moves, options: T.CheckOptions = {}): T.Grade {
  return call("check", checkRequest(board, moves, options));
}

/** Distinct solvable boards: 3x3, unless `size` or `goal` says otherwise. */
export function randomBoards(count = 1, options: T.RandomOptions = {}): T.Rows[] {
  return call("randomBoards", randomRequest(count, options));
}

/**
 * Builds the tables for a `size` and `goal` now, so that no later board waits for them.
 *
 * Returns `false` if `timeLimitMs` ran out first. The next call then goes on from there.
 */
export function prepare(options: T.SearchOptions = {}): boolean {
  return call("prepare", optionsRequest(options));
}

/** Whether a board of any size can reach the goal. It never searches. */
export function isSolvable(board: T.Board, options: T.GoalOptions = {}): boolean {
  return call("isSolvable", boardRequest(board, options));
}

/** The rows of a board in any spelling. */
export function readBoard(board: T.Board, options: T.GoalOptions = {}): T.Rows {
  return call("apply", { ...boardRequest(board, options), moves: "" });
}

/** The board after the moves. With `null` for a board, they start from the goal. */
export function apply(board: T.Board | null, moves: T.Moves, options: T.MovesOptions = {}): T.Rows {
  return call("apply", movesRequest(board, moves, options));
}

/** The moves one by one, as the metric counts them, each with the board after it. */
export function replay(board: T.Board, moves: T.Moves, options: T.MovesOptions = {}): T.Step[] {
  return call("replay", movesRequest(board, moves, options));
}

/** Every legal move, as the metric counts them, each with the board after it. It never searches. */
export function neighbours(board: T.Board, options: T.MovesOptions = {}): T.Step[] {
  return call("neighbours", boardRequest(board, options));
}

/** Whether the blank can go up, down, left and right. With several blanks, each has four items. */
export function legalMoves(board: T.Board, options: T.GoalOptions = {}): boolean[] {
  return call("legalMoves", boardRequest(board, options));
}

/** A textbook heuristic's value, at any size, and whether or not the board is solvable. */
export function estimate(
  board: T.Board,
  heuristic: T.Heuristic = "manhattan",
  options: T.MetricOptions = {},
): number {
  return call("estimate", { ...boardRequest(board, options), heuristic: String(heuristic) });
}

/** The pattern tables' value for a board of up to 25 cells, or `null` if it is unsolvable. */
export function patternEstimate(board: T.Board, options: T.GoalOptions = {}): number | null {
  return call("patternEstimate", boardRequest(board, options));
}

/** The same moves in the notation `to`. */
export function rewrite(
  board: T.Board,
  moves: T.Moves,
  options: T.MovesOptions & { to: T.Notation },
): string {
  return call("rewrite", movesRequest(board, moves, options));
}
