// This tab's address and history. Each entry has an ID, under which the tab's storage has its game.
//
// The game is not in the entry itself, because browsers limit how often an entry may be rewritten.

import { tabStore } from "./storage.ts";

interface EntryState {
  id: string;
  /** The board dialog has an entry of its own, so that Back closes it. */
  isEntering?: boolean;
}

export class Tab {
  #id = newId();

  /** The part of the address after `#`, if it has one. */
  get link(): string | undefined {
    return location.href.includes("#") ? location.hash.slice(1) : undefined;
  }

  get isEntering(): boolean {
    return entryState()?.isEntering === true;
  }

  /** Notes which entry is now current. One that is new shares the game of the entry before it. */
  arrive(): void {
    this.#id = entryState()?.id ?? this.#id;
    history.replaceState({ ...entryState(), id: this.#id }, "");
  }

  read(): string[] {
    return tabStore.read(`entry.${this.#id}`)?.split("\n") ?? [];
  }

  write(lines: string[]): void {
    tabStore.write(`entry.${this.#id}`, lines.join("\n"));
  }

  /** Gives the current entry a game of its own. */
  takeOverEntry(): void {
    this.#id = newId();
    history.replaceState({ id: this.#id }, "");
  }

  /** Starts an entry for another game. The board dialog's entry has served, and is used for that. */
  addEntry(): void {
    if (!this.isEntering) history.pushState(null, "");
    this.takeOverEntry();
  }

  /** A reload then finds the game as it was left, and not the link's start again. */
  dropLink(): void {
    if (this.link === undefined) return;
    // The address is given whole, because a path that starts with `//` would be read as a host.
    const address = new URL(location.href);
    address.hash = "";
    history.replaceState(history.state, "", address);
  }

  beginEntering(): void {
    if (!this.isEntering) history.pushState({ id: this.#id, isEntering: true }, "");
  }

  endEntering(): void {
    if (this.isEntering) history.back();
  }
}

function entryState(): EntryState | null {
  return history.state;
}

function newId(): string {
  return Math.random().toString(36).slice(2);
}
