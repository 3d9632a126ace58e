// The WebAssembly reports here, and a worker listens.

import type { Progress } from "./types.ts";

let listener: ((progress: Progress) => void) | undefined;

export function listen(onProgress: (progress: Progress) => void): void {
  listener = onProgress;
}

export function report(bound: number, nodes: number, best: number | undefined): void {
  listener?.(best === undefined ? { bound, nodes } : { bound, nodes, best });
}
