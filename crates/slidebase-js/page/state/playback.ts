// Watching a solution.

import type { Rows, Step } from "slidebase";

export class Playback {
  readonly start: Rows;
  readonly steps: Step[];
  /** How many of the steps have been made. */
  position = 0;
  readonly #onChange: () => void;
  #timer: ReturnType<typeof setInterval> | undefined;
  #movesPerSecond = 2;

  constructor(start: Rows, steps: Step[], onChange: () => void) {
    this.start = start;
    this.steps = steps;
    this.#onChange = onChange;
  }

  get board(): Rows {
    return this.steps[this.position - 1]?.board ?? this.start;
  }

  get isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  setSpeed(movesPerSecond: number): void {
    this.#movesPerSecond = movesPerSecond;
    if (this.isPlaying) this.play();
  }

  play(): void {
    clearInterval(this.#timer);
    if (this.position === this.steps.length) this.position = 0;
    this.#timer = setInterval(() => this.#advance(), 1000 / this.#movesPerSecond);
    this.#onChange();
  }

  pause(): void {
    this.seek(this.position);
  }

  seek(position: number): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.position = Math.max(0, Math.min(position, this.steps.length));
    this.#onChange();
  }

  #advance(): void {
    this.position += 1;
    if (this.position >= this.steps.length) this.pause();
    else this.#onChange();
  }
}
