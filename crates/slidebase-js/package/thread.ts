// Starting a worker, in a browser or in Node.

import script from "../generated/worker.txt";
import { nodeThreads, type Reply, type WorkerCall } from "./messages.ts";

export interface Thread {
  send(call: WorkerCall): void;
  /** Lets a Node program end while the thread has nothing to do. */
  unref(): void;
  terminate(): void;
}

export function startThread(
  onReply: (reply: Reply) => void,
  onError: (error: Error) => void,
): Thread {
  if (nodeThreads) {
    const worker = new nodeThreads.Worker(script, { eval: true, execArgv: [] });
    worker.on("message", onReply).on("error", onError);
    return {
      send(call) {
        worker.ref();
        worker.postMessage(call);
      },
      unref: () => worker.unref(),
      terminate: () => worker.off("message", onReply).terminate(),
    };
  }
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(url);
  worker.onmessage = (event) => onReply(event.data);
  worker.onerror = (event) =>
    onError(new Error(event.message || "the page may not start a worker"));
  return {
    send: (call) => worker.postMessage(call),
    unref() {},
    terminate() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}
