// A solution that is being followed, and the place in it.

import { type Notation, type Rows, replay, rewrite, type Step } from "slidebase";
import { type Rules, rulesOf } from "./game.ts";

export interface Playback {
  start: Rows;
  steps: Step[];
  /** How many of the steps have been made. */
  position: number;
}

export function startPlayback(start: Rows, letters: string, rules: Rules): Playback {
  return { start, steps: replay(start, letters, rulesOf(rules)), position: 0 };
}

/** A position past either end stops at that end. */
export function movedTo(playback: Playback, position: number): Playback {
  const atMostTheEnd = Math.min(position, playback.steps.length);
  return { ...playback, position: Math.max(0, atMostTheEnd) };
}

export function isPartWay({ steps, position }: Playback): boolean {
  return position > 0 && position < steps.length;
}

export function boardShownBy({ start, steps, position }: Playback): Rows {
  return steps[position - 1]?.board ?? start;
}

/** At the end there is none. */
export function nextStepOf({ steps, position }: Playback): Step | undefined {
  return steps[position];
}

export function solutionOf({ steps }: Playback): string {
  return steps.map((step) => step.move).join("");
}

/** The moves as text. Whole pushes are set apart, so that there are as many groups as moves. */
export function writeMoves(playback: Playback, { metric }: Rules, to: Notation): string {
  if (metric === "stm") return rewrite(playback.start, solutionOf(playback), { to });
  const pushes = playback.steps.map((step, position) => {
    const before = boardShownBy({ ...playback, position });
    return rewrite(before, step.move, { to });
  });
  return pushes.join(to === "numbers" ? ", " : " ");
}
