// The phrases that several parts of the page share.

import type { Rows, Step } from "slidebase";
import { type Dimensions, directionOf, type Place } from "../rules/grid.ts";
import { type Advice, isProved } from "../solving/advice.ts";

const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

export function unitFor(count: number): string {
  return count === 1 ? "move" : "moves";
}

export function moves(count: number): string {
  return `${count} ${unitFor(count)}`;
}

/** The fewest moves: one number if it is proved, and otherwise the range that it lies in. */
export function fewest(advice: Advice): string {
  return isProved(advice) ? `${advice.length}` : `${advice.lowerBound} to ${advice.length}`;
}

export function sizeName(size: Dimensions): string {
  return size.join("×");
}

export function placeName({ row, column }: Place): string {
  return `row ${row + 1}, column ${column + 1}`;
}

export function instruction(step: Step): string {
  return `Slide ${step.tile} ${directionOf(step.move)}`;
}

/** A move as its tile and an arrow. */
export function shorthand(step: Step): string {
  const direction = directionOf(step.move);
  return `${step.tile}${direction ? ARROWS[direction] : ""}`;
}

/** A board for a screen reader. */
export function describe(board: Rows): string {
  const rows = board.map((tiles, index) => {
    const names = tiles.map((tile) => tile || "gap");
    return `Row ${index + 1}: ${names.join(", ")}.`;
  });
  return rows.join(" ");
}

/** An error's message, which is a clause, as a sentence. */
export function sentence(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  // The page has no goals with alike tiles or several blanks, so that advice is left out.
  const text = message.replace(/; if [^;]*, give a goal that .*/, "");
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}
