// The moves made, and the moves to go.

import { moveCountOf } from "../rules/game.ts";
import type { View } from "../session/scene.ts";
import { byId, reveal, write } from "../widgets/dom.ts";
import { fewest, unitFor } from "../widgets/words.ts";

const LONGEST_AT_FULL_SIZE = "62 to 88".length;

export function countersView(): View {
  return ({ game, advice, playback, isWon }) => {
    reveal("made-counter", !playback);
    write("made", `${moveCountOf(game)}`);
    if (playback) {
      const left = playback.steps.length - playback.position;
      drawToGo("Left to follow", `${left}`, unitFor(left));
    } else {
      drawToGo(isWon ? "Fewest possible" : "Fewest to go", fewest(advice), unitFor(advice.length));
    }
  };
}

function drawToGo(label: string, count: string, unit: string): void {
  write("left-label", label);
  write("left", count);
  write("left-unit", unit);
  byId("left").classList.toggle("long", count.length > LONGEST_AT_FULL_SIZE);
}
