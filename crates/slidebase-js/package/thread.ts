// Starting a worker, in a browser or in Node.

import script from "../generated/worker.txt";
import { nodeThreads, type Order, type Reply } from "./messages.ts";

export interface Thread {
  send(order: Order): void;
  /** Lets a Node program end while the thread has nothing to do. */
  rest(): void;
  end(): void;
}

export function startThread(hear: (reply: Reply) => void, fail: (error: Error) => void): Thread {
  if (nodeThreads) {
    const worker = new nodeThreads.Worker(script, { eval: true, execArgv: [] });
    worker.on("message", hear).on("error", fail);
    return {
      send(order) {
        worker.ref();
        worker.postMessage(order);
      },
      rest: () => worker.unref(),
      end: () => worker.off("message", hear).terminate(),
    };
  }
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(url);
  worker.onmessage = (event) => hear(event.data);
  worker.onerror = (event) => fail(new Error(event.message || "the page may not start a worker"));
  return {
    send: (order) => worker.postMessage(order),
    rest() {},
    end() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}
