/** Effects as animations, of transform and opacity only. */
import { addLoose, CARD_SHAPE, looseCard } from '../../tabletop/loose.ts';
import type { Effect } from './cues.ts';
import styles from './motion.module.css';
import { boxAt, placeNamed } from './places.ts';

/** Animates an element for some beats. One that is `loose` is removed afterwards. */
export type Animate = (element: Element, frames: Keyframe[], beats: number, isLoose?: boolean) => void;

const EASE = 'cubic-bezier(0.3, 0.1, 0.2, 1)';
const SHOWN_WIDTH = 130;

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

/** Measures what an effect needs of the screen before its event, and returns what starts it afterwards. */
export function prepare(effect: Effect): (animate: Animate) => void {
  const before = effect.kind === 'fly' ? boxAt(effect.from) : undefined;
  const stood = effect.kind === 'float' || effect.kind === 'fall' ? boxAt(effect.at) : undefined;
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
          animate(looseCard(effect.face, cardIn(stood)), [{ transform: 'none' }, reeling, fallen], 2, true);
        }
        break;
      case 'walk':
        if (element) walk(element, effect.through, animate);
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
  if (isCard) animate(landing, [{ opacity: 0 }, { opacity: 0 }], beats);
}

function float({ text, tone }: Effect & { kind: 'float' }, box: DOMRect | undefined, animate: Animate): void {
  if (!box) return;
  const number = Object.assign(document.createElement('b'), {
    className: `${styles.float} ${styles[tone]}`,
    textContent: text,
  });
  const { x, y } = middleOf(box);
  addLoose(number, { x: x - 120, y: Math.max(y, 56) - 24, width: 240, height: 48 });
  const frames = [
    { transform: 'scale(0.4)', opacity: 0 },
    { transform: 'translateY(-10px) scale(1.15)', opacity: 1, offset: 0.15 },
    { transform: 'translateY(-26px)', opacity: 1, offset: 0.7 },
    { transform: 'translateY(-40px)', opacity: 0 },
  ];
  animate(number, frames, 3.4, true);
}

function walk(figure: Element, through: readonly string[], animate: Animate): void {
  const stops = through.flatMap((place) => {
    const box = boxAt(place);
    return box ? middleOf(box) : [];
  });
  const end = stops.at(-1);
  if (!end || stops.length < 2) return;
  // Inside a drawing, a pixel of transform is one of the drawing's own units.
  const scale = (figure.parentElement as Partial<SVGGraphicsElement>).getScreenCTM?.()?.a ?? 1;
  const frames = stops.map(({ x, y }) => ({
    translate: `${(x - end.x) / scale}px ${(y - end.y) / scale}px`,
    easing: EASE,
  }));
  animate(figure, frames, 0.8 * (stops.length - 1));
}
