// The dialog for a picture on the tiles. The style sheet cuts it up.

import {
  dropPicture,
  keepPicture,
  keepWantsNumbers,
  keptPicture,
  wantsNumbers,
} from "../keeping/picture.ts";
import { byId, dim, onPress } from "../widgets/dom.ts";
import { type Message, NO_MESSAGE, say } from "../widgets/forms.ts";
import { sentence } from "../widgets/words.ts";

export function offerPictures(): void {
  const chooser = byId<HTMLInputElement>("picture-file");
  const numbers = byId<HTMLInputElement>("picture-numbers");
  onPress("picture", () => {
    say("picture-message", NO_MESSAGE);
    byId<HTMLDialogElement>("picture-dialog").showModal();
  });
  onPress("picture-choose", () => chooser.click());
  onPress("picture-remove", () => {
    dropPicture();
    say("picture-message", NO_MESSAGE);
    void drawPicture();
  });
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    // The same file can then be chosen again.
    chooser.value = "";
    if (!file) return;
    say("picture-message", { text: "Reading the picture…", tone: "plain" });
    say("picture-message", await putOnTiles(file));
  });
  numbers.addEventListener("change", () => {
    keepWantsNumbers(numbers.checked);
    drawNumbers();
  });
  drawNumbers();
  void drawPicture();
}

async function putOnTiles(file: File): Promise<Message> {
  try {
    const isKept = await keepPicture(file);
    await drawPicture();
    if (isKept) return { text: "The picture is on the tiles.", tone: "good" };
    const text =
      "The picture is on the tiles until you reload. The browser has no room to keep it.";
    return { text, tone: "plain" };
  } catch (error) {
    return { text: sentence(error), tone: "bad" };
  }
}

function drawNumbers(): void {
  byId<HTMLInputElement>("picture-numbers").checked = wantsNumbers();
  document.body.classList.toggle("numberless", !wantsNumbers());
}

async function drawPicture(): Promise<void> {
  const image = await keptPicture();
  const { classList, style } = document.body;
  classList.toggle("pictured", image !== undefined);
  dim("picture-remove", image === undefined);
  if (!image) return;
  style.setProperty("--picture", `url("${image.src}")`);
  style.setProperty("--picture-shape", `${image.width / image.height}`);
}
