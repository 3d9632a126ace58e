// The dialog for the player's own board. Its text is the truth, and arranging tiles rewrites that.

import { apply, isSolvable, type Rows, readBoard, type Size } from "slidebase";
import { boardOf, canBeWon, type Game, readGame } from "../state/game.ts";
import { cellsOf, sizeOf, swapped, textOf } from "../state/grid.ts";
import { SIZES } from "../state/levels.ts";
import type { Session } from "../state/session.ts";
import { byId, dim, make, sentence, write } from "./dom.ts";
import { field, fitMetric, NAMED_GOALS, nameOf, offerSizes } from "./forms.ts";
import { Tiles } from "./tiles.ts";

export class OwnBoardDialog {
  readonly #session: Session;
  readonly #dialog = byId<HTMLDialogElement>("own-dialog");
  readonly #form = byId<HTMLFormElement>("own-form");
  readonly #tiles = new Tiles(byId("own-tiles"), (tile) => this.#pick(tile));
  #game: Game | undefined;
  #picked: number | undefined;

  constructor(session: Session) {
    this.#session = session;
    offerSizes(byId("own-sizes"), SIZES);
    this.#form.addEventListener("input", ({ target }) => {
      this.#picked = undefined;
      const { name, value } = target as HTMLInputElement;
      if (name === "size") this.#resize(value as Size);
      else this.#update();
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.#game || !canBeWon(this.#game)) return;
      session.begin(this.#game);
      this.#dialog.close();
      byId("board").focus();
    });
  }

  open(): void {
    const { game } = this.#session;
    this.#field("goal").value = nameOf(game.goal) ?? "own";
    this.#field("own-goal").value = textOf(game.goal);
    this.#field("metric").value = game.metric;
    this.#picked = undefined;
    this.#setBoard(boardOf(game));
    this.#dialog.showModal();
  }

  #field(name: string): HTMLInputElement {
    return field(this.#form, name);
  }

  #setBoard(board: Rows): void {
    this.#field("board").value = textOf(board, " ", "\n");
    this.#update();
  }

  /** A text that is no board yet may only have lacked its size. */
  #resize(size: Size): void {
    const typed = this.#game
      ? undefined
      : attempt(() => readBoard(this.#field("board").value, { size }));
    this.#setBoard(typed ?? apply(null, "", { size }));
  }

  #pick(tile: number): void {
    const [first, board] = [this.#picked, this.#game?.start];
    this.#picked = first === undefined ? tile : undefined;
    if (board && first !== undefined) this.#setBoard(swapped(board, first, tile));
    else this.#update();
  }

  #update(): void {
    const [text, goal] = [this.#field("board").value, this.#field("goal").value];
    byId("own-goal-row").hidden = goal !== "own";
    byId("own-fixes").replaceChildren();
    this.#game = undefined;
    try {
      fitMetric(this.#form, cellsOf(readBoard(text)));
      const wanted = goal === "own" ? this.#field("own-goal").value : goal;
      this.#game = readGame(text, wanted, this.#field("metric").value);
      this.#draw(this.#game);
    } catch (error) {
      this.#say(false, sentence(error));
    }
    byId("own-tiles").inert = !this.#game;
    for (const radio of byId("own-sizes").querySelectorAll("input")) {
      radio.checked = radio.value === (this.#game && sizeOf(this.#game.start).join("x"));
    }
  }

  #draw(game: Game): void {
    this.#tiles.draw(game.start, (element, tile) => {
      element.ariaPressed = String(tile === this.#picked);
    });
    if (canBeWon(game)) {
      this.#say(true, "This board can be solved.");
      return;
    }
    this.#say(
      false,
      "This board is unsolvable: no moves lead to the goal. Swapping any two tiles fixes that.",
    );
    const [first = 1, second = 2] = game.start.flat().filter(Boolean).slice(-2);
    this.#offer(`Swap ${first} and ${second}`, () =>
      this.#setBoard(swapped(game.start, first, second)),
    );
    const other = NAMED_GOALS.find((goal) => isSolvable(game.start, { goal }));
    if (!other) return;
    this.#offer(`Use the ${other} goal`, () => {
      this.#field("goal").value = other;
      this.#update();
    });
  }

  #say(isPlayable: boolean, message: string): void {
    write("own-message", message);
    byId("own-message").classList.toggle("good", isPlayable);
    dim("own-play", !isPlayable);
  }

  #offer(label: string, fix: () => void): void {
    const button = Object.assign(make("button", "button", label), { type: "button" });
    button.addEventListener("click", () => {
      fix();
      byId("own-play").focus();
    });
    byId("own-fixes").append(button);
  }
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
