// The parts of the page that need no browser, on more cases than a browser has time for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { project, ROOT } from "./support.mjs";

const outfile = `${project({})}/logic.js`;
const contents = `export * from "slidebase";
  export * from "./keeping/links.ts";
  export * from "./solving/adviser.ts";`;
const stdin = { contents, resolveDir: `${ROOT}/crates/slidebase-js/page` };
buildSync({
  stdin,
  outfile,
  bundle: true,
  format: "esm",
  target: "es2022",
  loader: { ".bin": "binary" },
  tsconfig: `${stdin.resolveDir}/../tsconfig.json`,
});
const { Adviser, apply, distance, linkTo, randomBoards, readLink, solve } = await import(
  pathToFileURL(outfile)
);

test("no prefix of a link can be read, at any size", () => {
  for (const size of ["2x2", "2x3", "3x2", "3x3", "2x5", "3x4", "4x4", "5x5", "10x2", "10x10"]) {
    for (const name of ["ordered", "snail", "blank-first"]) {
      const goal = apply(null, "", { goal: name, size });
      for (const start of [goal, ...randomBoards(4, { goal, seed: 1 })]) {
        const link = linkTo(start, { goal, metric: "stm" });
        assert.deepEqual(readLink(link), { start, goal, metric: "stm", actions: [] });
        for (let length = 0; length < link.length; length++) {
          assert.throws(() => readLink(link.slice(0, length)), Error, link.slice(0, length));
        }
      }
    }
  }
});

test("a link whose goal is not one usual board is refused", () => {
  for (const goal of ["rows", "1-2-3/%3F-%3F-%3F/%3F-%3F-%3F", "1-2-3/4-5-6/7-0-0"]) {
    assert.throws(() => readLink(`goal=${goal}&metric=stm&board=1-2-3/4-5-6/7-0-8`));
  }
});

test("a link of release 6ca7359 opens, and cut off only where it could be hand-written", () => {
  const link = "board=2-8-3/1-0-4/7-6-5&goal=1-2-3/8-0-4/7-6-5&metric=mtm";
  const { start, goal, metric } = readLink(link);
  assert.deepEqual(
    [start.join("/"), goal.join("/"), metric],
    ["2,8,3/1,0,4/7,6,5", "1,2,3/8,0,4/7,6,5", "mtm"],
  );

  const solvableEitherWay = "board=1-2-3/4-0-6/7-5-8&goal=0-1-2/3-4-5/6-7-8&metric=mtm";
  const prefixes = [...solvableEitherWay].map((_, length) => solvableEitherWay.slice(0, length));
  const opens = (prefix) => {
    try {
      return Boolean(readLink(prefix));
    } catch {
      return false;
    }
  };
  assert.deepEqual(prefixes.filter(opens), [
    "board=1-2-3/4-0-6/7-5-8",
    "board=1-2-3/4-0-6/7-5-8&goal=0-1-2/3-4-5/6-7-8",
  ]);
});

test("a link as it is written by hand, or passed on", () => {
  for (const link of [
    "board=283104765&goal=snail",
    "board=2,8,3,1,x,4,7,6,5&goal=123804765",
    "board=2%208%203%2F1%200%204%2F7%206%205&amp;amp;goal=snail",
    "goal=snail&board=2-8-3/1-0-4/7-6-5&utm_source=mail&fbclid=1",
  ]) {
    const { start, goal } = readLink(link);
    assert.equal(solve(start, { goal }), "uldr");
  }
  assert.throws(() => readLink("board=123456078&gaol=blank-first"), /not board, goal or metric/);
});

test("advice holds the distance between its bounds, wherever a player wanders", () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const adviser = new Adviser();
  for (const name of ["ordered", "snail", "blank-first"]) {
    const goal = apply(null, "", { goal: name, size: "4x4" });
    const visited = randomBoards(1, { goal, distance: 44, seed: 2 });
    for (let turn = 0; turn < 60; turn++) {
      const board = below(5) === 0 ? visited[below(visited.length)] : visited.at(-1);
      const fewest = distance(board, { goal });
      if (below(4) === 0)
        adviser.learn(board, goal, { solution: solve(board, { goal }), lowerBound: fewest });
      const { solution, length, lowerBound } = adviser.adviceFor(board, { goal, metric: "stm" });
      assert.ok(lowerBound <= fewest && fewest <= length);
      assert.deepEqual([apply(board, solution), solution.length], [goal, length]);

      const row = board.find((tiles) => tiles.includes(0));
      const sideways = row.indexOf(0) < 2 ? "r" : "l";
      const followsAdvice = below(2) === 0;
      const push = followsAdvice ? solution.charAt(0) : sideways.repeat(1 + below(2));
      visited.push(apply(board, push));
    }
  }
});
