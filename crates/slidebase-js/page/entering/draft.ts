// What is being entered in the board dialog. It outlasts the dialog, and each change can be undone.

import type { Metric, Rows } from "slidebase";
import { tabStore } from "../keeping/storage.ts";
import type { Game } from "../rules/game.ts";
import { areSameSize, type Dimensions, swapped } from "../rules/grid.ts";
import { EMPTY, type Entry, entryOf, readEntry, withTap } from "./entry.ts";
import { type Form, formFor, type Part, readPart, withPlaceholders } from "./form.ts";

/** This is enough to tap in a 10x10 and its goal. */
const MOST_UNDOS = 250;
const PLACEHOLDER: Entry = { text: "", origin: "placeholder" };

interface DraftState {
  /** The form as it was prefilled. */
  source: Form;
  form: Form;
  /** The forms before each change, the latest last. */
  earlier: Form[];
}

export class Draft {
  #state: DraftState;

  /** Goes on with the tab's draft. If the game has moved on since, that is one Undo away. */
  constructor(board: Rows, game: Game) {
    const source = formFor(board, game);
    const kept = readKept();
    if (kept && JSON.stringify(kept.source) === JSON.stringify(source)) {
      this.#state = kept;
    } else {
      const earlier = kept && kept.earlier.length > 0 ? [...kept.earlier, kept.form] : [];
      this.#state = { source, form: source, earlier };
    }
  }

  get form(): Form {
    return this.#state.form;
  }

  get canUndo(): boolean {
    return this.#state.earlier.length > 0;
  }

  type(part: Part, text: string): void {
    const form = withPlaceholders({ ...this.form, [part]: { text, origin: "typed" } });
    // A run of typing is undone in one step.
    const isStillTyping = this.form[part].origin === "typed";
    if (isStillTyping) this.#keep(form, this.#state.earlier);
    else this.#keep(form, [...this.#state.earlier, this.form]);
  }

  tap(part: Part, tile: number): void {
    this.#change({ [part]: withTap(this.form[part], readPart(this.form, part), tile) });
  }

  swap(part: Part, first: number, second: number): void {
    const { board } = readPart(this.form, part);
    if (board) this.#change({ [part]: entryOf(swapped(board, first, second), "typed") });
  }

  clear(part: Part): void {
    this.#change({ [part]: EMPTY });
  }

  chooseGoal(goalName: string): void {
    this.#change({ goalName });
  }

  chooseMetric(metric: Metric): void {
    this.#change({ metric });
  }

  /** Each size keeps what was entered for it. */
  chooseSize(size: Dimensions): void {
    const { board } = this.form;
    const retried = readEntry(board, size);
    const onlyLackedItsSize =
      board.origin === "typed" && retried.board && areSameSize(retried.size, size);
    if (onlyLackedItsSize) {
      this.#change({ size });
      return;
    }
    const hasThisSize = (form: Form): boolean => areSameSize(readPart(form, "board").size, size);
    const last = this.#state.earlier.findLast(hasThisSize);
    this.#change({ size, board: last?.board ?? PLACEHOLDER, goal: last?.goal ?? PLACEHOLDER });
  }

  undo(): void {
    const { earlier } = this.#state;
    const last = earlier.at(-1);
    if (last) this.#keep(last, earlier.slice(0, -1));
  }

  /** The board has become a game, which is kept in its own right. */
  finish(): void {
    tabStore.write("draft", "");
  }

  #change(changes: Partial<Form>): void {
    const { size } = readPart(this.form, "board");
    const form = withPlaceholders({ ...this.form, size, ...changes });
    this.#keep(form, [...this.#state.earlier, this.form]);
  }

  #keep(form: Form, earlier: Form[]): void {
    this.#state = { ...this.#state, form, earlier: earlier.slice(-MOST_UNDOS) };
    tabStore.write("draft", JSON.stringify(this.#state));
  }
}

function readKept(): DraftState | undefined {
  try {
    return JSON.parse(tabStore.read("draft") ?? "");
  } catch {
    return undefined;
  }
}
