// The browser's storage, which may be switched off or full.

export class Store {
  readonly #storage: () => Storage;
  /** What the browser refused to keep. It lasts until the page is closed. */
  readonly #refused = new Map<string, string>();

  /** Even naming the storage throws where it is switched off, so that is left to a function. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  read(name: string): string | undefined {
    try {
      return this.#refused.get(name) ?? this.#storage().getItem(keyOf(name)) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Says whether the text will outlast the page. */
  write(name: string, text: string): boolean {
    try {
      this.#storage().setItem(keyOf(name), text);
      this.#refused.delete(name);
      return true;
    } catch {
      this.#refused.set(name, text);
      return false;
    }
  }
}

function keyOf(name: string): string {
  return `slidebase.${name}`;
}

/** Shared by all tabs, and kept between visits. */
export const browserStore = new Store(() => localStorage);
/** This tab's own. It survives a reload, and a duplicated tab gets a copy. */
export const tabStore = new Store(() => sessionStorage);
