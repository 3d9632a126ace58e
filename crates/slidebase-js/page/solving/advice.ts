// What is known about the way from one board to the goal.

export interface Advice {
  /** The best solution so far, as the gap's letters. */
  solution: string;
  /** Its number of moves, as the metric counts them. */
  length: number;
  /** No solution has fewer moves than this. */
  lowerBound: number;
}

/** Something new about a board, in single-tile moves. */
export interface Finding {
  solution?: string | undefined;
  lowerBound?: number;
}

export function isProved({ length, lowerBound }: Advice): boolean {
  return length === lowerBound;
}

/** Keeps the shorter solution and the higher bound. */
export function tightened(advice: Advice, finding: Finding): Advice {
  const { solution = advice.solution, lowerBound = 0 } = finding;
  const shorter = solution.length < advice.length ? solution : advice.solution;
  return {
    solution: shorter,
    length: shorter.length,
    lowerBound: Math.max(advice.lowerBound, lowerBound),
  };
}
