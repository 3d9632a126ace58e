// What goes to a worker, and what comes back.

import type { Failure } from "./errors.ts";
import type { Name } from "./native.ts";
import type { Request } from "./request.ts";
import type { Progress } from "./types.ts";

export interface Order {
  module: WebAssembly.Module;
  name: Name;
  request: Request;
}

export type Reply = { answer: unknown } | { failure: Failure } | { progress: Progress };

/** Node's threads, reached in a way that bundlers leave alone. Elsewhere it is `undefined`. */
export const nodeThreads = globalThis.process?.getBuiltinModule?.("node:worker_threads");
