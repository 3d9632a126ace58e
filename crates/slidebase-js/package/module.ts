// The WebAssembly is part of the script, so it loads at once and no bundler needs setting up.

import bytes from "../generated/wasm.bin";

let module: WebAssembly.Module | undefined;

export function compiled(): WebAssembly.Module {
  module ??= new WebAssembly.Module(bytes);
  return module;
}
