// Calls that take turns on one worker.

import { toError } from "./errors.ts";
import type { Reply } from "./messages.ts";
import { refuseMisspellings } from "./misspelling.ts";
import { compiled } from "./module.ts";
import type { CallName } from "./native.ts";
import type { NativeRequest } from "./request.ts";
import { startThread, type Thread } from "./thread.ts";
import type { BackgroundOptions } from "./types.ts";

// The worker may go on with a cancelled search until that is this old. To stop it, the worker has
// to end, which throws away its tables. Most searches are over sooner than those are rebuilt.
const GRACE_MS = 1000;

interface Job extends BackgroundOptions {
  name: CallName;
  request: NativeRequest;
  resolve(answer: unknown): void;
  reject(reason: unknown): void;
}

export class Queue {
  #thread: Thread | undefined;
  #waiting: Job[] = [];
  #running: Job | undefined;
  #startedAt = 0;
  #deadline: ReturnType<typeof setTimeout> | undefined;

  add<Answer>(name: CallName, request: NativeRequest, options: BackgroundOptions): Promise<Answer> {
    refuseMisspellings(options, ["signal", "onProgress"]);
    const { signal, onProgress } = options;
    signal?.throwIfAborted();
    let cancel: () => void;
    const answer = new Promise<Answer>((resolve, reject) => {
      const job: Job = { name, request, signal, onProgress, resolve, reject };
      cancel = () => this.#cancel(job);
      signal?.addEventListener("abort", cancel);
      this.#waiting.push(job);
      if (!this.#running) this.#startNext();
    });
    return answer.finally(() => signal?.removeEventListener("abort", cancel));
  }

  close(): void {
    const reason = new DOMException("the solver was closed", "AbortError");
    for (const job of this.#waiting.splice(0)) job.reject(reason);
    this.#abandon(reason);
  }

  #startNext(): void {
    clearTimeout(this.#deadline);
    this.#running = this.#waiting.shift();
    if (!this.#running) {
      this.#thread?.unref();
      return;
    }
    const { name, request } = this.#running;
    this.#startedAt = performance.now();
    try {
      this.#thread ??= startThread(
        (reply) => this.#receive(reply),
        (error) => this.#abandon(error),
      );
      this.#thread.send({ module: compiled(), name, request });
    } catch (error) {
      this.#abandon(error);
    }
  }

  #receive(reply: Reply): void {
    const job = this.#running;
    if ("progress" in reply) {
      if (!job?.signal?.aborted) job?.onProgress?.(reply.progress);
      return;
    }
    if ("failure" in reply) job?.reject(toError(reply.failure));
    else job?.resolve(reply.answer);
    this.#startNext();
  }

  #cancel(job: Job): void {
    job.reject(job.signal?.reason);
    this.#waiting = this.#waiting.filter((other) => other !== job);
    if (job !== this.#running) return;
    const graceLeft = Math.max(0, this.#startedAt + GRACE_MS - performance.now());
    this.#deadline = setTimeout(() => this.#abandon(job.signal?.reason), graceLeft);
  }

  /** Ends the worker with the job that it is on. The next job gets a new one. */
  #abandon(reason: unknown): void {
    this.#running?.reject(reason);
    this.#thread?.terminate();
    this.#thread = undefined;
    this.#startNext();
  }
}
