// The whole script of a worker.

import type { Failure } from "./errors.ts";
import { nodeThreads, type Reply, type WorkerCall } from "./messages.ts";
import { callNative } from "./native.ts";
import { listen } from "./progress.ts";

const PROGRESS_EVERY_MS = 100;

const port = (nodeThreads?.parentPort ?? globalThis) as unknown as MessagePort;
const send = (reply: Reply): void => port.postMessage(reply);
let reportedAt = 0;

listen((progress) => {
  if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
  reportedAt = performance.now();
  send({ progress });
});

port.onmessage = ({ data }: MessageEvent<WorkerCall>): void => {
  try {
    send({ answer: callNative(data.module, data.name, data.request) });
  } catch (failure) {
    send({ failure: failure as Failure });
  }
};
