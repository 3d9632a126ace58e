// The WebAssembly is part of the script, so it loads at once and no bundler needs setting up.

import text from "../generated/wasm.txt";
import { decode } from "./ascii.ts";

let module: WebAssembly.Module | undefined;

export function compiled(): WebAssembly.Module {
  module ??= new WebAssembly.Module(decode(text));
  return module;
}
