// Prints the seconds that a solver takes for the `first` answer, a `later` one or a `batch`.
// The solver is `ours`, our `quick` one or `theirs`.

const [solver, work, ...boards] = process.argv.slice(2);

async function load() {
  if (solver === "quick") return (await import("slidebase")).solveQuick;
  if (solver === "ours") {
    const { solve } = await import("slidebase");
    return (board = "867254301") => solve(board);
  }
  const { Grid, Solver } = (await import("sliding-puzzle-solver")).default;
  const goal = [1, 2, 3, 4, 5, 6, 7, 8, ""];
  return () => new Solver(new Grid([8, 6, 7, 2, 5, 4, 3, "", 1], 7, goal)).solve();
}

let start = performance.now();
const solve = await load();
solve(boards[0]);
const rounds = work === "later" && solver === "ours" ? 10_000 : 1;
if (work !== "first") start = performance.now();
if (work === "later") for (let round = 0; round < rounds; round++) solve();
for (const board of boards) solve(board);
console.log((performance.now() - start) / 1000 / rounds);
