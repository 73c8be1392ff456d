import type { ButtonHTMLAttributes } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

const HOLD_MS = 450;

/** Handlers that tell a long press from a tap. */
export function usePress(onTap: () => void, onHold = onTap): ButtonHTMLAttributes<HTMLButtonElement> {
  const press = useRef({ timer: 0, isHeld: false }).current;
  const cancel = (): void => clearTimeout(press.timer);
  function hold(): void {
    cancel();
    if (!press.isHeld) onHold();
    press.isHeld = true;
  }
  useEffect(() => cancel, []);
  return {
    onPointerDown() {
      press.isHeld = false;
      press.timer = window.setTimeout(hold, HOLD_MS);
    },
    onPointerUp: cancel,
    onPointerLeave: cancel,
    onPointerCancel: cancel,
    // Lifting the finger must not press whatever the hold has opened under it.
    onTouchEnd: (event) => press.isHeld && event.preventDefault(),
    onKeyDown() {
      press.isHeld = false;
    },
    onContextMenu(event) {
      event.preventDefault();
      hold();
    },
    onClick: () => press.isHeld || onTap(),
  };
}
