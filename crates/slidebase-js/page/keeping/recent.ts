// The latest games of all tabs, which outlast those tabs. Each is a line, and the latest is first.

import type { Game } from "../rules/game.ts";
import { holdsGame, readSave, type Save, writeGame, writeSave } from "./saves.ts";
import { browserStore } from "./storage.ts";

const MOST_GAMES = 30;

/** Puts a game first. It takes the place of its `earlier` self, if it has one. */
export function remember(save: Save, earlier?: Save): void {
  const outdated = earlier && writeSave(earlier);
  const others = linesOtherThan(save.game).filter((line) => line !== outdated);
  const kept = [writeSave(save), ...others].slice(0, MOST_GAMES);
  browserStore.write("games", kept.join("\n"));
}

export function latestSave(): Save | undefined {
  for (const line of lines()) {
    const save = readSave(line);
    if (save) return save;
  }
  return undefined;
}

export function earlierSaveOf(game: Game): Save | undefined {
  const writtenGame = writeGame(game);
  const found = lines().find((line) => holdsGame(line, writtenGame));
  return found ? readSave(found) : undefined;
}

export function linesOtherThan(game: Game): string[] {
  const writtenGame = writeGame(game);
  return lines().filter((line) => !holdsGame(line, writtenGame));
}

function lines(): string[] {
  const text = browserStore.read("games");
  if (text !== undefined) return text.split("\n");
  // Release 6ca7359 kept one game under another name, with the same fields in another order.
  const released = readSave(browserStore.read("game") ?? "");
  return released ? [writeSave(released)] : [];
}
