// Holds the game on show. Every change goes through here, and none loses another game.

import type { Game } from "../rules/game.ts";
import { firstGame } from "../solving/dealer.ts";
import { readLink } from "./links.ts";
import { earlierSaveOf, latestSave, remember } from "./recent.ts";
import { newSave, readSave, type Save, writeSave } from "./saves.ts";
import type { Tab } from "./tab.ts";

/** What one entry of the tab's history holds. */
interface Holding {
  save: Save;
  /** The game that this one replaced, until the first move is made. */
  replaced: Save | undefined;
  /** What is wrong with the link in the address, if it could not be opened. */
  linkError?: unknown;
}

export class Keeper {
  readonly #tab: Tab;
  #holding: Holding;

  constructor(tab: Tab) {
    this.#tab = tab;
    this.#holding = this.#readEntry();
    this.#store();
  }

  get holding(): Readonly<Holding> {
    return this.#holding;
  }

  /** Takes up the entry that Back, Forward or a link has led to. */
  arrive(): void {
    this.#holding = this.#readEntry();
    this.#store();
  }

  /** Keeps the same game, moved on or looked at in another way. */
  update(save: Save): void {
    const { save: earlier, replaced } = this.#holding;
    const wasPlayed = save.game !== earlier.game;
    this.#tab.dropLink();
    this.#holding = { save, replaced: wasPlayed ? undefined : replaced };
    this.#store(earlier);
  }

  /** Begins another game. Undo and Back both lead to the present one again. */
  replace(save: Save): void {
    this.#addEntry({ save, replaced: this.#holding.save });
  }

  bringBackReplaced(): void {
    const { replaced } = this.#holding;
    if (replaced) this.#addEntry({ save: replaced, replaced: undefined });
  }

  #addEntry(holding: Holding): void {
    this.#tab.dropLink();
    this.#tab.addEntry();
    this.#holding = holding;
    this.#store();
  }

  #readEntry(): Holding {
    this.#tab.arrive();
    const [own, replaced] = this.#tab.read().map(readSave);
    const last = own ?? latestSave();
    const { link } = this.#tab;
    let linkError: unknown;
    try {
      if (link !== undefined) return this.#open(readLink(link), last);
    } catch (error) {
      linkError = error;
    }
    return { save: last ?? newSave(firstGame()), replaced, linkError };
  }

  #open(game: Game, replaced: Save | undefined): Holding {
    this.#tab.dropLink();
    this.#tab.takeOverEntry();
    return { save: saveWithEarlierPlaybacks(game), replaced };
  }

  #store(earlier?: Save): void {
    const { save, replaced } = this.#holding;
    const saves = replaced ? [save, replaced] : [save];
    this.#tab.write(saves.map(writeSave));
    remember(save, earlier);
  }
}

/** A game that is met again still has its places in solutions. */
export function saveWithEarlierPlaybacks(game: Game): Save {
  return { ...newSave(game), playbacks: earlierSaveOf(game)?.playbacks ?? [] };
}
