// A press often changes what is under the finger. A double tap must not go on to press that.

const DOUBLE_TAP_MS = 600;
/** A finger comes down a little way from where it was, perhaps past the edge of the first button. */
const FINGER_DRIFT_PX = 12;

interface Press {
  control: Element;
  /** A button with another label is another button. */
  label: string | null;
  box: DOMRect;
  event: MouseEvent;
}

export function ignoreDoubleTaps(): void {
  let last: Press | undefined;
  const onClick = (event: MouseEvent): void => {
    const press = pressOf(event);
    if (!press) return;
    if (last && isUnmeant(press, last)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = press;
    }
  };
  document.addEventListener("click", onClick, { capture: true });
}

function pressOf(event: MouseEvent): Press | undefined {
  const isFromKeyboard = event.detail === 0;
  const target = event.target as Element;
  const control = target.closest("label") ?? target.closest("button, summary");
  if (isFromKeyboard || !control) return undefined;
  return { control, label: control.textContent, box: control.getBoundingClientRect(), event };
}

function isUnmeant(press: Press, last: Press): boolean {
  const isSoon = press.event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MS;
  const isSameButton = press.control === last.control && press.label === last.label;
  // On the board, tiles move under the finger all the time, and quick taps there are intended.
  const areBothTiles =
    press.control.matches("#board .tile") && last.control.matches("#board .tile");
  return isSoon && !isSameButton && !areBothTiles && isInSamePlace(press.event, last);
}

function isInSamePlace({ x, y }: MouseEvent, { box, event }: Press): boolean {
  const isInBox = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  return isInBox || Math.hypot(x - event.x, y - event.y) <= FINGER_DRIFT_PX;
}
