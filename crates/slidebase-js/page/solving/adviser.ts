// Has advice for any board at once, and remembers all that it is told.

import { type Guide, guide, guideAlong, type Rows, replay, solve } from "slidebase";
import { hasTable, type Rules, rulesOf } from "../rules/game.ts";
import { areSame, pushBetween, textOf } from "../rules/grid.ts";
import { type Advice, type Finding, tightened } from "./advice.ts";

/** The board that was last asked about, with a guide that stands on it. */
interface Lead {
  board: Rows;
  goal: Rows;
  guide: Guide;
  advice: Advice;
}

export class Adviser {
  /** Advice by board and goal, so that going back to a board loses nothing. */
  readonly #known = new Map<string, Advice>();
  #lead: Lead | undefined;

  /** The board must be solvable, and so must the board of `learn`. */
  adviceFor(board: Rows, rules: Rules): Advice {
    if (hasTable(board)) return lookUp(board, rules);
    return this.#leadTo(board, rules.goal).advice;
  }

  learn(board: Rows, goal: Rows, finding: Finding): void {
    if (hasTable(board)) return;
    this.#tighten(this.#leadTo(board, goal), finding);
  }

  #leadTo(board: Rows, goal: Rows): Lead {
    const last = this.#lead && areSame(this.#lead.goal, goal) ? this.#lead : undefined;
    if (last && areSame(last.board, board)) return last;

    const push = last && pushBetween(last.board, board);
    this.#lead = last && push ? follow(last, push) : startAt(board, goal);
    this.#tighten(this.#lead, this.#known.get(keyOf(this.#lead)) ?? {});
    return this.#lead;
  }

  #tighten(lead: Lead, finding: Finding): void {
    lead.advice = tightened(lead.advice, finding);
    if (lead.advice.length < lead.guide.movesLeft) {
      lead.guide = guideAlong(lead.board, lead.advice.solution, { goal: lead.goal });
    }
    this.#known.set(keyOf(lead), lead.advice);
  }
}

function lookUp(board: Rows, rules: Rules): Advice {
  const solution = solve(board, rulesOf(rules)) as string;
  const { length } = replay(board, solution, rulesOf(rules));
  return { solution, length, lowerBound: length };
}

function startAt(board: Rows, goal: Rows): Lead {
  // The least effort is quick enough for the page's own thread, even on a 10x10.
  const newGuide = guide(board, { goal, effort: 1 }) as Guide;
  return { board, goal, guide: newGuide, advice: adviceOf(newGuide) };
}

function follow(last: Lead, push: string): Lead {
  last.guide.play(push);
  // Each move can bring the goal nearer by one at most.
  const lowerBound = last.advice.lowerBound - push.length;
  const advice = tightened(adviceOf(last.guide), { lowerBound });
  return { ...last, board: last.guide.board, advice };
}

function adviceOf({ solution, movesLeft, lowerBound }: Guide): Advice {
  return { solution, length: movesLeft, lowerBound };
}

function keyOf({ board, goal }: Lead): string {
  return `${textOf(board)} to ${textOf(goal)}`;
}
