// The goal, wherever it is shown: beside the board, in its card and in dialogs.

import type { Rows } from "slidebase";
import { areSame, sizeOf } from "../rules/grid.ts";
import type { View } from "../session/scene.ts";
import { byId, onPress, write } from "../widgets/dom.ts";
import { Tray } from "../widgets/tray.ts";
import { describe, sizeName } from "../widgets/words.ts";

export function goalView(): View {
  onPress("show-goal", () => byId<HTMLDialogElement>("goal-dialog").showModal());
  const elements = [...document.querySelectorAll<HTMLElement>(".tray.goal")];
  let shown: Rows = [];

  return ({ game: { goal, metric } }) => {
    const counting = metric === "mtm" ? "A whole push is one move." : "Each tile is one move.";
    write("rules", `The board is ${sizeName(sizeOf(goal))}. ${counting}`);
    if (areSame(goal, shown)) return;
    shown = goal;
    for (const element of elements) {
      new Tray(element).draw(goal, goal);
      element.ariaLabel = `The goal. ${describe(goal)}`;
    }
  };
}
