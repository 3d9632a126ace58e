// Calling the WebAssembly on this thread.

import { type Failure, toError } from "./errors.ts";
import { compiled } from "./module.ts";
import { type CallName, callNative } from "./native.ts";
import type { NativeRequest } from "./request.ts";

export function call<Answer>(name: CallName, request: NativeRequest): Answer {
  try {
    return callNative(compiled(), name, request) as Answer;
  } catch (failure) {
    throw toError(failure as Failure);
  }
}
