/** A tile. The blank is 0, `null`, or a mark such as `"x"`. */
export type Cell = number | bigint | string | null;

/** A board in any spelling, its cells in reading order, or its rows. Typed arrays count. */
export type Board = string | ArrayLike<Cell> | ArrayLike<ArrayLike<Cell>>;

/** A board as it is given back, with 0 for the blank. */
export type Rows = number[][];

/** Rows by columns. */
export type Size = `${number}x${number}` | readonly [rows: number, columns: number];

/** One move is one tile (`stm`), or any tiles of a row or column together (`mtm`). */
export type Metric = "stm" | "mtm";

/** The blank's moves (`luurr`), the tiles' moves (`RD2L2`), or the tiles to slide (`8 5 2`). */
export type Notation = "blank" | "tile" | "numbers";

export interface GoalOptions {
  /** A board, or `"ordered"` (the default), `"snail"` or `"blank-first"`. */
  goal?: Board | undefined;
  /** Needed where neither rows nor the goal give the size, and it is not square. */
  size?: Size | undefined;
}

export interface MetricOptions extends GoalOptions {
  /** `"stm"` by default. `"mtm"` is solved up to 10 cells. */
  metric?: Metric | undefined;
}

export interface SearchOptions extends MetricOptions {
  /** A search that takes longer throws an `UnfinishedError`. */
  timeLimitMs?: number | undefined;
  /** So does one that generates more boards. */
  nodeLimit?: number | undefined;
}

export interface SolveOptions extends SearchOptions {
  /** How moves are written: `"blank"` by default. */
  notation?: Notation | undefined;
  /** The order of moves that ranks solutions: `"udlr"` by default. */
  order?: string | undefined;
}

export interface MovesOptions extends MetricOptions {
  /** How the moves are written. `"any"` takes whichever reading reaches the goal. */
  notation?: Notation | "any" | undefined;
}

export interface CheckOptions extends MovesOptions, SearchOptions {}

export interface RandomOptions extends SearchOptions {
  /** An exact distance from the goal, or a range with both ends included. */
  distance?: number | readonly [nearest: number, farthest: number] | undefined;
  /** From 0 to 2^64 - 1. A seed gives the same boards in every release. */
  seed?: number | bigint | undefined;
}

/** One move, and where it leads. */
export interface Step {
  move: string;
  /** The tile to slide. Of several, it is the one that pushes the others. */
  tile: number;
  board: Rows;
}

export interface Hint extends Step {
  /** The moves that remain after this one. */
  distance: number;
}

export interface Grade {
  verdict: "optimal" | "too-long" | "illegal" | "off-goal" | "unsolvable";
  /** Whether the answer is right, if not the shortest. */
  isRight: boolean;
  /** The number of moves in the answer. */
  length: number;
  /** The fewest moves that solve the board, or `null` if it is unsolvable. */
  distance: number | null;
  /** The places, from 1, of the moves that led no nearer to the goal. */
  lostGround: number[];
  /** If the answer is wrong, another notation in which it would be right. */
  passesIn: Notation | null;
  /** The verdict in words. */
  summary: string;
}

/** How far a search has come. */
export interface Progress {
  /** The length that is being tried. */
  bound: number;
  /** The boards generated so far. */
  nodes: number;
}

export interface BackgroundOptions {
  /** Cancels the call, whose promise is then rejected with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Called about ten times a second during a search. */
  onProgress?: ((progress: Progress) => void) | undefined;
}
