// The board, its counters and its buttons.

import { directionOf, pathTo, sizeOf } from "../state/grid.ts";
import type { Scene, Session } from "../state/session.ts";
import { byId, dim, moves, onPress, reveal, write } from "./dom.ts";
import { describe, Tiles } from "./tiles.ts";

export function playView(session: Session): (scene: Scene) => void {
  const tiles = new Tiles(byId("board"), (tile) => session.slide(tile));
  const goalTiles = new Tiles(byId("goal"));
  onPress("undo", () => session.undo());
  onPress("restart", () => session.restart());
  onPress("hint", () => session.wish("hint"));
  onPress("watch", () => session.wish("playback"));

  return (scene) => {
    const { game, board, played, way, hint, playback } = scene;
    const [cells, homes] = [board.flat(), game.goal.flat()];
    tiles.draw(board, (element, tile) => {
      const canSlide = Boolean(way && !playback && pathTo(board, tile));
      element.tabIndex = canSlide ? 0 : -1;
      element.ariaDisabled = String(!canSlide);
      element.classList.toggle("home", cells.indexOf(tile) === homes.indexOf(tile));
      element.dataset.hint = hint?.tile === tile ? directionOf(hint.move) : "";
    });
    byId("board").classList.toggle("won", !way);
    write("board-text", describe(board));
    goalTiles.draw(game.goal);
    byId("goal").ariaLabel = `The goal. ${describe(game.goal)}`;
    const counting = game.metric === "mtm" ? "A whole push is one move." : "Each tile is one move.";
    write("rules", `A ${sizeOf(board).join("×")} board. ${counting}`);

    write("made", `${playback?.position ?? played.length}`);
    write("made-label", playback ? "Moves shown" : "Your moves");
    write("left", `${movesLeft(scene) ?? "?"}`);
    write("advice", advice(scene));
    write("announcement", announcement(scene));
    for (const id of ["undo", "restart"]) dim(id, played.length === 0);
    for (const id of ["hint", "watch"]) dim(id, !way);
    reveal("actions", !playback);
  };
}

function movesLeft({ way, playback }: Scene): number | undefined {
  if (!way) return 0;
  return way.status === "known" ? way.answer.length - (playback?.position ?? 0) : undefined;
}

function advice({ grade, hint, playback }: Scene): string {
  if (hint) return `Slide ${hint.tile} ${directionOf(hint.move)}.`;
  if (playback) return "A shortest solution from where you are.";
  if (!grade) return "Tap a tile, swipe, or use the arrow keys.";
  return grade.status === "known"
    ? `Solved! The fewest possible: ${grade.answer.distance}.`
    : "Solved!";
}

function announcement(scene: Scene): string {
  const { played, playback } = scene;
  if (playback?.isPlaying) return "";
  const last = playback ? playback.steps[playback.position - 1] : played.at(-1);
  const left = movesLeft(scene);
  const slid = last ? `${last.tile} slid ${directionOf(last.move)}. ` : "";
  return left === undefined ? slid : `${slid}${moves(left)} to go.`;
}
