// Says what is known about a game now, and keeps the one worker on whatever could add to that.

import { BackgroundSolver } from "slidebase";
import { type Game, isWon, lettersOf, moveCountOf, puzzleOf } from "../rules/game.ts";
import { type Advice, isProved } from "./advice.ts";
import { Adviser } from "./adviser.ts";
import { type DealRequest, deal } from "./dealer.ts";
import { Review } from "./review.ts";
import { Search, type SearchStatus, type Subject } from "./search.ts";

export interface Analysis {
  /** It is about the present board, or after a win about the first. */
  advice: Advice;
  search: SearchStatus;
  lostGround: number[];
}

interface AnalysisOptions {
  /** A solution that was found earlier, such as the one that is being followed. */
  knownSolution: string | undefined;
  /** Without this, all work in the background is stopped. */
  maySearch: boolean;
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

  /** It never waits, and it stops any work on another board. */
  analyse(game: Game, { knownSolution, maySearch }: AnalysisOptions): Analysis {
    const hasWon = isWon(game);
    const board = puzzleOf(game);
    const { goal } = game;
    if (knownSolution !== undefined) this.#adviser.learn(board, goal, { solution: knownSolution });
    if (hasWon) this.#adviser.learn(board, goal, { solution: lettersOf(game) });
    const advice = this.#adviser.adviceFor(board, game);

    const mayUseWorker = maySearch && this.#dealsUnderWay === 0;
    const isProvedTooLong = hasWon && isProved(advice) && moveCountOf(game) > advice.length;
    const shouldSearch = mayUseWorker && !isProved(advice);
    const shouldReview = mayUseWorker && isProvedTooLong;
    this.#setSearch(shouldSearch ? { board, goal } : undefined);
    this.#setReview(shouldReview ? game : undefined);
    return {
      advice,
      search: this.#search?.status ?? { kind: "idle" },
      lostGround: this.#review?.lostGround ?? [],
    };
  }

  /** It goes ahead of any other work, which starts again at the next analysis after it. */
  async deal(request: DealRequest, signal: AbortSignal): Promise<Game> {
    this.#setSearch(undefined);
    this.#setReview(undefined);
    this.#dealsUnderWay += 1;
    try {
      return await deal(request, this.#solver, signal);
    } finally {
      this.#dealsUnderWay -= 1;
    }
  }

  #setSearch(subject: Subject | undefined): void {
    if (subject && this.#search?.isAbout(subject)) return;
    this.#search?.stop();
    this.#search = undefined;
    if (!subject) return;
    this.#search = new Search(subject, this.#solver, (finding) => {
      this.#adviser.learn(subject.board, subject.goal, finding);
      this.#onNews();
    });
  }

  #setReview(game: Game | undefined): void {
    if (this.#review?.game === game) return;
    this.#review?.stop();
    this.#review = game && new Review(game, this.#solver, this.#onNews);
  }
}
