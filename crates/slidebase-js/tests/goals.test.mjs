import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { project, ROOT } from "./support.mjs";

const directory = project({ "entry.js": 'export * from "slidebase";' });
const { BackgroundSolver, check, distance, hints, replay, solve, solveQuick } = await import(
  pathToFileURL(`${directory}/entry.js`)
);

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
