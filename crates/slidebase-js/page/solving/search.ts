// Looks in the background for a shorter solution and a higher bound, for one board at a time.

import { type BackgroundSolver, type Progress, type Rows, UnfinishedError } from "slidebase";
import { areSame, cellCountOf, sizeOf } from "../rules/grid.ts";
import type { Finding } from "./advice.ts";

/** On a 10x10, the first takes a blink and the last some seconds. */
const EFFORTS = [1, 4, 6];
/** Up to the 4x4, pattern tables bring every proof in reach, so it is given all the time it needs. */
const MOST_CELLS_ALWAYS_PROVED = 16;
/** On a larger board, a proof is tried only if the goal may be near, and not for long. */
const HIGHEST_BOUND_WORTH_PROVING = 60;
const PROOF_TIME_MS = 10_000;
/** Most searches are over before they would be noticed, and are never shown. */
const SHOWN_AFTER_MS = 500;

export type SearchStatus =
  { kind: "idle" } | { kind: "running"; nodes: number } | { kind: "failed"; cause: unknown };

export interface Subject {
  board: Rows;
  goal: Rows;
}

export class Search {
  readonly #subject: Subject;
  readonly #solver: BackgroundSolver;
  readonly #onNews: (finding: Finding) => void;
  readonly #controller = new AbortController();
  readonly #timer = setTimeout(() => this.#report({}, running(0)), SHOWN_AFTER_MS);
  #status: SearchStatus = { kind: "idle" };

  /** It starts at once. `onNews` is called for each finding and each change of status. */
  constructor(subject: Subject, solver: BackgroundSolver, onNews: (finding: Finding) => void) {
    this.#subject = subject;
    this.#solver = solver;
    this.#onNews = onNews;
    this.#run().then(
      () => this.#finish({ kind: "idle" }),
      (cause) => this.#finish({ kind: "failed", cause }),
    );
  }

  get status(): SearchStatus {
    return this.#status;
  }

  isAbout({ board, goal }: Subject): boolean {
    return areSame(board, this.#subject.board) && areSame(goal, this.#subject.goal);
  }

  /** Nothing is reported after this. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#controller.abort();
  }

  async #run(): Promise<void> {
    const { board, goal } = this.#subject;
    const { signal } = this.#controller;
    let lowerBound = 0;
    for (const effort of EFFORTS) {
      const found = await this.#solver.solveQuick(board, { goal, effort, signal });
      if (!found) return;
      lowerBound = found.lowerBound;
      this.#report({ solution: found.moves, lowerBound });
    }
    const cellCount = cellCountOf(sizeOf(board));
    if (cellCount <= MOST_CELLS_ALWAYS_PROVED) await this.#prove(undefined);
    else if (lowerBound <= HIGHEST_BOUND_WORTH_PROVING) await this.#prove(PROOF_TIME_MS);
  }

  async #prove(timeLimitMs: number | undefined): Promise<void> {
    const { board, goal } = this.#subject;
    const { signal } = this.#controller;
    const onProgress = ({ bound, nodes }: Progress): void => {
      const isShown = this.#status.kind === "running";
      this.#report({ lowerBound: bound }, isShown ? running(nodes) : this.#status);
    };
    try {
      const solution = await this.#solver.solve(board, { goal, timeLimitMs, signal, onProgress });
      if (solution !== null) this.#report({ solution, lowerBound: solution.length });
    } catch (error) {
      if (!(error instanceof UnfinishedError)) throw error;
      this.#report({ solution: error.moves ?? undefined, lowerBound: error.lowerBound });
    }
  }

  #finish(status: SearchStatus): void {
    clearTimeout(this.#timer);
    this.#report({}, status);
  }

  #report(finding: Finding, status = this.#status): void {
    if (this.#controller.signal.aborted) return;
    this.#status = status;
    this.#onNews(finding);
  }
}

function running(nodes: number): SearchStatus {
  return { kind: "running", nodes };
}
