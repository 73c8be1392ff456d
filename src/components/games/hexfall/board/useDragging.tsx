import { type Signal, useSignal } from '@preact/signals';
import type { JSX, SVGAttributes } from 'preact';
import { useRef } from 'preact/hooks';
import { noteDrop, placeNamed } from '../../../shell/director/places.ts';
import { type Layout, nearest, type Point, translate } from './geometry.ts';

/** A figure that can be picked up. */
export interface Grip extends Point {
  readonly place: string;
  readonly picture: JSX.Element;
  lift(): void;
  drop(hex: number): void;
}

export interface Dragging {
  readonly handlers: SVGAttributes<SVGSVGElement>;
  readonly inHand: JSX.Element;
  readonly isCarrying: Signal<boolean>;
}

type Carried = Signal<(Point & { readonly grip: Grip }) | undefined>;

/** A press that moves less than this is a tap. */
const SLOP_PX = 16;

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const toDrawing = (currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toDrawing);
  return { x, y };
}

/**
 * For a drawing whose figures can be dragged. Let go off the board, a figure goes back.
 *
 * @param onOver Is told which hex a mouse or a carried figure is over, or -1, and the place of that figure.
 */
export function useDragging(
  layout: Layout,
  grips: readonly Grip[],
  onOver?: (hex: number, carried?: string) => void,
): Dragging {
  const press = useRef<Point & { readonly grip?: Grip }>();
  const carried: Carried = useSignal(undefined);
  const isCarrying = useSignal(false);
  function letGo(): void {
    if (isCarrying.peek()) onOver?.(-1);
    press.current = undefined;
    carried.value = undefined;
    isCarrying.value = false;
  }
  const handlers: SVGAttributes<SVGSVGElement> = {
    onPointerDown(event) {
      letGo();
      press.current = { x: event.clientX, y: event.clientY, grip: grips[nearest(grips, pointOf(event))] };
    },
    onPointerMove(event) {
      const { x = 0, y = 0, grip } = press.current ?? {};
      const point = pointOf(event);
      const hasLeft = isCarrying.peek() || Math.hypot(event.clientX - x, event.clientY - y) >= SLOP_PX;
      if (grip && event.buttons && hasLeft) {
        event.currentTarget.setPointerCapture(event.pointerId);
        if (!isCarrying.peek()) grip.lift();
        isCarrying.value = true;
        carried.value = { ...point, grip };
      }
      if (isCarrying.peek() || event.pointerType === 'mouse')
        onOver?.(nearest(layout.centres, point), carried.peek()?.grip.place);
    },
    onPointerUp(event) {
      const hex = nearest(layout.centres, pointOf(event));
      // Lifting it may have moved the game on, and so made a new grip.
      const grip = grips.find(({ place }) => place === carried.peek()?.grip.place);
      const figure = grip && placeNamed(grip.place);
      if (figure && hex >= 0) {
        noteDrop(figure, new DOMRect(event.clientX, event.clientY));
        grip.drop(hex);
      }
      letGo();
    },
    // Left to the browser, a quick drag is a fling, and the next tap only stops it.
    onTouchMove: (event) => press.current?.grip && event.cancelable && event.preventDefault(),
    onPointerLeave: ({ pointerType }) => pointerType === 'mouse' && onOver?.(-1),
    onPointerCancel: letGo,
  };
  return { handlers, inHand: <InHand carried={carried} />, isCarrying };
}

function InHand({ carried: { value } }: { carried: Carried }): JSX.Element | null {
  return value ? <g transform={`${translate(value)} scale(1.4)`}>{value.grip.picture}</g> : null;
}
