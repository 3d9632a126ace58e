export { BackgroundSolver } from "./background.ts";
export * from "./calls.ts";
export { DistanceError, UnfinishedError } from "./errors.ts";
export type * from "./types.ts";
