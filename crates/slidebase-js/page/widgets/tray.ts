// A tray of tiles. Each keeps its element, so a change of place is a slide.

import type { Rows } from "slidebase";
import {
  areSameSize,
  cellCountOf,
  type Dimensions,
  type Place,
  placeOf,
  sizeOf,
} from "../rules/grid.ts";
import { make, makeButton, within, write } from "./dom.ts";
import { placeName } from "./words.ts";

export class Tray {
  readonly #element: HTMLElement;
  readonly #onPress: ((index: number) => void) | undefined;
  #size: Dimensions = [0, 0];
  #tiles: HTMLElement[] = [];

  /** Without `onPress`, it is only a picture. */
  constructor(element: HTMLElement, onPress?: (index: number) => void) {
    this.#element = element;
    this.#onPress = onPress;
  }

  /** An element for each cell of this size. They are made anew only when the size changes. */
  tilesFor(size: Dimensions): HTMLElement[] {
    if (areSameSize(size, this.#size)) return this.#tiles;
    const [rows, columns] = size;
    this.#size = size;
    this.#tiles = Array.from({ length: cellCountOf(size) }, (_, index) => this.#makeTile(index));
    this.#element.style.setProperty("--rows", `${rows}`);
    this.#element.style.setProperty("--columns", `${columns}`);
    this.#element.replaceChildren(...this.#tiles);
    return this.#tiles;
  }

  /** Gives the elements in the order of their numbers, with the gap as tile 0. */
  draw(board: Rows, goal: Rows): HTMLElement[] {
    const elements = this.tilesFor(sizeOf(board));
    for (const [tile, element] of elements.entries()) {
      const place = placeOf(board, tile);
      const home = placeOf(goal, tile);
      drawTile(element, tile, place);
      element.style.setProperty("--home-row", `${home.row}`);
      element.style.setProperty("--home-column", `${home.column}`);
      element.classList.toggle("home", place.row === home.row && place.column === home.column);
    }
    return elements;
  }

  #makeTile(index: number): HTMLElement {
    const onPress = this.#onPress;
    const element = onPress ? makeButton("tile", "", () => onPress(index)) : make("span", "tile");
    const face = make("span", "face");
    face.append(make("span", "number"));
    element.append(face);
    return element;
  }
}

/** A cell that has no `tile` yet is drawn empty. */
export function drawTile(element: HTMLElement, tile: number | undefined, place: Place): void {
  element.style.setProperty("--row", `${place.row}`);
  element.style.setProperty("--column", `${place.column}`);
  element.classList.toggle("gap", tile === 0);
  element.classList.toggle("unfilled", tile === undefined);
  write(within(element, ".number"), tile ? `${tile}` : "");
  if (element instanceof HTMLButtonElement) {
    element.ariaLabel = `${tileName(tile)}, ${placeName(place)}`;
  }
}

function tileName(tile: number | undefined): string {
  if (tile === undefined) return "Empty";
  return tile === 0 ? "Gap" : `${tile}`;
}
