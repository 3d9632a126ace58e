// All that is kept about one game, and the line of text that holds it.

import { apply, readBoard } from "slidebase";
import { boardOf, type Game, puzzleOf } from "../rules/game.ts";
import { areSame } from "../rules/grid.ts";
import { movedTo, type Playback, solutionOf, startPlayback } from "../rules/playback.ts";
import { linkTo, readFields, withDashes, withoutDashes } from "./links.ts";

/** Several are kept, so that opening a solution after a stray move keeps the place in the last. */
const MOST_PLAYBACKS = 4;

export interface Save {
  game: Game;
  /** The solutions that were opened, the latest first. */
  playbacks: Playback[];
  isWatching: boolean;
  isSearchCancelled: boolean;
}

export function newSave(game: Game): Save {
  return { game, playbacks: [], isWatching: false, isSearchCancelled: false };
}

/** The solution that was opened where the game now stands, if one was. */
export function playbackOf({ game, playbacks }: Save): Playback | undefined {
  const puzzle = puzzleOf(game);
  return playbacks.find(({ start }) => areSame(start, puzzle));
}

export function withPlaybackOpen(save: Save, playback: Playback): Save {
  const others = save.playbacks.filter(({ start }) => !areSame(start, playback.start));
  const playbacks = [playback, ...others].slice(0, MOST_PLAYBACKS);
  return { ...save, playbacks, isWatching: true };
}

/** A link's fields, then the moves, then whatever is not part of the game itself. */
export function writeSave({ game, playbacks, isWatching, isSearchCancelled }: Save): string {
  const fields = [writeGame(game), ...playbacks.map(writePlayback)];
  if (isWatching) fields.push("watching");
  if (isSearchCancelled) fields.push("cancelled");
  return fields.join("&");
}

/** `writtenGame` is what `writeGame` gives. */
export function holdsGame(line: string, writtenGame: string): boolean {
  return line === writtenGame || line.startsWith(`${writtenGame}&`);
}

/** A damaged game is no game. A damaged solution costs only itself. */
export function readSave(line: string): Save | undefined {
  const fields = new URLSearchParams(line);
  const game = readPlayedGame(fields);
  if (!game) return undefined;
  return {
    game,
    playbacks: fields.getAll("solution").flatMap((text) => readPlayback(text, game) ?? []),
    isWatching: fields.has("watching"),
    isSearchCancelled: fields.has("cancelled"),
  };
}

export function writeGame(game: Game): string {
  return `${linkTo(game.start, game)}&actions=${game.actions.join(",")}`;
}

function writePlayback(playback: Playback): string {
  return `solution=${withDashes(playback.start)},${solutionOf(playback)},${playback.position}`;
}

function readPlayedGame(fields: URLSearchParams): Game | undefined {
  try {
    const actions = fields.get("actions")?.match(/[udlr]+/g) ?? [];
    const game = { ...readFields(fields), actions };
    // This throws if a move cannot be made.
    boardOf(game);
    return game;
  } catch {
    return undefined;
  }
}

function readPlayback(text: string, game: Game): Playback | undefined {
  const [board = "", letters = "", positionText] = text.split(",");
  try {
    const start = readBoard(withoutDashes(board));
    if (!areSame(apply(start, letters), game.goal)) return undefined;
    const position = Math.trunc(Number(positionText)) || 0;
    return movedTo(startPlayback(start, letters, game), position);
  } catch {
    return undefined;
  }
}
