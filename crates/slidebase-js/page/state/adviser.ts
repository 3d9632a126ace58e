// What the solver has to say about a game: the way on, or at the end a grade.

import * as slidebase from "slidebase";
import { type Game, MOST_TABLE_CELLS, type Rules, rulesOf } from "./game.ts";
import { cellsOf, textOf } from "./grid.ts";
import { type Finding, Inquiry } from "./inquiry.ts";

const keyOf = (board: slidebase.Rows, { goal, metric }: Rules): string =>
  `${textOf(board)} ${textOf(goal)} ${metric}`;

export class Adviser {
  readonly #background = new slidebase.BackgroundSolver();
  readonly #ways: Inquiry<string | null>;
  readonly #grades: Inquiry<slidebase.Grade>;

  constructor(onChange: () => void) {
    this.#ways = new Inquiry(onChange);
    this.#grades = new Inquiry(onChange);
  }

  /** The shortest solution from where the game stands. */
  wayOn(game: Game, board: slidebase.Rows): Finding<slidebase.Step[]> {
    this.#grades.drop();
    const rules = rulesOf(game);
    const finding = this.#ways.about(keyOf(board, rules), (options) =>
      this.#solverFor(board).solve(board, { ...rules, ...options }),
    );
    if (finding.status !== "known") return finding;
    let rest = finding.answer ?? "";
    const steps = slidebase.replay(board, rest, rules);
    // A player who follows it then never waits.
    for (const step of steps) {
      rest = rest.slice(step.move.length);
      this.#ways.learn(keyOf(step.board, rules), rest);
    }
    return { status: "known", answer: steps };
  }

  grade(game: Game): Finding<slidebase.Grade> {
    this.#ways.drop();
    const [moves, rules] = [game.actions.join(""), rulesOf(game)];
    return this.#grades.about(`${keyOf(game.start, rules)} ${moves}`, (options) =>
      this.#solverFor(game.start).check(game.start, moves, { ...rules, ...options }),
    );
  }

  /** A board at exactly this distance. It goes ahead of any search under way. */
  async deal(rules: Rules, distance: number, signal: AbortSignal): Promise<Game> {
    this.#ways.drop();
    this.#grades.drop();
    const options = { ...rules, distance, signal };
    const [start = rules.goal] = await this.#solverFor(rules.goal).randomBoards(1, options);
    return { ...rules, start, actions: [] };
  }

  cancel(): void {
    this.#ways.cancel();
    this.#grades.cancel();
  }

  retry(): void {
    this.#ways.retry();
    this.#grades.retry();
  }

  #solverFor(board: slidebase.Rows): typeof slidebase | slidebase.BackgroundSolver {
    return cellsOf(board) <= MOST_TABLE_CELLS ? slidebase : this.#background;
  }
}
