// The controls for following a solution, its list of moves, and its text.

import type { Notation, Step } from "slidebase";
import { type Playback, writeMoves } from "../rules/playback.ts";
import type { Scene, View } from "../session/scene.ts";
import type { Session } from "../session/session.ts";
import { byId, copy, dim, make, makeButton, onPress, reveal, write } from "../widgets/dom.ts";
import { instruction, moves, shorthand } from "../widgets/words.ts";

export function solutionView(session: Session): View {
  wireTransport(session);
  onPress("copy", async () => write("copied", await copy(byId<HTMLTextAreaElement>("written"))));
  byId("notation").addEventListener("change", () => drawText(session.scene));
  let shown: Playback | undefined;

  return (scene) => {
    const { playback } = scene;
    for (const id of ["leave", "transport", "solution"]) reveal(id, playback !== undefined);
    write("play", scene.isAutoplaying ? "Pause" : "Play");
    if (playback && playback.steps !== shown?.steps) {
      drawMoves(playback.steps, session);
      drawText(scene);
      byId("forward").focus({ preventScroll: true });
    }
    if (playback && playback !== shown) drawPosition(playback);
    shown = playback;
  };
}

function wireTransport(session: Session): void {
  const speed = byId<HTMLSelectElement>("speed");
  const scrubber = byId<HTMLInputElement>("scrubber");
  onPress("leave", () => session.stopWatching());
  onPress("back", () => session.step(-1));
  onPress("forward", () => session.step(1));
  onPress("play", () => {
    if (session.scene.isAutoplaying) session.pause();
    else session.autoplay(Number(speed.value));
  });
  // A dialog would hide the moves as they went by.
  for (const id of ["new-game", "picture", "share", "show-goal"])
    onPress(id, () => session.pause());
  speed.addEventListener("change", () => {
    if (session.scene.isAutoplaying) session.autoplay(Number(speed.value));
  });
  scrubber.addEventListener("input", () => session.seek(scrubber.valueAsNumber));
}

function drawMoves(steps: Step[], session: Session): void {
  const items = steps.map((step, index) => {
    const button = makeButton("chip", shorthand(step), () => session.seek(index + 1));
    button.ariaLabel = `Move ${index + 1}: ${instruction(step)}`;
    // The scrubber serves the keyboard, which would otherwise have hundreds of stops to pass.
    button.tabIndex = -1;
    const item = make("li", "");
    item.append(button);
    return item;
  });
  byId("solution-moves").replaceChildren(...items);
  byId<HTMLInputElement>("scrubber").max = `${steps.length}`;
  write("solution-title", `Solution in ${moves(steps.length)}`);
}

function drawText({ playback, game }: Scene): void {
  if (!playback) return;
  const notation = byId<HTMLSelectElement>("notation").value as Notation;
  byId<HTMLTextAreaElement>("written").value = writeMoves(playback, game, notation);
  write("copied", "");
}

function drawPosition({ position, steps }: Playback): void {
  byId<HTMLInputElement>("scrubber").valueAsNumber = position;
  write("position", `${position} of ${steps.length}`);
  dim("back", position === 0);
  dim("forward", position === steps.length);

  const list = byId("solution-moves");
  const chips = [...list.querySelectorAll("button")];
  for (const [index, chip] of chips.entries()) {
    chip.classList.toggle("done", index < position);
    chip.ariaCurrent = index === position ? "step" : null;
  }
  const next = chips[position] ?? chips.at(-1);
  if (next) scrollToShow(list, next);
}

/** Unlike `scrollIntoView`, this never moves the page, which could take the board out of sight. */
function scrollToShow(list: HTMLElement, chip: HTMLElement): void {
  const top = chip.offsetTop - list.scrollTop;
  const isShown = top >= 0 && top + chip.offsetHeight <= list.clientHeight;
  if (!isShown) list.scrollTop = chip.offsetTop - chip.offsetHeight;
}
