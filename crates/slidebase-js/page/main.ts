import { apply, randomBoards } from "slidebase";
import type { Game } from "./state/game.ts";
import { load } from "./state/keeping.ts";
import { distanceFor } from "./state/levels.ts";
import { Session } from "./state/session.ts";
import { onPress } from "./view/dom.ts";
import { listenForKeys, listenForSwipes } from "./view/gestures.ts";
import { newGameDialog } from "./view/new-game.ts";
import { OwnBoardDialog } from "./view/own-board.ts";
import { playView } from "./view/play.ts";
import { resultView } from "./view/result.ts";
import { searchView } from "./view/search.ts";
import { offerLinks, takeLink } from "./view/sharing.ts";
import { watchView } from "./view/watch.ts";

function firstGame(): Game {
  const goal = apply(null, "");
  const [start = goal] = randomBoards(1, { distance: distanceFor("3x3", "medium", "stm") });
  return { start, goal, metric: "stm", actions: [] };
}

const session: Session = new Session(takeLink() ?? load() ?? firstGame(), (scene) => {
  for (const draw of views) draw(scene);
});
const views = [playView, searchView, resultView, watchView].map((view) => view(session));

const [openNewGame, ownBoard] = [newGameDialog(session), new OwnBoardDialog(session)];
onPress("new-game", openNewGame);
onPress("result-new", openNewGame);
onPress("own-board", () => ownBoard.open());
for (const button of document.querySelectorAll("dialog .close")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}
offerLinks(() => session.game);
listenForKeys(session);
listenForSwipes(session);
addEventListener("hashchange", () => session.begin(takeLink() ?? session.game));

session.begin(session.game);
