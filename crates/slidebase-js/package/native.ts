// Calling the WebAssembly, on whichever thread this is.

import * as bindings from "../generated/slidebase.js";
import type { Request } from "./request.ts";

export type Name = Exclude<keyof typeof bindings, "default" | "initSync">;

/** Throws a `Failure`. */
export function callNative(module: WebAssembly.Module, name: Name, request: Request): unknown {
  bindings.initSync({ module });
  // biome-ignore lint/performance/noDynamicNamespaceImportAccess: every export is wanted
  return bindings[name](request);
}
