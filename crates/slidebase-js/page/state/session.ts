// Everything that the page shows, and everything that the player can do. It draws nothing.

import type { Grade, Rows, Step } from "slidebase";
import { Adviser } from "./adviser.ts";
import { boardOf, type Game, isSolved, type Rules, stepsOf } from "./game.ts";
import { type Direction, pathTo, textOf, tileThatGoes } from "./grid.ts";
import type { Finding } from "./inquiry.ts";
import { save } from "./keeping.ts";
import { Playback } from "./playback.ts";

export interface Scene {
  game: Game;
  /** The board on show, which during playback is not the game's. */
  board: Rows;
  played: Step[];
  /** One of these is absent: the first once the game is won, the second until then. */
  way: Finding<Step[]> | undefined;
  grade: Finding<Grade> | undefined;
  hint: Step | undefined;
  playback: Playback | undefined;
}

export class Session {
  readonly #draw: (scene: Scene) => void;
  readonly #adviser = new Adviser(() => this.show());
  #game: Game;
  /** What the player has asked for, to be given once the way on is known. */
  #wish: "hint" | "playback" | undefined;
  #playback: Playback | undefined;

  constructor(game: Game, draw: (scene: Scene) => void) {
    this.#game = game;
    this.#draw = draw;
  }

  get game(): Game {
    return this.#game;
  }

  get playback(): Playback | undefined {
    return this.#playback;
  }

  show(): void {
    const game = this.#game;
    const played = stepsOf(game);
    const board = played.at(-1)?.board ?? game.start;
    const way = textOf(board) === textOf(game.goal) ? undefined : this.#adviser.wayOn(game, board);
    const steps = way?.status === "known" ? way.answer : undefined;
    if (steps && this.#wish === "playback" && !this.#playback) {
      this.#playback = new Playback(board, steps, () => this.show());
      this.#playback.play();
      return;
    }
    this.#draw({
      game,
      board: this.#playback?.board ?? board,
      played,
      way,
      grade: way ? undefined : this.#adviser.grade(game),
      hint: this.#wish === "hint" ? steps?.[0] : undefined,
      playback: this.#playback,
    });
  }

  begin(game: Game): void {
    this.#game = game;
    save(game);
    this.wish(undefined);
  }

  async deal(rules: Rules, distance: number, signal: AbortSignal): Promise<void> {
    this.#playback?.pause();
    try {
      this.begin(await this.#adviser.deal(rules, distance, signal));
    } finally {
      this.show();
    }
  }

  slide(tile: number | undefined): void {
    if (tile === undefined || this.#playback || isSolved(this.#game)) return;
    const path = pathTo(boardOf(this.#game), tile);
    if (path) this.#keep([...this.#game.actions, path]);
  }

  push(direction: Direction): void {
    this.slide(tileThatGoes(boardOf(this.#game), direction));
  }

  undo(): void {
    this.#keep(this.#game.actions.slice(0, -1));
  }

  restart(): void {
    this.#keep([]);
  }

  wish(wish: "hint" | "playback" | undefined): void {
    this.#wish = wish;
    this.#playback?.pause();
    this.#playback = undefined;
    if (wish) this.#adviser.retry();
    this.show();
  }

  cancelSearch(): void {
    this.#adviser.cancel();
    this.wish(undefined);
  }

  searchAgain(): void {
    this.#adviser.retry();
    this.show();
  }

  #keep(actions: string[]): void {
    this.begin({ ...this.#game, actions });
  }
}
