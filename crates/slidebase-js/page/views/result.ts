// The moves of a won game, with those that lost ground marked.

import type { Step } from "slidebase";
import { type Game, stepsOf } from "../rules/game.ts";
import type { View } from "../session/scene.ts";
import { byId, make, reveal, write } from "../widgets/dom.ts";
import { shorthand } from "../widgets/words.ts";

const MOST_MOVES_NAMED = 12;

export function resultView(): View {
  let shownGame: Game | undefined;
  let shownMarks = 0;

  return ({ game, isWon, playback, lostGround }) => {
    reveal("result", isWon && !playback);
    const isUpToDate = game === shownGame && lostGround.length === shownMarks;
    if (!isWon || isUpToDate) return;
    shownGame = game;
    shownMarks = lostGround.length;

    const lost = new Set(lostGround);
    const chips = stepsOf(game).map((step, index) => {
      return lost.has(index + 1) ? markedChip(step) : chip(step);
    });
    byId("result-moves").replaceChildren(...chips);
    write("result-text", aboutLostGround(lostGround));
  };
}

function aboutLostGround(places: number[]): string {
  if (places.length === 0) return "";
  if (places.length > MOST_MOVES_NAMED) return "The marked moves lost ground.";
  return `${places.length === 1 ? "Move" : "Moves"} ${places.join(", ")} lost ground.`;
}

function chip(step: Step): HTMLElement {
  return make("li", "chip", shorthand(step));
}

function markedChip(step: Step): HTMLElement {
  const item = chip(step);
  item.classList.add("lost");
  item.append(make("span", "unseen", " lost ground"));
  return item;
}
