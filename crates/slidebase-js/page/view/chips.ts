// A list of moves, each as its tile and an arrow.

import type { Step } from "slidebase";
import { directionOf } from "../state/grid.ts";
import { make } from "./dom.ts";

const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

export function chip(step: Step): HTMLElement {
  return make("li", "chip", `${step.tile}${ARROWS[directionOf(step.move)]}`);
}
