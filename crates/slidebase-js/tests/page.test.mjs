import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, ROOT, serve } from "./support.mjs";

const [browser, site] = [await launch(), await serve(`${ROOT}/target/web`)];
const HARDEST = "#board=0-15-9-13/11-12-10-14/3-7-6-2/4-8-5-1";

/** A test on a page that must throw nothing, and ask nothing of another site. */
function onPage(name, link, options, work) {
  test(name, async () => {
    const [page, faults] = [await browser.newPage(options), []];
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => faults.push(error));
    page.on(
      "request",
      (it) => it.url().replace("blob:", "").startsWith(site.slice(0, -12)) || faults.push(it.url()),
    );
    await page.goto(site + link);
    await work({
      page,
      press: (name) => page.getByRole("button", { name, exact: true }).click(),
      choose: (name) => page.getByRole("radio", { name }).check(),
      tile: (number) => page.getByRole("button", { name: new RegExp(`^${number}, row`) }).last(),
      shows: (id, text) =>
        page.locator(`#${id}`).filter({ hasText: text, visible: true }).waitFor(),
    });
    assert.deepEqual(faults, []);
    await page.close();
  });
}

onPage(
  "a game by click and keys, to its review",
  "#board=123456078",
  {},
  async ({ page, press, tile, shows }) => {
    await shows("left", /^2$/);
    await tile(4).click();
    await shows("left", /^3$/);
    await press("Undo");
    await shows("made", /^0$/);
    await page.keyboard.press("ArrowDown");
    await page.reload();
    await press("Hint");
    await shows("advice", "Slide 4 up.");
    await page.keyboard.press("ArrowUp");
    await tile(8).focus();
    await page.keyboard.press("Enter");
    await shows("result", "Solved in 4 moves");
    await shows("result", "The shortest solution is 2 moves. Move 1 lost ground.");
    await press("Restart");
    await shows("left", /^2$/);
  },
);

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: "reduce" };
onPage(
  "a phone taps and swipes, and nothing overflows",
  "#board=123456078",
  phone,
  async ({ page, press, tile, shows }) => {
    await tile(7).tap();
    const { x, y } = await tile(8).boundingBox();
    await page.mouse.move(x + 80, y + 50);
    await page.mouse.down();
    await page.mouse.move(x + 20, y + 50, { steps: 4 });
    await page.mouse.up();
    await shows("result", "Perfect");
    assert.equal(await tile(8).evaluate((it) => getComputedStyle(it).transitionDuration), "0s");
    for (const dialog of ["New game", "Your board", "Share"]) {
      await press(dialog);
      const overflows = (all) => all.some((it) => it.scrollWidth > it.clientWidth);
      assert.equal(await page.locator("html, dialog[open]").evaluateAll(overflows), false);
      await page.keyboard.press("Escape");
    }
  },
);

onPage(
  "every size deals its hardest level, and an exact distance",
  "",
  {},
  async ({ page, press, choose, shows }) => {
    for (const size of ["2×3", "2×4", "2×5", "3×3", "3×4", "3×5", "4×4", "5×5"]) {
      await press("New game");
      await choose(size);
      await choose("Hard");
      const distance = await page.getByLabel("Moves from the goal").inputValue();
      await press("Start");
      await shows("rules", size);
      await shows("left", new RegExp(`^${distance}$`));
    }
    await press("New game");
    await choose("3×3");
    await choose("A whole push");
    await page.getByLabel("Moves from the goal").fill("25");
    await press("Start");
    await shows("new-message", "up to 24 moves");
    await page.getByLabel("Moves from the goal").fill("24");
    await press("Start");
    await shows("left", /^24$/);
  },
);

onPage(
  "one's own board is explained, fixed and arranged",
  "",
  {},
  async ({ page, press, tile, shows }) => {
    const paste = (text) => page.getByLabel("Type or paste it").fill(text);
    await press("Your board");
    await paste("1 1 3 4 5 6 7 8 0");
    await shows("own-message", "Tile 1 is repeated and tile 2 is missing.");
    await paste("[[2, 8, 3], [1, 0, 4], [7, 6, 5]]");
    await shows("own-message", "unsolvable");
    await press("Use the snail goal");
    await press("Use this board");
    await shows("left", /^4$/);

    await press("Your board");
    await tile(1).click();
    await tile(2).click();
    await press("Swap 6 and 5");
    await shows("own-message", "can be solved");
    assert.equal(await page.getByLabel("Type or paste it").inputValue(), "1 8 3\n2 0 4\n7 5 6");
  },
);

const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };
onPage(
  "a solution is watched and copied, and a position shared",
  "#board=123046758&metric=mtm",
  clipboard,
  async ({ page, press, shows }) => {
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await press("Solve");
    await shows("left", /^0$/);
    await press("Back");
    await press("Back");
    await press("Next");
    await shows("made", /^2$/);
    await page.getByLabel("Write it as").selectOption("tile");
    await press("Copy");
    await shows("copied", "Copied");
    assert.equal(await copied(), "LUL");
    await press("Done");
    await page.keyboard.press("ArrowLeft");
    await press("Share");
    await shows("share-message", "Copied");
    const link = await copied();
    assert.equal(link, `${site}#board=1-2-3/4-0-6/7-5-8&goal=1-2-3/4-5-6/7-8-0&metric=mtm`);
    await page.goto(link);
    await shows("made", /^0$/);
    await shows("left", /^2$/);
  },
);

onPage(
  "a long search reports, is cancelled, and never answers for another board",
  HARDEST,
  {},
  async ({ page, press, shows }) => {
    await shows("search", /at least \d\d moves/);
    await press("Cancel");
    await shows("search", "You cancelled");
    await press("Solve");
    await page.keyboard.press("ArrowLeft");
    await shows("made", /^1$/);
    await shows("left", "?");
    await page.goto(`${site}#board=15-14-1-6/9-11-4-12/0-10-7-3/13-8-5-2`);
    await page.goto(`${site}#board=1-2-3-4/5-6-7-8/9-10-11-12/13-0-14-15`);
    await shows("left", /^2$/);
    assert.equal(await page.locator("#solution").isVisible(), false);
  },
);

onPage(
  "a broken link gets a message, and its text stays text",
  "#board=123456708",
  {},
  async ({ page, shows }) => {
    for (const [link, cause] of [
      ["#board=<img src=x onerror=alert(1)>", "is not part of a tile"],
      ["#board=213456780", "cannot reach its goal"],
      ["#board=1-2-3/4-5", "unequal length"],
      ["#%E0%A4%A", "names no board"],
    ]) {
      await page.goto(site + link);
      await shows("notice", cause);
      await shows("left", /^1$/);
    }
    assert.equal(await page.locator("img").count(), 0);
    await page.evaluate(() =>
      localStorage.setItem("slidebase.game", "board=123456708&actions=ddd"),
    );
    await page.reload();
    await shows("left", /^16$/);
  },
);
