// The sizes on offer, and how hard each level is.

import type { Metric } from "slidebase";

export type Level = "easy" | "medium" | "hard";

/** Single-tile moves from the goal. Hard is as far as a full shuffle, where that can be solved. */
const DISTANCES = {
  "2x3": { easy: 5, medium: 10, hard: 16 },
  "2x4": { easy: 6, medium: 14, hard: 24 },
  "2x5": { easy: 8, medium: 20, hard: 36 },
  "3x3": { easy: 8, medium: 16, hard: 24 },
  "3x4": { easy: 10, medium: 22, hard: 36 },
  "3x5": { easy: 12, medium: 24, hard: 42 },
  "4x4": { easy: 12, medium: 28, hard: 50 },
  "5x5": { easy: 10, medium: 20, hard: 32 },
};

export type OfferedSize = keyof typeof DISTANCES;
export const SIZES = Object.keys(DISTANCES) as OfferedSize[];

export function distanceFor(size: OfferedSize, level: Level, metric: Metric): number {
  // Pushing whole rows saves about a quarter of the moves.
  return Math.round(DISTANCES[size][level] * (metric === "mtm" ? 0.75 : 1));
}
