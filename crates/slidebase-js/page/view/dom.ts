// Text only ever enters the page as `textContent`, so it stays text.

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as Kind;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  text = "",
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** Writes only what has changed, so that a screen reader does not repeat itself. */
export function write(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function dim(id: string, isDim: boolean): void {
  byId(id).ariaDisabled = String(isDim);
}

export function onPress(id: string, act: () => void): void {
  byId(id).addEventListener("click", () => byId(id).ariaDisabled === "true" || act());
}

/** Shows or hides an element. If it takes the focus with it, the board gets that. */
export function reveal(id: string, isShown: boolean): void {
  if (!isShown && byId(id).contains(document.activeElement)) byId("board").focus();
  byId(id).hidden = !isShown;
}

export function moves(count: number): string {
  return `${count} ${count === 1 ? "move" : "moves"}`;
}

export function sentence(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** Copies a field's text. Where the browser refuses, it is left selected. */
export async function copy(field: HTMLInputElement | HTMLTextAreaElement): Promise<string> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return "Copied.";
  } catch {
    return "It is selected, ready to copy.";
  }
}
