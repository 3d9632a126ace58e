// The games that were left, in this tab or another.

import { linesOtherThan } from "../keeping/recent.ts";
import { readSave, type Save } from "../keeping/saves.ts";
import { type Game, isWon, moveCountOf, puzzleOf } from "../rules/game.ts";
import { sizeOf } from "../rules/grid.ts";
import type { View } from "../session/scene.ts";
import type { Session } from "../session/session.ts";
import { byId, focusBoard, make, makeButton, reveal } from "../widgets/dom.ts";
import { Tray } from "../widgets/tray.ts";
import { moves, sizeName } from "../widgets/words.ts";

export function recentView(session: Session): View {
  const card = byId<HTMLDetailsElement>("recent");
  let shown: string | undefined;

  // Thirty large boards take too long to draw unasked, or again at every move.
  const draw: View = ({ game }) => {
    if (!card.open) return;
    const lines = linesOtherThan(game);
    if (lines.join("\n") === shown) return;
    shown = lines.join("\n");
    const saves = lines.flatMap((line) => readSave(line) ?? []);
    reveal("recent-none", saves.length === 0);
    byId("recent-games").replaceChildren(...saves.map((save) => thumbnail(save, session)));
  };
  card.addEventListener("toggle", () => draw(session.scene));
  // Another tab has saved a game.
  addEventListener("storage", () => draw(session.scene));
  return draw;
}

function thumbnail(save: Save, session: Session): HTMLElement {
  const { game } = save;
  const tray = make("span", "tray");
  tray.ariaHidden = "true";
  new Tray(tray).draw(puzzleOf(game), game.goal);
  const button = makeButton("thumbnail", caption(game), () => {
    session.resume(save);
    scrollTo({ top: 0 });
    focusBoard();
  });
  button.prepend(tray);
  return button;
}

function caption(game: Game): string {
  const count = moveCountOf(game);
  const progress = isWon(game) ? `solved in ${count}` : moves(count);
  return `${sizeName(sizeOf(game.start))}, ${progress}`;
}
