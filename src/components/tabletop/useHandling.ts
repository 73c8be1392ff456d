/** What a finger, a mouse or a keyboard can do with a card besides tapping it: lift it to read, and drag it. */
import type { ButtonHTMLAttributes } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { noteDrop, placeNamed } from '../shell/director/places.ts';
import { lift, looseCard } from './loose.ts';
import type { Face } from './pictures.ts';

export interface Handling {
  face: Face;
  onTap(): void;
  /** After a long press or a right click, for what a tap does not offer. */
  onHold?(): void;
  /** What dropping it on each place does. */
  drops?: Readonly<Record<string, () => void>>;
  /** It is only dragged: it has nothing to read, and so is never lifted. */
  isToken?: boolean;
}

const HOLD_MS = 400;
const HOVER_MS = 450;
/** Less than this is a tap that slid. */
const DRAG_PX = 14;

interface Grip {
  timer?: number;
  loose?: HTMLElement;
  start?: { readonly x: number; readonly y: number };
  targets?: [element: Element, drop: () => void][];
  /** It was held or dragged, so letting go is no tap. */
  isSpent?: boolean;
}

export function useHandling({
  face,
  onTap,
  onHold,
  drops = {},
  isToken,
}: Handling): ButtonHTMLAttributes<HTMLButtonElement> {
  const grip = useRef<Grip>({}).current;
  const canDrag = Object.keys(drops).length > 0;

  function letGo(): void {
    clearTimeout(grip.timer);
    grip.loose?.remove();
    for (const [element] of grip.targets ?? []) element.removeAttribute('data-drop');
    Object.assign(grip, { loose: undefined, start: undefined, targets: undefined });
  }
  function liftAfter(wait: number, card: HTMLElement, isPressed = false): void {
    letGo();
    if (isToken) return;
    grip.timer = window.setTimeout(() => {
      grip.loose = lift(face, card.getBoundingClientRect());
      grip.isSpent = isPressed;
    }, wait);
  }
  function beginDrag(card: HTMLElement): void {
    const { start } = grip;
    letGo();
    const targets = Object.entries(drops).flatMap(([place, drop]): NonNullable<Grip['targets']> => {
      const element = placeNamed(place);
      return element ? [[element, drop]] : [];
    });
    Object.assign(grip, { start, targets, isSpent: true, loose: looseCard(face, card.getBoundingClientRect()) });
  }
  function targetAt({ clientX: x, clientY: y }: PointerEvent): [Element, () => void] | undefined {
    return grip.targets?.find(([element]) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return x >= left && x <= right && y >= top && y <= bottom;
    });
  }
  useEffect(() => letGo, []);

  return {
    // A card that slides under a resting mouse is not being pointed at, so this waits for the mouse to move.
    onPointerMove(event) {
      const { currentTarget, clientX, clientY, pointerType } = event;
      if (!grip.start) {
        const hasMoved = event.movementX !== 0 || event.movementY !== 0;
        if (pointerType === 'mouse' && hasMoved && !grip.loose) liftAfter(HOVER_MS, currentTarget);
        return;
      }
      const [across, down] = [clientX - grip.start.x, clientY - grip.start.y];
      const isDrag = Math.hypot(across, down) > DRAG_PX && canDrag;
      if (!grip.targets && isDrag) beginDrag(currentTarget);
      if (!grip.targets || !grip.loose) return;
      grip.loose.style.transform = `translate(${across}px, ${down}px)`;
      const over = targetAt(event)?.[0];
      for (const [element] of grip.targets) element.setAttribute('data-drop', element === over ? 'over' : '');
    },
    onPointerDown({ currentTarget, clientX, clientY, button, pointerId }) {
      if (button !== 0) return;
      if (canDrag) currentTarget.setPointerCapture(pointerId);
      liftAfter(HOLD_MS, currentTarget, true);
      Object.assign(grip, { isSpent: false, start: { x: clientX, y: clientY } });
    },
    onPointerUp(event) {
      if (event.button !== 0) return;
      const wasHeld = grip.start && grip.isSpent && !grip.targets;
      const drop = targetAt(event)?.[1];
      if (drop && grip.loose) noteDrop(event.currentTarget, grip.loose.getBoundingClientRect());
      letGo();
      (wasHeld ? onHold : drop)?.();
    },
    onPointerLeave: letGo,
    onPointerCancel: letGo,
    // Left to the browser, a quick drag is a fling, and the next tap only stops it.
    onTouchMove: (event) => grip.targets && event.cancelable && event.preventDefault(),
    onTouchEnd: (event) => grip.isSpent && event.preventDefault(),
    onContextMenu(event) {
      event.preventDefault();
      if (grip.start) return;
      if (onHold) onHold();
      else liftAfter(0, event.currentTarget);
    },
    onFocus: ({ currentTarget }) => currentTarget.matches(':focus-visible') && liftAfter(HOVER_MS, currentTarget),
    onBlur: () => grip.start || letGo(),
    onClick({ detail }) {
      letGo();
      if (!grip.isSpent || detail === 0) onTap();
    },
  };
}
