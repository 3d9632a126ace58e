// A board's tiles. Each keeps its element, so a change of place is a slide.

import type { Rows } from "slidebase";
import { sizeOf } from "../state/grid.ts";
import { make } from "./dom.ts";

export class Tiles {
  readonly #tray: HTMLElement;
  readonly #onPress: ((tile: number) => void) | undefined;
  #size = "";

  /** Without `onPress`, it is only a picture. */
  constructor(tray: HTMLElement, onPress?: (tile: number) => void) {
    this.#tray = tray;
    this.#onPress = onPress;
  }

  /** `decorate` is called for each tile, and for the blank as tile 0. */
  draw(board: Rows, decorate?: (element: HTMLElement, tile: number) => void): void {
    this.#resize(...sizeOf(board));
    board.forEach((tiles, row) => {
      tiles.forEach((tile, column) => {
        const element = this.#tray.children[tile] as HTMLElement;
        element.style.setProperty("--row", `${row}`);
        element.style.setProperty("--column", `${column}`);
        if (this.#onPress)
          element.ariaLabel = `${tile || "Gap"}, row ${row + 1}, column ${column + 1}`;
        decorate?.(element, tile);
      });
    });
  }

  #resize(rows: number, columns: number): void {
    if (this.#size === `${rows}x${columns}`) return;
    this.#size = `${rows}x${columns}`;
    this.#tray.style.setProperty("--rows", `${rows}`);
    this.#tray.style.setProperty("--columns", `${columns}`);
    this.#tray.replaceChildren(
      ...Array.from({ length: rows * columns }, (_, it) => this.#tile(it)),
    );
  }

  #tile(tile: number): HTMLElement {
    const element = make(this.#onPress ? "button" : "span", tile ? "tile" : "tile gap");
    if (element instanceof HTMLButtonElement) element.type = "button";
    element.append(make("span", "face", tile ? `${tile}` : ""));
    element.addEventListener("click", () => this.#onPress?.(tile));
    return element;
  }
}

export function describe(board: Rows): string {
  const row = (tiles: number[], at: number): string =>
    `Row ${at + 1}: ${tiles.map((tile) => tile || "gap").join(", ")}.`;
  return board.map(row).join(" ");
}
