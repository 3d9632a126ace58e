// Calling the WebAssembly, on whichever thread this is.

import * as bindings from "../generated/slidebase.js";
import type { NativeRequest } from "./request.ts";

export type CallName = Exclude<keyof typeof bindings, "default" | "initSync" | "NativeGuide">;

/** Throws a `Failure`. */
export function callNative(
  module: WebAssembly.Module,
  name: CallName,
  request: NativeRequest,
): unknown {
  bindings.initSync({ module });
  // biome-ignore lint/performance/noDynamicNamespaceImportAccess: every export is wanted
  return bindings[name](request);
}
