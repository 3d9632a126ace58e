// A swipe towards the gap slides the tile that it started on.

import { type Direction, directionOf, pushOf } from "../rules/grid.ts";
import type { Session } from "../session/session.ts";
import { byId } from "../widgets/dom.ts";

/** Browsers stop counting a touch as a tap at 10 to 15 px, so a swipe has to begin before that. */
const SHORTEST_SWIPE_PX = 8;
/** A shorter drag in the wrong direction is a careless tap. */
const LONGEST_TAP_PX = 16;

interface Drag {
  tile: number;
  start: PointerEvent;
}

export function listenForSwipes(session: Session): void {
  const board = byId("board");
  let drag: Drag | undefined;
  let isTap = true;

  board.addEventListener("pointerdown", (start) => {
    const element = (start.target as Element).closest(".tile");
    // The tray keeps its tiles in the order of their numbers.
    drag = element ? { tile: [...board.children].indexOf(element), start } : undefined;
    isTap = true;
  });

  board.addEventListener("pointermove", (event) => {
    if (drag?.start.pointerId !== event.pointerId || event.buttons === 0) return;
    const { tile, start } = drag;
    const distance = Math.hypot(event.x - start.x, event.y - start.y);
    if (distance >= LONGEST_TAP_PX) isTap = false;
    const wayToGap = directionOf(pushOf(session.scene.board, tile));
    if (distance < SHORTEST_SWIPE_PX || directionBetween(start, event) !== wayToGap) return;
    drag = undefined;
    isTap = false;
    session.slide(tile);
  });

  // Chromium would take a quick swipe for a fling, and the next tap only as the end of that fling.
  const preventFling = (event: TouchEvent): void => {
    if (!isTap && event.touches.length === 1) event.preventDefault();
  };
  board.addEventListener("touchmove", preventFling, { passive: false });

  // A drag that ends on its own tile is a click too. One made with the keyboard has no count.
  const swallowDrag = (event: MouseEvent): void => {
    if (!isTap && event.detail > 0) event.stopPropagation();
  };
  board.addEventListener("click", swallowDrag, { capture: true });
}

function directionBetween(start: PointerEvent, end: PointerEvent): Direction {
  const right = end.x - start.x;
  const down = end.y - start.y;
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}
