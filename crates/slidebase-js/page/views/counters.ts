// The moves made, and the moves to go.

import { moveCountOf } from "../rules/game.ts";
import type { View } from "../session/scene.ts";
import { reveal, write } from "../widgets/dom.ts";
import { fewest, unitFor } from "../widgets/words.ts";

export function countersView(): View {
  return ({ game, advice, playback, isWon }) => {
    reveal("made-counter", !playback);
    write("made", `${moveCountOf(game)}`);
    if (playback) {
      const left = playback.steps.length - playback.position;
      write("left-label", "Left to follow");
      write("left", `${left}`);
      write("left-unit", unitFor(left));
    } else {
      write("left-label", isWon ? "Fewest possible" : "Fewest to go");
      write("left", fewest(advice));
      write("left-unit", unitFor(advice.length));
    }
  };
}
