/** A proof is out of reach, or its budget ran out. */
export class UnfinishedError extends Error {
  override readonly name = "UnfinishedError";
  /** No solution is shorter than this. */
  readonly lowerBound: number;
  /** The length of `moves`. */
  readonly upperBound: number | null;
  /** The best solution that was found. Every solvable board of up to 10,000 cells has one. */
  readonly moves: string | null;

  constructor(message: string, known: Pick<Failure, "lowerBound" | "upperBound" | "moves">) {
    super(message);
    this.lowerBound = known.lowerBound ?? 0;
    this.upperBound = known.upperBound ?? null;
    this.moves = known.moves ?? null;
  }
}

/** There are not that many boards at the distances that were asked for. */
export class DistanceError extends RangeError {
  override readonly name = "DistanceError";
  /** The largest distance that can be asked for. */
  readonly farthest: number;

  constructor(message: string, farthest: number) {
    super(message);
    this.farthest = farthest;
  }
}

/** What the WebAssembly throws. Unlike an `Error`, it keeps its fields on the way from a worker. */
export interface Failure {
  message: string;
  lowerBound?: number;
  upperBound?: number | null;
  moves?: string | null;
  farthest?: number;
}

export function toError(failure: Failure): Error {
  const { message, lowerBound, farthest } = failure;
  if (lowerBound !== undefined) return new UnfinishedError(message, failure);
  if (farthest !== undefined) return new DistanceError(message, farthest);
  return failure instanceof Error ? failure : new Error(message);
}
