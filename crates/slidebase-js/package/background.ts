import { Queue } from "./queue.ts";
import { aboutBoard, aboutMoves, forBoards } from "./request.ts";
import type * as T from "./types.ts";

type With<Options> = Options & T.BackgroundOptions;

/**
 * The calls that may search, made in a worker so that the calling thread stays free.
 *
 * They are answered in order. The worker starts with the first, and keeps its tables.
 */
export class BackgroundSolver {
  readonly #queue = new Queue();

  async solve(board: T.Board, options: With<T.SolveOptions> = {}): Promise<string | null> {
    return this.#queue.add("solve", aboutBoard(board, options), options);
  }

  async distance(board: T.Board, options: With<T.SearchOptions> = {}): Promise<number | null> {
    return this.#queue.add("distance", aboutBoard(board, options), options);
  }

  async solutions(board: T.Board, options: With<T.SolveOptions> = {}): Promise<string[]> {
    return this.#queue.add("solutions", aboutBoard(board, options), options);
  }

  async hints(board: T.Board, options: With<T.SolveOptions> = {}): Promise<T.Hint[] | null> {
    return this.#queue.add("hints", aboutBoard(board, options), options);
  }

  async check(board: T.Board, moves: string, options: With<T.CheckOptions> = {}): Promise<T.Grade> {
    return this.#queue.add("check", aboutMoves(board, moves, options), options);
  }

  async randomBoards(count = 1, options: With<T.RandomOptions> = {}): Promise<T.Rows[]> {
    return this.#queue.add("randomBoards", forBoards(count, options), options);
  }

  /** Cancels every call and frees the worker's memory. A later call starts a new worker. */
  close(): void {
    this.#queue.close();
  }
}
