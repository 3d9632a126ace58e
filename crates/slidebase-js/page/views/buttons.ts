// The main buttons under the board, for playing.

import type { View } from "../session/scene.ts";
import type { Session } from "../session/session.ts";
import { isProved } from "../solving/advice.ts";
import { dim, onPress, reveal, write } from "../widgets/dom.ts";

export function buttonsView(session: Session): View {
  onPress("undo", () => session.undo());
  onPress("restart", () => session.restart());
  onPress("hint", () => session.hint());
  onPress("watch", () => session.watch());

  return ({ game, advice, playback, isWon, hasReplaced }) => {
    const isUnplayed = game.actions.length === 0;
    const watchLabel = isProved(advice) ? "Watch the shortest" : "Watch a solution";
    reveal("actions", !playback);
    reveal("hint", !isWon);
    reveal("play-another", isWon);
    write("watch", isWon ? watchLabel : "Solve");
    dim("undo", isUnplayed && !hasReplaced);
    dim("restart", isUnplayed);
    dim("hint", advice.length === 0);
    dim("watch", advice.length === 0);
  };
}
