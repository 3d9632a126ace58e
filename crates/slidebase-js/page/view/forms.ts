// What the two dialogs have in common.

import { apply, type Rows } from "slidebase";
import { MOST_TABLE_CELLS } from "../state/game.ts";
import { sizeOf, textOf } from "../state/grid.ts";
import { make } from "./dom.ts";

export const NAMED_GOALS = ["ordered", "snail", "blank-first"];

/** A form's input, select or group of radio buttons. */
export function field(form: HTMLFormElement, name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

export function offerSizes(group: HTMLElement, sizes: string[]): void {
  for (const size of sizes) {
    const [label, radio] = [make("label", "", size.replace("x", "×")), make("input", "")];
    label.prepend(Object.assign(radio, { type: "radio", name: "size", value: size }));
    group.append(label);
  }
}

/** Lets the form count whole pushes only on boards that have a table for it. */
export function fitMetric(form: HTMLFormElement, cells: number): void {
  const pushes = form.querySelector("[value=mtm]") as HTMLInputElement;
  pushes.disabled = cells > MOST_TABLE_CELLS;
  if (pushes.disabled) field(form, "metric").value = "stm";
}

export function nameOf(goal: Rows): string | undefined {
  const size = sizeOf(goal);
  return NAMED_GOALS.find((name) => textOf(apply(null, "", { goal: name, size })) === textOf(goal));
}
