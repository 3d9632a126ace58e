// The controls for watching a solution, and its text.

import { type Notation, rewrite } from "slidebase";
import type { Playback } from "../state/playback.ts";
import type { Scene, Session } from "../state/session.ts";
import { chip } from "./chips.ts";
import { byId, copy, dim, moves, onPress, reveal, write } from "./dom.ts";

export function watchView(session: Session): (scene: Scene) => void {
  const [speed, notation] = [byId<HTMLSelectElement>("speed"), byId<HTMLSelectElement>("notation")];
  const [scrubber, text] = [
    byId<HTMLInputElement>("scrubber"),
    byId<HTMLTextAreaElement>("written"),
  ];
  const control = (id: string, act: (playback: Playback) => void): void =>
    onPress(id, () => session.playback && act(session.playback));
  control("back", (it) => it.seek(it.position - 1));
  control("forward", (it) => it.seek(it.position + 1));
  control("play", (it) => (it.isPlaying ? it.pause() : it.play()));
  onPress("leave", () => session.wish(undefined));
  onPress("copy", async () => write("copied", await copy(text)));
  scrubber.addEventListener("input", () => session.playback?.seek(scrubber.valueAsNumber));
  speed.addEventListener("change", () => session.playback?.setSpeed(Number(speed.value)));

  const spell = ({ start, steps }: Playback): void => {
    const letters = steps.map((step) => step.move).join("");
    text.value = rewrite(start, letters, { to: notation.value as Notation });
    write("copied", "");
  };
  notation.addEventListener("change", () => session.playback && spell(session.playback));

  let shown: Playback | undefined;
  return ({ playback }) => {
    for (const id of ["transport", "solution"]) reveal(id, playback !== undefined);
    if (playback && playback !== shown) {
      shown = playback;
      spell(playback);
      write("solution-title", `Solution in ${moves(playback.steps.length)}`);
      byId("solution-moves").replaceChildren(...playback.steps.map(chip));
      scrubber.max = `${playback.steps.length}`;
      byId("play").focus();
      playback.setSpeed(Number(speed.value));
    }
    if (playback) drawPosition(playback, scrubber);
  };
}

function drawPosition({ position, steps, isPlaying }: Playback, scrubber: HTMLInputElement): void {
  scrubber.valueAsNumber = position;
  write("play", isPlaying ? "Pause" : "Play");
  dim("back", position === 0);
  dim("forward", position === steps.length);
  Array.from(byId("solution-moves").children).forEach((item, at) => {
    item.classList.toggle("done", at < position);
    item.ariaCurrent = at === position - 1 ? "step" : null;
  });
}
