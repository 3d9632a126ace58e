// Calls written against release 6ca7359. They must pass, unchanged, in every later one.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { project, ROOT } from "./support.mjs";

const directory = project({
  "entry.js": 'export * from "slidebase";',
  "typed.ts": `import type {
    BackgroundOptions, Board, Cell, CheckOptions, GoalOptions, Grade, Hint, Metric, MetricOptions,
    MovesOptions, Notation, Progress, RandomOptions, Rows, SearchOptions, Size, SolveOptions, Step,
  } from "slidebase";`,
});
const slidebase = await import(pathToFileURL(`${directory}/entry.js`));

const BOARD = "1 2/0 3";
const rows = (text) => text.split("/").map((row) => row.split(" ").map(Number));
const GOAL = rows("1 2/3 0");
const OPTIONS = {
  goal: GOAL,
  size: [2, 2],
  metric: "mtm",
  notation: "tile",
  order: "rldu",
  timeLimitMs: 60_000,
  nodeLimit: 1e9,
  name: "a key of the caller's own",
};

for (const [name, solver] of [
  ["at once", slidebase],
  ["in the background", new slidebase.BackgroundSolver()],
]) {
  test(`the calls that may search, ${name}`, async () => {
    const options = { ...OPTIONS, signal: new AbortController().signal, onProgress() {} };
    assert.equal(await solver.solve(BOARD, options), "L");
    assert.equal(await solver.distance(BOARD, options), 1);
    assert.equal(await solver.distance("2 1/3 0"), null);
    assert.deepEqual(await solver.solutions(BOARD, options), ["L"]);
    const [best] = await solver.hints(BOARD, options);
    assert.deepEqual([best.move, best.tile, best.board, best.distance], ["L", 3, GOAL, 0]);
    const grade = await solver.check(BOARD, "r", options);
    for (const [field, value] of Object.entries({
      verdict: "illegal",
      isRight: false,
      length: 1,
      distance: 1,
      lostGround: [],
      passesIn: "blank",
      summary: "illegal: move 1 cannot be made",
    })) {
      assert.deepEqual(grade[field], value);
    }
    assert.deepEqual(await solver.randomBoards(1, { size: "4x4", distance: [30, 30], seed: 1n }), [
      rows("5 2 7 3/6 0 1 15/9 10 13 4/14 12 11 8"),
    ]);
    assert.deepEqual(await solver.randomBoards(1, { distance: 20, seed: 7 }), [
      rows("7 5 3/8 2 4/1 6 0"),
    ]);
    solver.close?.();
  });
}

test("the calls that never search", () => {
  assert.equal(slidebase.isSolvable(new Uint8Array([2, 1, 3, 0]), { goal: "ordered" }), false);
  assert.deepEqual(slidebase.readBoard([1, 2, 3, null], { size: "2x2" }), GOAL);
  assert.deepEqual(slidebase.apply(null, "2", { size: "2x2", notation: "any" }), rows("1 0/3 2"));
  const [step] = slidebase.replay(BOARD, "L", OPTIONS);
  assert.deepEqual([step.move, step.tile, step.board], ["L", 3, GOAL]);
  assert.equal(slidebase.rewrite(BOARD, "r", { to: "numbers" }), "3");
});

test("the errors", () => {
  const [hard] = slidebase.randomBoards(1, { size: "6x6", seed: 1 });
  assert.throws(
    () => slidebase.solve(hard, { nodeLimit: 1 }),
    (error) => error instanceof slidebase.UnfinishedError && error.lowerBound > 100,
  );
  assert.throws(
    () => slidebase.randomBoards(1, { distance: 32 }),
    (error) => error instanceof slidebase.DistanceError && error.farthest === 31,
  );
  assert.equal(new slidebase.UnfinishedError("message", 3).name, "UnfinishedError");
  assert.ok(new slidebase.DistanceError("message", 3) instanceof RangeError);
});

test("the types", () => {
  const tsc = `${ROOT}/crates/slidebase-js/node_modules/.bin/tsc`;
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  assert.equal(execFileSync(tsc, [...flags, "typed.ts"], { cwd: directory }).length, 0);
});
