// A game in a link, and in the browser's storage.

import type { Rows } from "slidebase";
import { boardOf, canBeWon, type Game, readGame } from "./game.ts";
import { textOf } from "./grid.ts";

const STORAGE_KEY = "slidebase.game";

function fields(board: Rows, { goal, metric }: Game): string {
  return `board=${textOf(board, "-")}&goal=${textOf(goal, "-")}&metric=${metric}`;
}

/** The position as it stands, as the part of a link from `#` on. */
export function linkTo(game: Game): string {
  return `#${fields(boardOf(game), game)}`;
}

/** Throws an `Error` that says what is wrong with the link. */
export function fromLink(link: string): Game {
  const given = new URLSearchParams(link.replace(/^#/, ""));
  const field = (name: string): string | undefined => given.get(name)?.replace(/(\d)-/g, "$1 ");
  const board = field("board");
  if (board === undefined) throw new Error("it names no board");
  const game = readGame(board, field("goal") ?? "ordered", field("metric") ?? "stm");
  if (!canBeWon(game)) throw new Error("its board cannot reach its goal");
  return game;
}

export function save(game: Game): void {
  try {
    localStorage.setItem(STORAGE_KEY, `${fields(game.start, game)}&actions=${game.actions}`);
  } catch {
    // Storage is off or full. The game goes on, and lasts until the page is closed.
  }
}

/** The saved game, if there is a sound one. */
export function load(): Game | undefined {
  try {
    const saved = localStorage.getItem(STORAGE_KEY) ?? "";
    const actions = new URLSearchParams(saved).get("actions")?.match(/[udlr]+/g) ?? [];
    const game = { ...fromLink(saved), actions };
    return boardOf(game) && game;
  } catch {
    return undefined;
  }
}
