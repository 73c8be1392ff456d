import { Expand, ZoomIn } from 'lucide-preact';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { countBy, maxBy } from '../../../../rules/core/lists.ts';
import styles from './Panning.module.css';

interface Props {
  /** What scrolls. */
  room: RefObject<HTMLElement>;
  isWhole: boolean;
  /** The hex to keep in the middle. */
  subject?: number;
  onToggle(): void;
}

const SIDES = ['left', 'top', 'right', 'bottom'] as const;
const CORNERS = ['bottom right', 'bottom left', 'top right', 'top left'];
const BUTTON_PX = 52;

/** The sides on which some of the board is out of sight. */
function hiddenSides(box: HTMLElement): string {
  const beyond = {
    left: box.scrollLeft,
    top: box.scrollTop,
    right: box.scrollWidth - box.clientWidth - box.scrollLeft,
    bottom: box.scrollHeight - box.clientHeight - box.scrollTop,
  };
  return SIDES.filter((side) => beyond[side] > 4).join(' ');
}

/** Brings a hex, or else the whole drawing, to the middle. */
function centre(box: HTMLElement, hex: number | undefined, mayStay = false): void {
  const subject = box.querySelectorAll('[role]')[hex ?? -1] ?? (box.firstElementChild as Element);
  const [aim, seen] = [subject.getBoundingClientRect(), box.getBoundingClientRect()];
  const [x, y] = [aim.x - seen.x + (aim.width - seen.width) / 2, aim.y - seen.y + (aim.height - seen.height) / 2];
  const hasRoom = 2 * Math.abs(x) < seen.width - 3 * aim.width && 2 * Math.abs(y) < seen.height - 3 * aim.height;
  if (!mayStay || (hex !== undefined && !hasRoom)) box.scrollBy(x, y);
}

/** The corner where a button hides fewest hexes. */
function clearestCorner(box: HTMLElement): string {
  const seen = box.getBoundingClientRect();
  const hexes = [...box.querySelectorAll('[role]')].map((hex) => hex.getBoundingClientRect());
  const isUnder = (corner: string, hex: DOMRect): boolean =>
    SIDES.every((side) => !corner.includes(side) || Math.abs(seen[side] - hex[side]) < BUTTON_PX);
  return maxBy(CORNERS, (corner) => -countBy(hexes, (hex) => isUnder(corner, hex)));
}

/** For a board that is larger than its room: an arrow wherever it goes on, and the way to see it whole. */
export default function Panning({ room, isWhole, subject, onToggle }: Props): JSX.Element {
  const [sides, setSides] = useState('');
  const [corner, setCorner] = useState(CORNERS[0]);
  useLayoutEffect(() => centre(room.current as HTMLElement, subject), [isWhole]);
  useLayoutEffect(() => centre(room.current as HTMLElement, subject, true), [subject]);
  useLayoutEffect(() => {
    const box = room.current as HTMLElement;
    const look = (): void => setSides(hiddenSides(box));
    look();
    if (isWhole) setCorner(clearestCorner(box));
    box.addEventListener('scroll', look);
    return () => box.removeEventListener('scroll', look);
  });

  return (
    <div class={styles.panning}>
      {sides.split(' ').map((side) => side && <i key={side} data-more={side} />)}
      <button type="button" class="button undo" data-corner={corner} onClick={onToggle}>
        {isWhole ? <ZoomIn size={20} /> : <Expand size={20} />}
        <small>{isWhole ? 'Closer' : 'Whole'}</small>
      </button>
    </div>
  );
}
