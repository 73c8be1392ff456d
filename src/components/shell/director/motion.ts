/** Effects as animations, of transform and opacity only. */
import dice from '../../tabletop/Die.module.css';
import { addLoose, CARD_SHAPE, looseCard } from '../../tabletop/loose.ts';
import type { Effect, Thrown } from './cues.ts';
import styles from './motion.module.css';
import { boxAt, placeNamed, wasDropped } from './places.ts';

/** Animates an element for some beats. One that is `loose` is removed afterwards. */
export type Animate = (element: Element, frames: Keyframe[], beats: number, isLoose?: boolean) => void;

const EASE = 'cubic-bezier(0.3, 0.1, 0.2, 1)';
const SHOWN_WIDTH = 130;
/** About the width of a floating letter, at its largest. */
const LETTER_PX = 20;
const STRIDE_BEATS = 1;

/** It ends on another value, as the browser runs an animation that changes nothing on its main thread. */
const HIDDEN: Keyframe[] = [{ opacity: 0, easing: 'step-end' }, { opacity: 1 }];

const IN_PLACE: Record<'shake' | 'pop' | 'tumble' | 'flip', Keyframe[]> = {
  shake: [0, -7, 6, -4, 2, 0].map((x) => ({ transform: `translateX(${x}px) rotate(${x}deg)` })),
  pop: [1, 1.25, 1].map((scale) => ({ transform: `scale(${scale})` })),
  tumble: [
    { transform: 'translate(-40px, -50px) rotate(-400deg) scale(1.4)', opacity: 0, easing: 'ease-in' },
    { transform: 'rotate(-70deg)', opacity: 1, offset: 0.55, easing: 'ease-out' },
    { transform: 'translateY(-9px) rotate(-25deg)', offset: 0.75, easing: 'ease-in' },
    { transform: 'none' },
  ],
  flip: [{ transform: 'scaleX(0) scaleY(1.1)', easing: 'ease-out' }, { transform: 'none' }],
};

function middleOf({ x, y, width, height }: DOMRect): { x: number; y: number } {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The largest upright card that a place holds. */
function cardIn(box: DOMRect, most = Number.POSITIVE_INFINITY): DOMRect {
  const width = Math.min(box.width, box.height * CARD_SHAPE, most);
  const { x, y } = middleOf(box);
  return new DOMRect(x - width / 2, y - width / CARD_SHAPE / 2, width, width / CARD_SHAPE);
}

/** What makes something that is laid out in one box look to be in another. */
function placed(laidOut: DOMRect, seen: DOMRect, turn = 0): string {
  const [from, to] = [middleOf(laidOut), middleOf(seen)];
  return `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${seen.width / laidOut.width}) rotate(${turn}deg)`;
}

export function strike(from: DOMRect, to: DOMRect, animate: Animate): void {
  const [start, end] = [middleOf(from), middleOf(to)];
  const bolt = Object.assign(document.createElement('i'), { className: styles.bolt });
  addLoose(bolt, { x: start.x - 28, y: start.y - 7, width: 56, height: 14 });
  const turn = `rotate(${Math.atan2(end.y - start.y, end.x - start.x)}rad)`;
  const flown = `translate(${end.x - start.x}px, ${end.y - start.y}px)`;
  animate(
    bolt,
    [
      { transform: `translate(0) ${turn} scaleX(0.4)`, easing: 'ease-in' },
      { transform: `${flown} ${turn} scaleX(1.4)` },
    ],
    0.8,
    true,
  );
}

export function hurl(cards: readonly Thrown[], to: DOMRect, animate: Animate): void {
  const starts = cards.map(({ face, from }) => ({ face, card: placeNamed(from), box: boxAt(from) }));
  starts.forEach(({ face, card, box }, index) => {
    if (!card || !box) return;
    const start = cardIn(box);
    const turn = 24 * (index - (cards.length - 1) / 2);
    const frames = [
      { transform: 'none', opacity: 1, easing: 'ease-in' },
      { transform: placed(start, cardIn(to, 0.6 * start.width), turn), opacity: 1, offset: 0.7 },
      { transform: placed(start, cardIn(to, 0.8 * start.width), 1.5 * turn), opacity: 0 },
    ];
    animate(looseCard(face, start), frames, 1.15, true);
    animate(card, HIDDEN, 1.15);
  });
}

/** Measures what an effect needs of the screen before its event, and returns what starts it afterwards. */
export function prepare(effect: Effect): (animate: Animate) => void {
  const before = effect.kind === 'fly' ? boxAt(effect.from) : undefined;
  const isCarried = effect.kind === 'walk' && wasDropped(effect.at);
  const stood =
    effect.kind === 'float' || effect.kind === 'fall' || effect.kind === 'walk' ? boxAt(effect.at) : undefined;
  const double = effect.kind === 'fall' && !effect.face ? doubleOf(placeNamed(effect.at)) : undefined;
  return (animate) => {
    const element = placeNamed(effect.kind === 'fly' ? effect.to : effect.at);
    const box = element?.getBoundingClientRect();
    switch (effect.kind) {
      case 'fly':
        if (before && element && box) fly(effect, before, element, box, animate);
        break;
      case 'float':
        float(effect, box ?? stood, animate);
        break;
      case 'fall':
        if (stood) {
          const fallen = { transform: 'translateY(45%) rotate(70deg) scale(0.7)', opacity: 0 };
          const reeling = { transform: 'rotate(-12deg) scale(1.1)', opacity: 1, offset: 0.25, easing: 'ease-in' };
          if (double) addLoose(double, stood);
          const falling = effect.face ? looseCard(effect.face, cardIn(stood)) : double;
          if (falling) animate(falling, [{ transform: 'none' }, reeling, fallen], 2, true);
        }
        break;
      case 'walk':
        if (element && stood && box) {
          const between = isCarried ? [] : effect.through.flatMap((place) => boxAt(place) ?? []);
          walk(element, [stood, ...between], box, animate);
        }
        break;
      case 'roll':
        if (box) roll(effect.pips, box, animate);
        break;
      default:
        if (element) animate(element, IN_PLACE[effect.kind], effect.kind === 'tumble' ? 2 : 1.2);
    }
  };
}

function fly(
  { face, isShown }: Effect & { kind: 'fly' },
  from: DOMRect,
  landing: Element,
  to: DOMRect,
  animate: Animate,
): void {
  const isCard = landing.hasAttribute('data-card');
  const [start, end] = [
    cardIn(from, isCard ? 1.6 * to.width : undefined),
    cardIn(to, isCard ? undefined : Math.max(from.width, 60)),
  ];
  const [one, other] = [middleOf(start), middleOf(end)];
  const width = Math.max(start.width, end.width, isShown ? SHOWN_WIDTH : 0) * (isShown ? 1.15 : 1);
  const across = Math.max(width / 2, Math.min((one.x + other.x) / 2, innerWidth - width / 2));
  const midway = cardIn(new DOMRect(across - width, (one.y + other.y) / 2 - width, 2 * width, 2 * width), width);
  const lean = Math.sign(other.x - one.x) * 6;
  const held = isShown ? [0.3, 0.72] : [];
  const beats = isShown ? 3 : 1.1;
  const frames = [
    { transform: placed(midway, start), easing: EASE },
    ...held.map((offset) => ({ transform: placed(midway, midway, lean * (offset - 0.5)), offset, easing: EASE })),
    { transform: placed(midway, end) },
  ];
  animate(looseCard(face, midway), frames, beats, true);
  // The card is already in its new place, and shows there as its double arrives.
  if (isCard) animate(landing, HIDDEN, beats);
}

function float({ text, tone }: Effect & { kind: 'float' }, box: DOMRect | undefined, animate: Animate): void {
  if (!box) return;
  const number = Object.assign(document.createElement('b'), {
    className: `${styles.float} ${styles[tone]}`,
    textContent: text,
  });
  const { x, y } = middleOf(box);
  // Long words over a place at the edge of the screen stay on it.
  const margin = (LETTER_PX * text.length) / 2;
  addLoose(number, {
    x: Math.max(margin, Math.min(x, innerWidth - margin)) - 120,
    y: Math.max(y, 56) - 24,
    width: 240,
    height: 48,
  });
  const frames = [
    { transform: 'scale(0.4)', opacity: 0 },
    { transform: 'translateY(-10px) scale(1.15)', opacity: 1, offset: 0.15 },
    { transform: 'translateY(-26px)', opacity: 1, offset: 0.7 },
    { transform: 'translateY(-40px)', opacity: 0 },
  ];
  animate(number, frames, 3.4, true);
}

/** A copy of a figure of a drawing, which can stand outside it. */
function doubleOf(figure: Element | undefined): HTMLElement | undefined {
  if (!(figure instanceof SVGGraphicsElement && figure.ownerSVGElement)) return undefined;
  const { x, y, width, height } = figure.getBBox();
  const drawing = document.createElementNS(figure.namespaceURI, 'svg');
  drawing.setAttribute('viewBox', `${x} ${y} ${width} ${height}`);
  drawing.append(figure.cloneNode(true));
  const double = Object.assign(document.createElement('div'), { className: styles.double });
  double.append(drawing);
  return double;
}

function roll(pips: number, beside: DOMRect, animate: Animate): void {
  const die = Object.assign(document.createElement('i'), { className: `${dice.die} ${styles.thrown}` });
  die.dataset.pips = `${pips}`;
  const size = Math.max(36, Math.min(56, 0.55 * beside.width));
  const x = beside.right + size < innerWidth ? beside.right - size / 4 : beside.left - (3 * size) / 4;
  addLoose(die, { x, y: beside.top, width: size, height: size });
  animate(die, IN_PLACE.tumble, 1.6);
  animate(die, [{ opacity: 0 }, { opacity: 1, offset: 0.1 }, { opacity: 1, offset: 0.85 }, { opacity: 0 }], 3.6, true);
}

function walk(figure: Element, stops: readonly DOMRect[], to: DOMRect, animate: Animate): void {
  const end = middleOf(to);
  // Inside a drawing, a pixel of transform is one of the drawing's own units.
  const scale = (figure.parentElement as Partial<SVGGraphicsElement>).getScreenCTM?.()?.a ?? 1;
  const standingAt = (x: number, y: number): string => `translate(${(x - end.x) / scale}px, ${(y - end.y) / scale}px)`;
  const strides = stops.map(middleOf).flatMap(({ x, y }, index, all) => {
    const next = all[index + 1] ?? end;
    return [
      { transform: `${standingAt(x, y)} scale(1)`, easing: 'ease-in' },
      { transform: `${standingAt((x + next.x) / 2, (y + next.y) / 2 - to.height / 5)} scale(1.2)`, easing: 'ease-out' },
    ];
  });
  animate(figure, [...strides, { transform: 'none' }], STRIDE_BEATS * stops.length);
}
