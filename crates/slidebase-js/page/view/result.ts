// A won game, beside the shortest.

import type { Grade } from "slidebase";
import type { Scene, Session } from "../state/session.ts";
import { chip } from "./chips.ts";
import { byId, make, moves, onPress, reveal, write } from "./dom.ts";

export function resultView(session: Session): (scene: Scene) => void {
  onPress("result-watch", () => {
    session.restart();
    session.wish("playback");
  });

  return ({ grade, played }) => {
    reveal("result", grade !== undefined);
    if (!grade) return;
    const known = grade.status === "known" ? grade.answer : undefined;
    write("result-title", `Solved in ${moves(played.length)}`);
    write("result-text", known ? verdict(known) : "");
    const lost = new Set(known?.lostGround);
    const chips = played.map(chip).map((item, at) => (lost.has(at + 1) ? marked(item) : item));
    byId("result-moves").replaceChildren(...chips);
  };
}

function verdict({ length, distance, lowerBound, best, lostGround }: Grade): string {
  if (length === distance) return `Perfect: the shortest solution is ${moves(length)} too.`;
  if (distance === null) {
    const upperBound = Math.min(length, best ?? length);
    return `The shortest solution is between ${lowerBound} and ${moves(upperBound)}.`;
  }
  if (lostGround.length === 0) return `The shortest solution is ${moves(distance)}.`;
  const which = lostGround.length === 1 ? "Move" : "Moves";
  const listed = lostGround.length > 12 ? "The marked moves" : `${which} ${lostGround.join(", ")}`;
  return `The shortest solution is ${moves(distance)}. ${listed} lost ground.`;
}

function marked(item: HTMLElement): HTMLElement {
  item.classList.add("lost");
  item.append(make("span", "unseen", " lost ground"));
  return item;
}
