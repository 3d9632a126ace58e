import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { project, ROOT } from "./support.mjs";

const directory = project({ "entry.js": 'export * from "slidebase";' });
const slidebase = await import(pathToFileURL(`${directory}/entry.js`));
const { BackgroundSolver, check, distance, hints, replay, solve, solveQuick } = slidebase;
const { estimate, legalMoves, neighbours, patternEstimate } = slidebase;

test("any goal is as far as a plain search finds", () => {
  const lines = readFileSync(`${ROOT}/tests/goals.tsv`, "utf8").trim().split("\n").slice(2);
  assert.equal(lines.length, 81);
  for (const [, board, goal, metric, expected] of lines.map((line) => line.split("\t"))) {
    const moves = solve(board, { goal, metric });
    const grade = check(board, moves ?? "unsolvable", { goal, metric });
    assert.equal(grade.verdict, "optimal");
    assert.equal(grade.distance, expected === "unsolvable" ? null : Number(expected));
  }
});

test("a goal and costs can be arrays, in a worker too", async () => {
  const options = { goal: [1, 2, 3, ..."??????"], costs: Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8) };
  assert.equal(distance("246308715", options), 45);
  assert.equal(solveQuick("246308715", options).length, 45);
  const solver = new BackgroundSolver();
  assert.equal(await solver.distance("246308715", options), 45);
  solver.close();
});

test("with several blanks, a move names its tile and direction", () => {
  const goal = "123456700";
  assert.equal(hints("123456070", { goal })[0].move, "7L");
  const steps = replay("123456070", "7L 6D", { goal });
  assert.deepEqual(
    steps.map((step) => [step.tile, step.board.flat().join("")]),
    [
      [7, "123456700"],
      [6, "123450706"],
    ],
  );
});

test("the heuristics and the moves follow the goal and the metric", () => {
  const values = (options) =>
    ["zero", "misplaced", "manhattan", "linear-conflicts"].map((heuristic) =>
      estimate("321456780", heuristic, options),
    );
  assert.deepEqual(values({}), [0, 2, 4, 8]);
  assert.deepEqual(values({ metric: "heavy" }), [0, 4, 8, 12]);
  assert.deepEqual(values({ goal: "rows" }), [0, 0, 0, 0]);
  assert.throws(() => estimate("321456780", "euclid"), /misplaced, manhattan/);
  assert.equal(patternEstimate("321456780"), null);
  assert.throws(() => patternEstimate("123456780", { goal: "rows" }), /up to 25 cells/);

  const moves = (board, options) => neighbours(board, options).map((step) => step.move);
  assert.deepEqual(moves("123456078", { metric: "mtm" }), ["u", "uu", "r", "rr"]);
  assert.deepEqual(moves("123456700", { goal: "123456700" }), ["5D", "6D", "7R"]);
  assert.equal(legalMoves("123456700", { goal: "123456700" }).map(Number).join(""), "10101000");
});
