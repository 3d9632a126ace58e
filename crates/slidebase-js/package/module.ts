// The WebAssembly is part of the script, so it loads at once and no bundler needs setting up.

import text from "../generated/wasm.txt";

let module: WebAssembly.Module | undefined;

export function compiled(): WebAssembly.Module {
  module ??= new WebAssembly.Module(bytesOf(text));
  return module;
}

/** The first 256 characters stand for the bytes 0 to 255 in the rest. */
function bytesOf(characters: string): Uint8Array<ArrayBuffer> {
  const [values, bytes] = [new Uint8Array(512), new Uint8Array(characters.length - 256)];
  for (let byte = 0; byte < 256; byte++) values[characters.charCodeAt(byte)] = byte;
  for (let at = 0; at < bytes.length; at++)
    bytes[at] = values[characters.charCodeAt(256 + at)] ?? 0;
  return bytes;
}
