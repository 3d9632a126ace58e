// The player's photo for the tiles. It is shrunk and kept in the browser, and is sent nowhere.

import { browserStore } from "./storage.ts";

const MOST_MEGABYTES = 30;
/** A small file can hold a picture so large that drawing it would use up a phone's memory. */
const MOST_MEGAPIXELS = 120;
/** This is sharp on a phone, and takes a small part of the 5 MB that a browser will store. */
const KEPT_SIDE_PX = 1280;

/** The kept picture, if there is a sound one. */
export async function keptPicture(): Promise<HTMLImageElement | undefined> {
  const data = browserStore.read("picture");
  if (!data?.startsWith("data:")) return undefined;
  try {
    // A blob has a short address. The data's own would be parsed again for each tile at each move.
    const response = await fetch(data);
    return await loadImage(URL.createObjectURL(await response.blob()));
  } catch {
    return undefined;
  }
}

/** Says whether the picture will survive a reload. Throws an `Error` if the file cannot be used. */
export async function keepPicture(file: File): Promise<boolean> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Error(`that file is too large; choose one of up to ${MOST_MEGABYTES} MB`);
  }
  const address = URL.createObjectURL(file);
  try {
    return browserStore.write("picture", shrunk(await loadImage(address)));
  } finally {
    URL.revokeObjectURL(address);
  }
}

export function dropPicture(): void {
  browserStore.write("picture", "");
}

export function wantsNumbers(): boolean {
  return browserStore.read("numbers") !== "off";
}

export function keepWantsNumbers(isWanted: boolean): void {
  browserStore.write("numbers", isWanted ? "on" : "off");
}

/** The browser turns the picture upright, and reads any format that it can show. */
function loadImage(address: string): Promise<HTMLImageElement> {
  const message = "that file is no picture that this browser can read; choose a JPEG or a PNG";
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error(message));
    image.src = address;
  });
}

function shrunk(image: HTMLImageElement): string {
  const { width, height } = image;
  if (width * height > MOST_MEGAPIXELS * 1e6) {
    throw new Error(`that picture is too large; choose one of up to ${MOST_MEGAPIXELS} megapixels`);
  }
  if (width * height === 0) throw new Error("that picture has no size; choose a JPEG or a PNG");

  const scale = KEPT_SIDE_PX / Math.max(width, height);
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  // A JPEG would turn whatever is transparent black.
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", 0.85);
}
