import { type Signal, useSignal } from '@preact/signals';
import type { JSX, SVGAttributes } from 'preact';
import { useRef } from 'preact/hooks';
import { type Layout, nearest, type Point, translate } from './geometry.ts';

/** A figure that can be picked up. */
export interface Grip extends Point {
  readonly picture: JSX.Element;
  drop(hex: number): void;
}

type Carried = Signal<(Point & { readonly grip: Grip }) | undefined>;

/** A press that moves less than this is a tap. */
const SLOP_PX = 16;

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const toDrawing = (currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toDrawing);
  return { x, y };
}

/** Handlers for a drawing whose figures can be dragged, and the figure in the hand. Let go off the board, it goes back. */
export function useDragging(layout: Layout, grips: readonly Grip[]): [SVGAttributes<SVGSVGElement>, JSX.Element] {
  const press = useRef<Point & { readonly grip?: Grip }>();
  const carried: Carried = useSignal(undefined);
  function letGo(): void {
    press.current = undefined;
    carried.value = undefined;
  }
  const handlers: SVGAttributes<SVGSVGElement> = {
    onPointerDown(event) {
      letGo();
      press.current = { x: event.clientX, y: event.clientY, grip: grips[nearest(grips, pointOf(event))] };
    },
    onPointerMove(event) {
      const { x = 0, y = 0, grip } = press.current ?? {};
      if (!grip || !event.buttons) return;
      if (!carried.peek() && Math.hypot(event.clientX - x, event.clientY - y) < SLOP_PX) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      carried.value = { ...pointOf(event), grip };
    },
    onPointerUp(event) {
      const hex = nearest(layout.centres, pointOf(event));
      if (hex >= 0) carried.peek()?.grip.drop(hex);
      letGo();
    },
    onPointerCancel: letGo,
  };
  return [handlers, <InHand key="in hand" carried={carried} />];
}

function InHand({ carried: { value } }: { carried: Carried }): JSX.Element | null {
  return value ? <g transform={translate(value)}>{value.grip.picture}</g> : null;
}
