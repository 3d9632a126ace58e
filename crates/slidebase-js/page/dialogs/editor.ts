// The three ways to enter a board or a goal: typing it, tapping its numbers, and swapping tiles.

import {
  cellsBeforeTap,
  type Entry,
  isUntouched,
  type Reading,
  repeatedTiles,
} from "../entering/entry.ts";
import type { Part } from "../entering/form.ts";
import { cellCountOf, placeOfCell } from "../rules/grid.ts";
import { byId, dim, make, makeButton, onPress, within } from "../widgets/dom.ts";
import { drawTile, Tray } from "../widgets/tray.ts";

/** Beside the text, wider boards would have tiles too small to tap. */
const MOST_COLUMNS_BESIDE_TEXT = 7;
const KEYPAD_HELP = "Tap the numbers in order, or two tiles to swap";

export interface Edits {
  type(text: string): void;
  tap(tile: number): void;
  swap(first: number, second: number): void;
  clear(): void;
}

export class Editor {
  readonly #element: HTMLElement;
  readonly #edits: Edits;
  readonly #text: HTMLTextAreaElement;
  readonly #keypad: HTMLElement;
  readonly #tray: Tray;
  #shown: { entry: Entry; reading: Reading } | undefined;
  /** The first tile of a swap. */
  #picked: number | undefined;

  constructor(part: Part, edits: Edits) {
    this.#element = byId(`${part}-editor`);
    this.#element.append(byId<HTMLTemplateElement>("editor-template").content.cloneNode(true));
    this.#edits = edits;
    this.#text = within(this.#element, "textarea");
    this.#keypad = within(this.#element, ".keypad");
    const tray = within(this.#element, ".tray");
    this.#tray = new Tray(tray, (cell) => this.#pick(cell));

    this.#text.ariaLabel = `Type or paste the ${part}`;
    this.#keypad.ariaLabel = `Tap the ${part}'s numbers in order`;
    tray.ariaLabel = `Tap two of the ${part}'s tiles to swap them`;
    this.#text.addEventListener("input", () => edits.type(this.#text.value));
    onPress(within(this.#element, ".clear"), () => {
      edits.clear();
      this.selectText();
    });
    this.#wireFirstPress();
  }

  /** Lets a paste replace the text, without raising a phone's keyboard over the keypad. */
  selectText(): void {
    this.#text.inputMode = "none";
    this.#text.focus({ preventScroll: true });
    this.#text.select();
  }

  draw(entry: Entry, reading: Reading): void {
    this.#shown = { entry, reading };
    this.#picked = undefined;
    // Setting the same text again would move the caret.
    if (this.#text.value !== entry.text) this.#text.value = entry.text;
    const [, columns] = reading.size;
    this.#element.classList.toggle("wide", columns > MOST_COLUMNS_BESIDE_TEXT);
    this.#drawTiles(reading);
    this.#drawKeypad(entry, reading);
  }

  /** The first press on the text raises the keyboard, and leaves what was prefilled selected. */
  #wireFirstPress(): void {
    const text = this.#text;
    let isFirstPress = false;
    text.addEventListener("blur", () => text.removeAttribute("inputmode"));
    text.addEventListener("pointerdown", () => {
      // A keyboard rises only as the focus arrives, so the focus has to leave first.
      if (text.inputMode === "none") text.blur();
      isFirstPress = document.activeElement !== text;
    });
    text.addEventListener("click", () => {
      const isPrefilled = this.#shown !== undefined && isUntouched(this.#shown.entry);
      const hasSelection = text.selectionStart !== text.selectionEnd;
      if (isFirstPress && isPrefilled && !hasSelection) text.select();
    });
  }

  #pick(cell: number): void {
    const reading = this.#shown?.reading;
    const tile = reading?.cells[cell];
    if (!reading || tile === undefined) return;
    const first = this.#picked;
    if (first === undefined || first === tile) {
      this.#picked = first === undefined ? tile : undefined;
      this.#drawTiles(reading);
    } else {
      this.#edits.swap(first, tile);
    }
  }

  #drawTiles(reading: Reading): void {
    const repeated = repeatedTiles(reading);
    const elements = this.#tray.tilesFor(reading.size);
    for (const [cell, element] of elements.entries()) {
      const tile = reading.cells[cell];
      drawTile(element, tile, placeOfCell(cell, reading.size));
      const isRepeated = tile !== undefined && repeated.has(tile);
      if (isRepeated) element.ariaLabel += ", repeated";
      element.classList.toggle("repeated", isRepeated);
      element.classList.toggle("awaited", cell === reading.cells.length);
      element.ariaPressed = String(tile !== undefined && tile === this.#picked);
      dim(element, !reading.board);
    }
  }

  #drawKeypad(entry: Entry, reading: Reading): void {
    const cellCount = cellCountOf(reading.size);
    if (this.#keypad.querySelectorAll("button").length !== cellCount) this.#makeKeys(cellCount);
    const used = cellsBeforeTap(entry, reading);
    const isFull = used.length >= cellCount;
    for (const key of this.#keypad.querySelectorAll("button")) {
      dim(key, isFull || used.includes(Number(key.value)));
    }
  }

  #makeKeys(cellCount: number): void {
    const numbered = Array.from({ length: cellCount - 1 }, (_, index) => index + 1);
    const keys = [...numbered, 0].map((tile) => {
      const key = makeButton("button", tile ? `${tile}` : "Gap", () => this.#edits.tap(tile));
      key.value = `${tile}`;
      return key;
    });
    this.#keypad.replaceChildren(make("legend", "", KEYPAD_HELP), ...keys);
  }
}
