// The clock that plays a solution by itself.

export class Autoplay {
  readonly #onTick: () => void;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(onTick: () => void) {
    this.#onTick = onTick;
  }

  get isOn(): boolean {
    return this.#timer !== undefined;
  }

  start(movesPerSecond: number): void {
    this.stop();
    this.#timer = setInterval(this.#onTick, 1000 / movesPerSecond);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
