// The dialog that deals a new game.

import { apply, DistanceError, type Metric } from "slidebase";
import { cellsOf, sizeOf } from "../state/grid.ts";
import { distanceFor, type Level, type OfferedSize, SIZES } from "../state/levels.ts";
import type { Session } from "../state/session.ts";
import { byId, moves, sentence, write } from "./dom.ts";
import { field, fitMetric, nameOf, offerSizes } from "./forms.ts";

export function newGameDialog(session: Session): () => void {
  const [dialog, form] = [byId<HTMLDialogElement>("new-dialog"), byId<HTMLFormElement>("new-form")];
  const value = (name: string): string => field(form, name).value;
  const size = (): OfferedSize => value("size") as OfferedSize;
  const rules = () => ({
    goal: apply(null, "", { goal: value("goal"), size: size() }),
    metric: value("metric") as Metric,
  });
  let dealing: AbortController | undefined;

  const update = (): void => {
    dealing?.abort();
    write("new-message", "");
    fitMetric(form, cellsOf(rules().goal));
    if (value("level") === "exact") return;
    field(form, "distance").value =
      `${distanceFor(size(), value("level") as Level, rules().metric)}`;
  };

  const deal = async (): Promise<void> => {
    dealing?.abort();
    dealing = new AbortController();
    const { signal } = dealing;
    write("new-message", "Shuffling…");
    try {
      await session.deal(rules(), field(form, "distance").valueAsNumber, signal);
      dialog.close();
      byId("board").focus();
    } catch (error) {
      if (signal.aborted) return;
      const farthest = error instanceof DistanceError && moves(error.farthest);
      write("new-message", farthest ? `This size goes up to ${farthest}.` : sentence(error));
    }
  };

  offerSizes(byId("new-sizes"), SIZES);
  form.addEventListener("input", ({ target }) => {
    if (target === field(form, "distance")) field(form, "level").value = "exact";
    update();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void deal();
  });
  dialog.addEventListener("close", () => dealing?.abort());

  return () => {
    const { goal, metric } = session.game;
    field(form, "size").value = SIZES.find((it) => it === sizeOf(goal).join("x")) ?? "3x3";
    field(form, "goal").value = nameOf(goal) ?? "ordered";
    field(form, "metric").value = metric;
    update();
    dialog.showModal();
  };
}
