// Giving out links, and opening them.

import type { Game } from "../state/game.ts";
import { fromLink, linkTo } from "../state/keeping.ts";
import { byId, copy, onPress, reveal, sentence, write } from "./dom.ts";

export function offerLinks(currentGame: () => Game): void {
  const link = byId<HTMLInputElement>("link");
  onPress("notice-close", () => reveal("notice", false));
  onPress("share", async () => {
    link.value = new URL(linkTo(currentGame()), location.href).href;
    byId<HTMLDialogElement>("share-dialog").showModal();
    write("share-message", await copy(link));
  });
}

/** The game in the address, if it has a sound one. A broken link gets a message. */
export function takeLink(): Game | undefined {
  const { hash, pathname, search } = location;
  if (!hash) return undefined;
  // A reload should then find the game as it was left, and not the link's start again.
  history.replaceState(null, "", pathname + search);
  try {
    reveal("notice", false);
    return fromLink(hash);
  } catch (error) {
    reveal("notice", true);
    write("notice-text", `That link is broken. ${sentence(error)} Ask for it again, or play on.`);
    return undefined;
  }
}
