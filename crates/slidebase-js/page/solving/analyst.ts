// Says what is known about a game now, and keeps the one worker on whatever could add to that.

import { BackgroundSolver } from "slidebase";
import { type Game, isWon, lettersOf, moveCountOf, puzzleOf } from "../rules/game.ts";
import { type Advice, type Finding, isProved } from "./advice.ts";
import { Adviser } from "./adviser.ts";
import { deal, type Order } from "./dealer.ts";
import { Review } from "./review.ts";
import { Search, type SearchStatus, type Subject } from "./search.ts";

export interface Analysis {
  /** It is about the present board, or after a win about the first. */
  advice: Advice;
  search: SearchStatus;
  lostGround: number[];
}

export class Analyst {
  readonly #onNews: () => void;
  readonly #adviser = new Adviser();
  readonly #solver = new BackgroundSolver();
  #search: Search | undefined;
  #review: Review | undefined;
  #dealsUnderWay = 0;

  constructor(onNews: () => void) {
    this.#onNews = onNews;
  }

  /** Takes in a solution that was found earlier. */
  learn(game: Game, finding: Finding): void {
    this.#adviser.learn(puzzleOf(game), game.goal, finding);
  }

  /** It never waits. Work on any other board is stopped, and so is all work unless `maySearch`. */
  analyse(game: Game, { maySearch }: { maySearch: boolean }): Analysis {
    const hasWon = isWon(game);
    if (hasWon) this.learn(game, { solution: lettersOf(game) });
    const subject = { board: puzzleOf(game), goal: game.goal };
    const advice = this.#adviser.adviceFor(subject.board, game);

    const mayUseWorker = maySearch && this.#dealsUnderWay === 0;
    const wasteIsProved = hasWon && isProved(advice) && moveCountOf(game) > advice.length;
    this.#searchOn(mayUseWorker && !isProved(advice) ? subject : undefined);
    this.#reviewOnly(mayUseWorker && wasteIsProved ? game : undefined);
    return {
      advice,
      search: this.#search?.status ?? { kind: "idle" },
      lostGround: this.#review?.lostGround ?? [],
    };
  }

  /** It goes ahead of any other work, which starts again at the next analysis after it. */
  async deal(order: Order, signal: AbortSignal): Promise<Game> {
    this.#searchOn(undefined);
    this.#reviewOnly(undefined);
    this.#dealsUnderWay += 1;
    try {
      return await deal(order, this.#solver, signal);
    } finally {
      this.#dealsUnderWay -= 1;
    }
  }

  #searchOn(subject: Subject | undefined): void {
    if (subject && this.#search?.isAbout(subject)) return;
    this.#search?.stop();
    this.#search = undefined;
    if (!subject) return;
    this.#search = new Search(subject, this.#solver, (finding) => {
      this.#adviser.learn(subject.board, subject.goal, finding);
      this.#onNews();
    });
  }

  #reviewOnly(game: Game | undefined): void {
    if (this.#review?.game === game) return;
    this.#review?.stop();
    this.#review = game && new Review(game, this.#solver, this.#onNews);
  }
}
