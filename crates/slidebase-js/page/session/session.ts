// Everything that the player can do. Each action ends by handing the views a new scene.

import { replay } from "slidebase";
import { Keeper, saveWithEarlierPlaybacks } from "../keeping/keeper.ts";
import { newSave, playbackOf, type Save, withPlaybackOpen } from "../keeping/saves.ts";
import { Tab } from "../keeping/tab.ts";
import { boardOf, type Game, isWon, puzzleOf, rulesOf } from "../rules/game.ts";
import { areSame, pushOf } from "../rules/grid.ts";
import {
  boardShownBy,
  isPartWay,
  movedTo,
  nextStepOf,
  type Playback,
  solutionOf,
  startPlayback,
} from "../rules/playback.ts";
import { Analyst } from "../solving/analyst.ts";
import type { DealRequest } from "../solving/dealer.ts";
import { Autoplay } from "./autoplay.ts";
import { canSlide, type Scene, type View } from "./scene.ts";

export class Session {
  readonly #views: View[] = [];
  readonly #tab = new Tab();
  readonly #keeper = new Keeper(this.#tab);
  readonly #analyst = new Analyst(() => this.#show());
  readonly #autoplay = new Autoplay(() => this.#advance());
  #wantsHint = false;
  #isEntering = this.#tab.isEntering;
  #scene = this.#composeScene();

  start(views: View[]): void {
    this.#views.push(...views);
    // Back, Forward and a link within the page all end in this event.
    addEventListener("popstate", () => {
      this.#keeper.arrive();
      this.#isEntering = this.#tab.isEntering;
      this.#showAfresh();
    });
    this.#drawScene();
  }

  /** What is on show. */
  get scene(): Scene {
    return this.#scene;
  }

  // Playing

  /** Slides a tile and any between it and the gap. */
  slide(tile: number): void {
    if (!canSlide(this.#scene, tile)) return;
    const { game, board, playback } = this.#scene;
    if (playback) this.step(1);
    else this.#keepActions([...game.actions, pushOf(board, tile)]);
  }

  undo(): void {
    const { save, replaced } = this.#keeper.holding;
    if (this.#playback) {
      this.step(-1);
    } else if (replaced) {
      this.#keeper.bringBackReplaced();
      this.#showAfresh();
    } else if (save.game.actions.length > 0) {
      this.#keepActions(save.game.actions.slice(0, -1));
    }
  }

  hint(): void {
    this.#wantsHint = true;
    this.#show();
  }

  setSearchCancelled(isSearchCancelled: boolean): void {
    this.#keeper.update({ ...this.#save, isSearchCancelled });
    this.#show();
  }

  dismissLink(): void {
    this.#keeper.update(this.#save);
    this.#show();
  }

  // Replacing the game

  restart(): void {
    this.resume({ ...this.#save, game: { ...this.#save.game, actions: [] } });
  }

  resume(save: Save): void {
    this.#keeper.replace(save);
    this.#isEntering = false;
    this.#showAfresh();
  }

  async deal(request: DealRequest, signal: AbortSignal): Promise<void> {
    try {
      this.resume(newSave(await this.#analyst.deal(request, signal)));
    } catch (error) {
      // The search that gave way to the deal starts again.
      this.#show();
      throw error;
    }
  }

  setEntering(isEntering: boolean): void {
    if (isEntering === this.#isEntering) return;
    this.#isEntering = isEntering;
    if (isEntering) this.#tab.beginEntering();
    else this.#tab.endEntering();
    this.#showAfresh();
  }

  /** Entering the game's own board and goal keeps its moves, even if the metric is changed. */
  enter(entered: Game): void {
    const { game } = this.#save;
    const isSamePuzzle = areSame(entered.start, boardOf(game)) && areSame(entered.goal, game.goal);
    if (!isSamePuzzle) this.resume(saveWithEarlierPlaybacks(entered));
    else if (entered.metric === game.metric) this.setEntering(false);
    else this.resume(saveWithEarlierPlaybacks({ ...game, metric: entered.metric }));
  }

  // Following a solution, which changes no game

  /** Goes on with a solution that was left part way, or else opens the best one that is known. */
  watch(): void {
    const { game, advice } = this.#scene;
    const earlier = playbackOf(this.#save);
    // After a win, the button promises the best, and nobody has a half-solved puzzle in hand.
    const isOutdone = earlier && isWon(game) && earlier.steps.length > advice.length;
    const resumed = earlier && isPartWay(earlier) && !isOutdone ? earlier : undefined;
    const playback = resumed ?? startPlayback(puzzleOf(game), advice.solution, game);
    this.#keeper.update(withPlaybackOpen(this.#save, playback));
    this.#showAfresh();
  }

  stopWatching(): void {
    this.#keeper.update({ ...this.#save, isWatching: false });
    this.#showAfresh();
  }

  seek(position: number): void {
    this.#keepPosition(position);
    this.#showAfresh();
  }

  step(moves: number): void {
    this.seek((this.#playback?.position ?? 0) + moves);
  }

  autoplay(movesPerSecond: number): void {
    if (this.#isAtEnd) this.#keepPosition(0);
    this.#autoplay.start(movesPerSecond);
    this.#show();
  }

  pause(): void {
    this.#autoplay.stop();
    this.#show();
  }

  get #save(): Save {
    return this.#keeper.holding.save;
  }

  get #playback(): Playback | undefined {
    return this.#save.isWatching ? playbackOf(this.#save) : undefined;
  }

  get #isAtEnd(): boolean {
    const playback = this.#playback;
    return !playback || !nextStepOf(playback);
  }

  #advance(): void {
    this.#keepPosition((this.#playback?.position ?? 0) + 1);
    if (this.#isAtEnd) this.#autoplay.stop();
    this.#show();
  }

  #keepPosition(position: number): void {
    const playback = this.#playback;
    if (playback) this.#keeper.update(withPlaybackOpen(this.#save, movedTo(playback, position)));
  }

  #keepActions(actions: string[]): void {
    const game = { ...this.#save.game, actions };
    this.#keeper.update({ ...this.#save, game, isWatching: false });
    this.#showAfresh();
  }

  /** A hint and autoplay last only until the player does something else. */
  #showAfresh(): void {
    this.#wantsHint = false;
    this.#autoplay.stop();
    this.#show();
  }

  #show(): void {
    this.#scene = this.#composeScene();
    this.#drawScene();
  }

  #drawScene(): void {
    for (const view of this.#views) view(this.#scene);
  }

  /** This also turns the background search to the present game. */
  #composeScene(): Scene {
    const { save, replaced, linkError } = this.#keeper.holding;
    const { game, isSearchCancelled } = save;
    const playback = this.#playback;
    const knownSolution = playback && solutionOf(playback);
    const analysis = this.#analyst.analyse(game, { knownSolution, maySearch: !isSearchCancelled });
    const board = playback ? boardShownBy(playback) : boardOf(game);
    const hintedSolution = this.#wantsHint ? analysis.advice.solution : "";
    const [hint] = replay(board, hintedSolution, rulesOf(game));
    return {
      ...analysis,
      game,
      board,
      isWon: isWon(game),
      nextStep: playback ? nextStepOf(playback) : hint,
      playback,
      isAutoplaying: this.#autoplay.isOn,
      isSearchCancelled,
      hasReplaced: replaced !== undefined,
      isEntering: this.#isEntering,
      linkError,
    };
  }
}
