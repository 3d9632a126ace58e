// The dialog for the player's own board. It draws a draft, which does the remembering.

import { isSolvable, type Metric } from "slidebase";
import { Draft } from "../entering/draft.ts";
import { judge, type Part, readPart, type Verdict } from "../entering/form.ts";
import { type Game, NAMED_GOALS } from "../rules/game.ts";
import type { Scene } from "../session/scene.ts";
import type { Session } from "../session/session.ts";
import { byId, dim, focusBoard, makeButton, onPress, reveal } from "../widgets/dom.ts";
import {
  dimensionsOf,
  field,
  offerPushes,
  offerSizes,
  say,
  wireCloseButton,
} from "../widgets/forms.ts";
import { Editor } from "./editor.ts";
import { messageFor, WHILE_ARRANGING } from "./verdict.ts";

/** After a swap, more are likely, and the board is not judged. */
type Stage = "arranging" | "judged";

export class OwnBoardDialog {
  readonly #session: Session;
  readonly #dialog = byId<HTMLDialogElement>("own-dialog");
  readonly #form = byId<HTMLFormElement>("own-form");
  readonly #boardEditor = this.#makeEditor("board");
  readonly #goalEditor = this.#makeEditor("goal");
  /** There is one while the dialog is open. */
  #draft: Draft | undefined;
  #stage: Stage = "judged";

  constructor(session: Session) {
    this.#session = session;
    offerSizes(byId("own-sizes"));
    wireCloseButton(this.#dialog);
    onPress("own-board", () => session.setEntering(true));
    onPress("own-undo", () => this.#edit((draft) => draft.undo(), this.#stage));
    this.#dialog.addEventListener("close", () => {
      // The event comes late, and the dialog may have been opened again by then.
      if (!this.#dialog.open) session.setEntering(false);
    });
    this.#form.addEventListener("input", ({ target }) => this.#choose(target as HTMLInputElement));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#use();
    });
  }

  /** The session says whether the dialog is open, because Back and Forward can change that. */
  draw({ isEntering, board, game }: Scene): void {
    if (isEntering && !this.#draft) {
      this.#draft = new Draft(board, game);
      this.#drawDraft(this.#draft, "judged");
      this.#dialog.showModal();
      this.#boardEditor.selectText();
    } else if (!isEntering && this.#draft) {
      this.#draft = undefined;
      this.#dialog.close();
    }
  }

  #makeEditor(part: Part): Editor {
    return new Editor(part, {
      type: (text) => this.#edit((draft) => draft.type(part, text)),
      tap: (tile) => this.#edit((draft) => draft.tap(part, tile)),
      swap: (first, second) => this.#edit((draft) => draft.swap(part, first, second), "arranging"),
      clear: () => this.#edit((draft) => draft.clear(part)),
    });
  }

  #choose({ name, value }: HTMLInputElement): void {
    if (name === "size") this.#edit((draft) => draft.chooseSize(dimensionsOf(value)));
    if (name === "metric") this.#edit((draft) => draft.chooseMetric(value as Metric));
    if (name === "goal") this.#edit((draft) => draft.chooseGoal(value));
    if (value === "own") byId("goal-editor").scrollIntoView({ block: "nearest" });
  }

  #edit(change: (draft: Draft) => void, stage: Stage = "judged"): void {
    if (!this.#draft) return;
    change(this.#draft);
    this.#drawDraft(this.#draft, stage);
  }

  #use(): void {
    if (!this.#draft) return;
    const verdict = judge(this.#draft.form);
    if (verdict.kind === "solvable" || verdict.kind === "solved") {
      this.#draft.finish();
      this.#session.enter(verdict.game);
      focusBoard();
    } else {
      this.#drawDraft(this.#draft, "judged");
    }
  }

  #drawDraft({ form, canUndo }: Draft, stage: Stage): void {
    this.#stage = stage;
    const reading = readPart(form, "board");
    this.#boardEditor.draw(form.board, reading);
    this.#goalEditor.draw(form.goal, readPart(form, "goal"));
    reveal("goal-editor", form.goalName === "own");
    // A size that is not on offer leaves all the buttons unchosen.
    for (const radio of byId("own-sizes").querySelectorAll("input")) {
      radio.checked = radio.value === reading.size.join("x");
    }
    field(this.#form, "goal").value = form.goalName;
    field(this.#form, "metric").value = form.metric;
    offerPushes(this.#form, reading.size);
    dim("own-undo", !canUndo);
    this.#drawVerdict(judge(form));
  }

  #drawVerdict(verdict: Verdict): void {
    const isArranging = this.#stage === "arranging" && "game" in verdict;
    const isUnsolvable = verdict.kind === "unsolvable" && !isArranging;
    say("own-message", isArranging ? WHILE_ARRANGING : messageFor(verdict));
    const fixes = isUnsolvable ? this.#fixesFor(verdict.game) : [];
    byId("own-fixes").replaceChildren(...fixes);
    dim("own-play", isUnsolvable || !("game" in verdict));
  }

  #fixesFor({ start }: Game): HTMLElement[] {
    const fixes: HTMLElement[] = [];
    const otherGoal = NAMED_GOALS.find((goal) => isSolvable(start, { goal }));
    if (otherGoal) {
      fixes.push(this.#fix(`Use the ${otherGoal} goal`, (draft) => draft.chooseGoal(otherGoal)));
    }
    const tiles = start.flat().filter((tile) => tile !== 0);
    const [first, second] = tiles.slice(-2) as [number, number];
    const swap = (draft: Draft): void => draft.swap("board", first, second);
    fixes.push(this.#fix(`Swap ${first} and ${second}`, swap));
    return fixes;
  }

  #fix(label: string, change: (draft: Draft) => void): HTMLElement {
    return makeButton("button small", label, () => {
      this.#edit(change);
      byId("own-play").focus();
    });
  }
}
