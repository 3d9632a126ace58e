// Everything that the page shows at one moment.

import type { Rows, Step } from "slidebase";
import type { Game } from "../rules/game.ts";
import { pushOf } from "../rules/grid.ts";
import type { Playback } from "../rules/playback.ts";
import type { Analysis } from "../solving/analyst.ts";

export interface Scene extends Analysis {
  game: Game;
  /** The board on show, which during playback is not the game's. */
  board: Rows;
  isWon: boolean;
  /** The move to mark: a hint, or the next one of the playback. */
  nextStep: Step | undefined;
  /** The solution that is being followed, if one is. */
  playback: Playback | undefined;
  isAutoplaying: boolean;
  isSearchCancelled: boolean;
  /** Whether Undo would bring back the game that this one replaced. */
  hasReplaced: boolean;
  /** Whether the board dialog is open. */
  isEntering: boolean;
  linkError: unknown;
}

export type View = (scene: Scene) => void;

/** In a solution, only the next tile slides. */
export function canSlide({ board, playback, nextStep, isWon }: Scene, tile: number): boolean {
  if (playback) return tile === nextStep?.tile;
  return !isWon && pushOf(board, tile) !== "";
}
