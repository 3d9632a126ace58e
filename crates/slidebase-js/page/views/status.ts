// The one status line: what to do now, what is known, and the button that belongs with that.

import { moveCountOf } from "../rules/game.ts";
import type { Playback } from "../rules/playback.ts";
import type { Scene, View } from "../session/scene.ts";
import type { Session } from "../session/session.ts";
import { isProved } from "../solving/advice.ts";
import { byId, onPress, reveal, write } from "../widgets/dom.ts";
import { fewest, instruction, moves, sentence, unitFor } from "../widgets/words.ts";

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", compactDisplay: "long" });

export function statusView(session: Session): View {
  onPress("search-cancel", () => session.setSearchCancelled(true));
  onPress("search-again", () => session.setSearchCancelled(false));
  onPress("use-shorter", () => session.watch());

  return (scene) => {
    const { advice, nextStep, playback, isWon } = scene;
    write("headline", headline(scene));
    write("detail", detail(scene));
    byId("headline").classList.toggle("strong", Boolean(nextStep || playback || isWon));
    // A screen reader could not keep up with autoplay, or with the search's progress.
    write("announcement", scene.isAutoplaying ? "" : announcement(scene));

    const canUseShorter = playback?.position === 0 && advice.length < playback.steps.length;
    reveal("use-shorter", canUseShorter);
    reveal("search-again", !canUseShorter && scene.isSearchCancelled && !isProved(advice));
    reveal("search-cancel", !canUseShorter && scene.search.kind === "running");
  };
}

function headline({ game, advice, nextStep, playback, isWon, hasReplaced }: Scene): string {
  if (nextStep) return instruction(nextStep);
  if (playback) return "That is the goal.";
  if (isWon) return `Solved in ${moves(moveCountOf(game))}!`;
  if (advice.length === 0) return "This board is already solved.";
  return hasReplaced ? "Undo restores your last game." : "Tap or swipe a tile to slide it.";
}

function detail(scene: Scene): string {
  if (scene.playback) return aboutPlayback(scene, scene.playback);
  return scene.isWon ? aboutWin(scene) : aboutSearch(scene);
}

function aboutPlayback({ advice, search }: Scene, { steps }: Playback): string {
  const length = moves(steps.length);
  if (steps.length === advice.lowerBound) return `This is a shortest solution: ${length}.`;
  if (steps.length > advice.length) return `This takes ${length}, but ${advice.length} would do.`;
  if (search.kind === "running") return `This takes ${length}. Searching for fewer…`;
  return `This takes ${length}. The fewest is ${fewest(advice)}.`;
}

function aboutWin({ game, advice }: Scene): string {
  if (moveCountOf(game) === advice.lowerBound) return "Perfect: no solution is shorter.";
  if (advice.length === 0) return "The board began on its goal.";
  const count = `${fewest(advice)} ${unitFor(advice.length)}`;
  return isProved(advice)
    ? `The shortest solution is ${count}.`
    : `The fewest possible is ${count}.`;
}

function aboutSearch({ advice, search, isSearchCancelled }: Scene): string {
  if (isProved(advice)) return "";
  if (isSearchCancelled) return "You cancelled the search for fewer moves.";
  if (search.kind === "failed")
    return `The search for fewer moves failed. ${sentence(search.cause)}`;
  if (search.kind === "idle") return "";
  if (search.nodes === 0) return "Searching for fewer moves…";
  return `Searched ${COMPACT.format(search.nodes)} boards…`;
}

function announcement(scene: Scene): string {
  if (scene.nextStep || scene.playback) return headline(scene);
  if (scene.isWon) return `${headline(scene)} ${aboutWin(scene)}`;
  return `Moves made: ${moveCountOf(scene.game)}. Fewest to go: ${fewest(scene.advice)}.`;
}
