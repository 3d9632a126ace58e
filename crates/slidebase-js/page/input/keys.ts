// The keyboard.

import { type Direction, tileThatGoes } from "../rules/grid.ts";
import type { Session } from "../session/session.ts";

const ARROW_KEYS: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

export function listenForKeys(session: Session): void {
  document.addEventListener("keydown", (event) => {
    const isForAControl = (event.target as Element).closest("input, select, textarea");
    if (isForAControl || event.altKey || document.querySelector("dialog[open]")) return;
    if (event.ctrlKey || event.metaKey) {
      if (event.key.toLowerCase() === "z" && !event.shiftKey) session.undo();
    } else if (session.scene.playback) {
      onKeyInSolution(session, event);
    } else {
      onKeyInGame(session, event);
    }
  });
}

function onKeyInGame(session: Session, event: KeyboardEvent): void {
  const direction = ARROW_KEYS[event.key];
  if (!direction) return;
  event.preventDefault();
  const tile = tileThatGoes(session.scene.board, direction);
  if (tile) session.slide(tile);
}

function onKeyInSolution(session: Session, event: KeyboardEvent): void {
  if (event.key === "ArrowLeft") session.step(-1);
  if (event.key === "ArrowRight") session.step(1);
  if (event.key === "Escape") session.stopWatching();
}
