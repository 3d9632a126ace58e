// The one question that the page is asking the solver.

import { type BackgroundOptions, type Progress, UnfinishedError } from "slidebase";

export type Finding<Answer> =
  | { status: "known"; answer: Answer }
  | { status: "searching"; progress?: Progress }
  | { status: "stopped"; reason: string };

type Ask<Answer> = (options: BackgroundOptions) => Answer | Promise<Answer>;

/** Answers are filed under their question's key, so a late one cannot pass for another board's. */
export class Inquiry<Answer> {
  readonly #onChange: () => void;
  readonly #findings = new Map<string, Finding<Answer>>();
  #open: { key: string; controller: AbortController } | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** What is known so far. If nothing is, it asks, and drops any earlier question. */
  about(key: string, ask: Ask<Answer>): Finding<Answer> {
    if (this.#open?.key !== key) this.drop();
    if (!this.#findings.has(key)) this.#start(key, ask);
    return this.#findings.get(key) ?? { status: "searching" };
  }

  learn(key: string, answer: Answer): void {
    this.#findings.set(key, { status: "known", answer });
  }

  /** Stops the search until `retry`. */
  cancel(): void {
    const key = this.#open?.key;
    this.drop();
    if (key) this.#findings.set(key, { status: "stopped", reason: "You cancelled the search." });
  }

  retry(): void {
    for (const [key, { status }] of this.#findings) {
      if (status === "stopped") this.#findings.delete(key);
    }
  }

  /** Stops the search, which starts afresh if its question comes up again. */
  drop(): void {
    if (this.#open) this.#findings.delete(this.#open.key);
    this.#open?.controller.abort();
    this.#open = undefined;
  }

  #start(key: string, ask: Ask<Answer>): void {
    const controller = new AbortController();
    const file = (finding: Finding<Answer>): void => {
      if (controller.signal.aborted) return;
      if (finding.status !== "searching") this.#open = undefined;
      this.#findings.set(key, finding);
      this.#onChange();
    };
    const onProgress = (progress: Progress): void => file({ status: "searching", progress });
    const outcome = ask({ signal: controller.signal, onProgress });
    if (outcome instanceof Promise) {
      this.#open = { key, controller };
      this.#findings.set(key, { status: "searching" });
      outcome.then(
        (answer) => file({ status: "known", answer }),
        (error) => file({ status: "stopped", reason: reasonFor(error) }),
      );
    } else {
      this.learn(key, outcome);
    }
  }
}

function reasonFor(error: unknown): string {
  return error instanceof UnfinishedError
    ? `This position is too hard to solve here. It needs at least ${error.lowerBound} moves.`
    : `The search failed: ${error}`;
}
