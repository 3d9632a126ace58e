// The sizes and levels on offer, and new games at them.

import { type BackgroundSolver, type Metric, type Rows, randomBoards } from "slidebase";
import { type Game, goalOf, hasTable, type Rules } from "../rules/game.ts";
import { areSame } from "../rules/grid.ts";

export type Level = "easy" | "medium" | "hard";

/** Past 16 cells, an exact distance can be dealt up to 40 moves. */
const LARGE = { easy: 15, medium: 28, hard: 40 };

/** Single-tile moves from the goal. Up to the 4x4, hard is about as far as a full shuffle. */
const DISTANCES = {
  "2x3": { easy: 5, medium: 10, hard: 16 },
  "2x4": { easy: 6, medium: 14, hard: 24 },
  "2x5": { easy: 8, medium: 20, hard: 36 },
  "3x3": { easy: 8, medium: 16, hard: 24 },
  "3x4": { easy: 10, medium: 22, hard: 36 },
  "3x5": { easy: 12, medium: 24, hard: 42 },
  "4x4": { easy: 12, medium: 28, hard: 50 },
  "4x5": LARGE,
  "5x5": LARGE,
  "6x6": LARGE,
  "7x7": LARGE,
  "8x8": LARGE,
  "9x9": LARGE,
  "10x10": LARGE,
};

export type OfferedSize = keyof typeof DISTANCES;
export const SIZES = Object.keys(DISTANCES) as OfferedSize[];

export function distanceFor(size: OfferedSize, level: Level, metric: Metric): number {
  // Pushing whole rows saves about a quarter of the moves.
  const share = metric === "mtm" ? 0.75 : 1;
  return Math.round(DISTANCES[size][level] * share);
}

export interface DealRequest extends Rules {
  /** The exact number of moves from the goal. Without one, the board is fully shuffled. */
  distance: number | undefined;
}

export async function deal(
  request: DealRequest,
  solver: BackgroundSolver,
  signal: AbortSignal,
): Promise<Game> {
  const needsSearch = request.distance !== undefined && !hasTable(request.goal);
  if (!needsSearch) return dealAtOnce(request);
  return gameFrom(await solver.randomBoards(1, { ...request, signal }), request);
}

/** The game that a newcomer finds. */
export function firstGame(): Game {
  const goal = goalOf("ordered", [3, 3]);
  return dealAtOnce({ goal, metric: "stm", distance: DISTANCES["3x3"].medium });
}

function dealAtOnce(request: DealRequest): Game {
  // A shuffle may give the goal itself, but not twice.
  const count = request.distance === undefined ? 2 : 1;
  return gameFrom(randomBoards(count, request), request);
}

function gameFrom(boards: Rows[], { goal, metric }: Rules): Game {
  const start = boards.find((board) => !areSame(board, goal)) ?? goal;
  return { start, goal, metric, actions: [] };
}
