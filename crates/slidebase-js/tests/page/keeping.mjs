import assert from "node:assert/strict";
import { scenario, TWO_MOVES } from "./scenario.mjs";

const FAR = { link: "#board=8-6-7/2-5-4/3-0-1" };
const PLAYED = "8 6 7/2 5 4/3 1 0";

async function assertAt(player, board, moves) {
  await player.sees("made", `${moves}`);
  assert.equal(await player.board(), board);
}

scenario("watching after a win changes no game", { link: TWO_MOVES }, async (player) => {
  await player.keys("ArrowDown", "ArrowUp", "ArrowLeft", "ArrowLeft");
  await player.press("Watch the shortest");
  await player.sees("headline", "Slide 7 left");
  await player.pressCtrlZ();
  await player.press("Close the solution");
  await player.sees("headline", "Solved in 4 moves!");
});

scenario("replacing a game can be undone", FAR, async (player) => {
  await player.tapTile(1);
  const replacements = [
    () => player.press("Restart"),
    () => player.follow(TWO_MOVES),
    async () => {
      await player.press("New game");
      await player.press("Start");
    },
  ];
  for (const replace of replacements) {
    await replace();
    await player.sees("made", "0");
    await player.reload();
    await player.sees("headline", "Undo restores your last game.");
    await player.press("Undo");
    await assertAt(player, PLAYED, 1);
  }
});

scenario("Back and Forward go from game to game", FAR, async (player) => {
  await player.tapTile(1);
  await player.follow(TWO_MOVES);
  await player.tapTile(7);
  await player.press("Your board");
  await player.paste("#board-editor textarea", "1 2/0 3");
  await player.press("Use this board");
  await player.back();
  await assertAt(player, "1 2 3/4 5 6/7 0 8", 1);
  await player.back();
  await assertAt(player, PLAYED, 1);
  await player.reload();
  await player.forward();
  await player.forward();
  await assertAt(player, "1 2/0 3", 0);
});

scenario("each tab keeps its own game", FAR, async (first, newTab) => {
  await first.tapTile(1);
  const second = await newTab();
  await second.visit();
  await second.tapTile(4);
  await first.page.bringToFront();
  await first.reload();
  await assertAt(first, PLAYED, 1);
  await first.tapTile(3);
  await second.page.bringToFront();
  await second.reload();
  await assertAt(second, "8 6 7/2 5 0/3 1 4", 2);

  await first.page.close();
  await second.page.close();
  const third = await newTab();
  await third.visit(TWO_MOVES);
  await third.tapTile(7);
  await third.reach("Earlier games");
  await third.reach("3×3, 3 moves");
  await assertAt(third, "8 6 7/2 5 4/0 3 1", 3);
  await third.reach("3×3, 2 moves");
  await assertAt(third, "8 6 7/2 5 0/3 1 4", 2);
});

scenario("changing the metric keeps the moves", FAR, async (player) => {
  await player.tapTile(1);
  await player.tapTile(3);
  await player.press("Your board");
  await player.reach("A whole push up to 10 cells");
  await player.press("Use this board");
  await player.sees("rules", /A whole push/);
  await assertAt(player, "8 6 7/2 5 4/0 3 1", 2);
});

scenario("a game saved by release 6ca7359 opens", {}, async (player) => {
  const saved = "board=2-8-3/1-0-4/7-6-5&goal=1-2-3/8-0-4/7-6-5&metric=mtm&actions=d,uu";
  await player.visitWithStorage("slidebase.game", saved);
  await assertAt(player, "2 0 3/1 8 4/7 6 5", 2);
  await player.sees("left", "3");
  await player.press("Undo");
  await assertAt(player, "2 8 3/1 6 4/7 0 5", 1);
});

scenario("a damaged save costs only itself", {}, async (player) => {
  const wrongSolution = "board=123456078&solution=1-2-3/4-5-6/0-7-8,r,1&watching";
  await player.visitWithStorage("slidebase.games", `board=123456708&actions=ddd\n${wrongSolution}`);
  await assertAt(player, "1 2 3/4 5 6/0 7 8", 0);
  await player.sees("left", "2");
});

scenario("the page works with storage switched off", {}, async (player) => {
  await player.page.evaluateOnNewDocument(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  });
  await player.visit(FAR.link);
  await player.tapTile(1);
  await player.press("Restart");
  await player.back();
  await assertAt(player, PLAYED, 1);
});
