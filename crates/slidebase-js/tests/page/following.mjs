import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { HARDEST, scenario } from "./scenario.mjs";

/** Its one shortest solution slides 7, 4, 1, 2, 5 and 8. */
const SIX_MOVES = { link: "#board=4-1-3/7-2-6/0-5-8" };

scenario("a solution is followed at one's own pace", SIX_MOVES, async (player) => {
  await player.press("Solve");
  await sleep(700);
  await player.sees("headline", "Slide 7 down");
  await player.sees("detail", "This is a shortest solution: 6 moves.");
  assert.equal(await player.page.$eval("[data-goes=down]", (tile) => tile.textContent), "7");

  await player.tapTile(5);
  await player.sees("position", "0 of 6");
  await player.tapTile(7);
  await player.sees("headline", "Slide 4 down");
  await player.press("Next");
  await player.swipe(1, -30, 0);
  await player.sees("position", "3 of 6");
  await player.reach("Move 5: Slide 5 up");
  assert.equal(await player.board(), "1 2 3/4 5 6/7 0 8");
  await player.pressCtrlZ();
  await player.sees("headline", "Slide 5 up");

  await player.reach("Play");
  await player.sees("headline", "That is the goal.");
  await player.sees("play", "Play");
});

scenario("the place in a solution is kept", SIX_MOVES, async (player) => {
  await player.press("Solve");
  await player.pressAll("Next Next");
  await player.reload();
  await player.sees("position", "2 of 6");

  await player.press("Close the solution");
  assert.equal(await player.board(), "4 1 3/7 2 6/0 5 8");
  await player.tapTile(5);
  await player.press("Solve");
  await player.sees("position", "0 of 7");
  await player.press("Close the solution");
  await player.press("Undo");
  await player.reload();
  await player.press("Solve");
  await player.sees("position", "2 of 6");
});

const PUSHES = { link: "#board=1-2-3/0-5-6/4-7-8&metric=mtm" };
scenario("whole pushes are written in groups", PUSHES, async (player) => {
  await player.press("Solve");
  await player.sees("solution-title", "Solution in 2 moves");
  for (const [notation, text] of Object.entries({
    numbers: "4, 7 8",
    tile: "U L2",
    blank: "d rr",
  })) {
    await player.page.select("#notation", notation);
    assert.equal(await player.valueOf("#written"), text);
  }
  await player.reach("Copy");
  await player.sees("copied", /Copied|selected/);
});

scenario("a cancelled search stays cancelled", { link: HARDEST }, async (player) => {
  await player.sees("detail", /Searched .* boards/);
  await player.sees("left", /^\d\d to \d\d$/);
  await player.pressTwice("Cancel");
  await player.press("Hint");
  await player.keys("ArrowLeft");
  await player.reload();
  await sleep(1000);
  await player.sees("detail", /You cancelled/);
  await player.press("Solve");
  await player.sees("detail", /^This takes \d+ moves\. The fewest is \d\d to \d+\.$/);
  await player.seesNo("search-cancel");

  await player.press("Close the solution");
  await player.press("Search again");
  await player.sees("detail", /Search(ing|ed)/);
  await player.follow("#board=1-2-3-4/5-6-7-8/9-10-11-12/13-0-14-15");
  await player.sees("left", "2");
});

scenario("a shorter solution is offered, and never swapped in", {}, async (player) => {
  // Korf's first board needs 57 moves. With no search, the page has only a quick solution.
  const game = "board=14-13-15-7/11-12-9-5/6-0-2-1/4-8-10-3&goal=blank-first&cancelled";
  await player.visitWithStorage("slidebase.games", game);
  await player.press("Solve");
  const first = await player.sees("position", /^0 of (?!57)/);
  await player.press("Search again");
  await player.sees("detail", /but 57 would do\.$/);
  await player.sees("position", first);
  await player.press("Use the shorter");
  await player.sees("detail", "This is a shortest solution: 57 moves.");
});
