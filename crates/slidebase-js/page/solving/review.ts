// Finds the moves of a won game that lost ground. The result is shown without waiting for this.

import { type BackgroundSolver, check } from "slidebase";
import { type Game, hasTable, lettersOf, rulesOf } from "../rules/game.ts";

/** A player who wandered far can take long to review. The moves then go unmarked. */
const TIME_LIMIT_MS = 5000;

export class Review {
  readonly game: Game;
  readonly #controller = new AbortController();
  #lostGround: number[] = [];

  constructor(game: Game, solver: BackgroundSolver, onDone: () => void) {
    this.game = game;
    if (hasTable(game.start)) {
      this.#lostGround = check(game.start, lettersOf(game), rulesOf(game)).lostGround;
    } else {
      // If it is stopped or fails, the result is whole without its marks.
      this.#checkInBackground(solver).then(onDone, () => {});
    }
  }

  /** The places, from 1, of the moves that are known to have led no nearer to the goal. */
  get lostGround(): number[] {
    return this.#lostGround;
  }

  stop(): void {
    this.#controller.abort();
  }

  async #checkInBackground(solver: BackgroundSolver): Promise<void> {
    const { signal } = this.#controller;
    const options = { ...rulesOf(this.game), timeLimitMs: TIME_LIMIT_MS, signal };
    const grade = await solver.check(this.game.start, lettersOf(this.game), options);
    this.#lostGround = grade.lostGround;
  }
}
