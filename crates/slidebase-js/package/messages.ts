// What goes to a worker, and what comes back.

import type { Failure } from "./errors.ts";
import type { CallName } from "./native.ts";
import type { NativeRequest } from "./request.ts";
import type { Progress } from "./types.ts";

export interface WorkerCall {
  module: WebAssembly.Module;
  name: CallName;
  request: NativeRequest;
}

export type Reply = { answer: unknown } | { failure: Failure } | { progress: Progress };

/** Node's threads, reached in a way that bundlers leave alone. Elsewhere it is `undefined`. */
export const nodeThreads = globalThis.process?.getBuiltinModule?.("node:worker_threads");
