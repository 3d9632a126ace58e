// A search's progress, and the button that ends it.

import type { Progress } from "slidebase";
import type { Scene, Session } from "../state/session.ts";
import { byId, onPress, reveal, write } from "./dom.ts";

const counted = new Intl.NumberFormat("en", { notation: "compact", compactDisplay: "long" });

export function searchView(session: Session): (scene: Scene) => void {
  let isSearching = false;
  onPress("search-button", () => (isSearching ? session.cancelSearch() : session.searchAgain()));

  return ({ way, grade }) => {
    const finding = way ?? grade;
    isSearching = finding?.status === "searching";
    reveal("search", finding?.status !== "known");
    byId("search").classList.toggle("busy", isSearching);
    write("search-button", isSearching ? "Cancel" : "Search again");
    if (finding?.status === "stopped") write("search-text", finding.reason);
    if (finding?.status === "searching") {
      write("search-text", way ? searching(finding.progress) : "Reviewing your moves…");
    }
  };
}

function searching(progress: Progress | undefined): string {
  if (!progress) return "Searching…";
  return `Searching: at least ${progress.bound} moves, ${counted.format(progress.nodes)} boards tried`;
}
