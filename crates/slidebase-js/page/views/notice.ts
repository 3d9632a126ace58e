// The banner about a link that could not be opened.

import type { View } from "../session/scene.ts";
import type { Session } from "../session/session.ts";
import { onPress, reveal, write } from "../widgets/dom.ts";
import { sentence } from "../widgets/words.ts";

export function noticeView(session: Session): View {
  onPress("notice-close", () => session.dismissLink());

  return ({ linkError }) => {
    reveal("notice", linkError !== undefined);
    if (linkError === undefined) return;
    write("notice-text", `That link may be cut off, so ask for it again. ${sentence(linkError)}`);
  };
}
