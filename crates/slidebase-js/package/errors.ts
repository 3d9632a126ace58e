/** A search ran out of its budget. */
export class UnfinishedError extends Error {
  override readonly name = "UnfinishedError";
  /** No solution is shorter than this. */
  readonly lowerBound: number;

  constructor(message: string, lowerBound: number) {
    super(message);
    this.lowerBound = lowerBound;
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
  farthest?: number;
}

export function toError(failure: Failure): Error {
  const { message, lowerBound, farthest } = failure;
  if (lowerBound !== undefined) return new UnfinishedError(message, lowerBound);
  if (farthest !== undefined) return new DistanceError(message, farthest);
  return failure instanceof Error ? failure : new Error(message);
}
