// Swipes and keys.

import type { Direction } from "../state/grid.ts";
import type { Session } from "../state/session.ts";
import { byId } from "./dom.ts";

const SHORTEST_SWIPE_PX = 24;
const ARROW_KEYS: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

export function listenForKeys(session: Session): void {
  document.addEventListener("keydown", (event) => {
    const isForAControl = (event.target as Element).closest("input, select, textarea, dialog");
    if (isForAControl || event.altKey) return;
    const [direction, { playback }] = [ARROW_KEYS[event.key], session];
    if (event.ctrlKey || event.metaKey) {
      if (event.key === "z") session.undo();
    } else if (direction && !playback) {
      event.preventDefault();
      session.push(direction);
    } else if (playback && (direction === "left" || direction === "right")) {
      playback.seek(playback.position + (direction === "left" ? -1 : 1));
    } else if (playback && event.key === "Escape") {
      session.wish(undefined);
    }
  });
}

export function listenForSwipes(session: Session): void {
  const board = byId("board");
  let origin: PointerEvent | undefined;
  let hasSwiped = false;
  board.addEventListener("pointerdown", (event) => {
    [origin, hasSwiped] = [event, false];
  });
  board.addEventListener("pointermove", ({ pointerId, buttons, clientX, clientY }) => {
    if (origin?.pointerId !== pointerId || buttons === 0) return;
    const [right, down] = [clientX - origin.clientX, clientY - origin.clientY];
    if (Math.hypot(right, down) < SHORTEST_SWIPE_PX) return;
    [origin, hasSwiped] = [undefined, true];
    if (Math.abs(right) > Math.abs(down)) session.push(right > 0 ? "right" : "left");
    else session.push(down > 0 ? "down" : "up");
  });
  // A drag that ends on its own tile is a click too. One made with the keyboard has no count.
  const swallow = (event: MouseEvent): void => {
    if (hasSwiped && event.detail > 0) event.stopPropagation();
  };
  board.addEventListener("click", swallow, { capture: true });
}
