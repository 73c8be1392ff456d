import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { at } from '../../../../rules/core/lists.ts';
import type { Hex } from '../../../../rules/hexfall/board/board.ts';
import { memo } from '../../../ui/memo.tsx';
import { useBeforePaint } from '../../../ui/useBeforePaint.ts';
import styles from './Board.module.css';
import { fit, hexTowards, type Layout, nearest, type Point, translate } from './geometry.ts';
import { type Grip, useDragging } from './useDragging.tsx';

export interface Spot {
  readonly label: string;
  /** A stop for the Tab key, and outlined unless every spot is. */
  readonly isLit: boolean;
  readonly isChosen?: boolean;
}

interface Props {
  hexes: readonly Hex[];
  /** One for each hex. */
  spots: readonly Spot[];
  onTap(index: number): void;
  /** Keeps the hexes flat-topped, for laying out a board. */
  isGrid?: boolean;
  gripsOn?(layout: Layout): readonly Grip[];
  children(layout: Layout): ComponentChildren;
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Fits a drawing of hexes to the room that it is given, and makes each hex a button. */
export function Viewport({ hexes, spots, onTap, isGrid, gripsOn, children }: Props): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState([0, 0] as readonly [number, number]);
  useLayoutEffect(() => {
    const box = room.current as HTMLDivElement;
    const measure = (): void => setSize([box.offsetWidth - 1, box.offsetHeight - 1]);
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  const { layout, scale } = useMemo(() => fit(hexes, width, height, !isGrid), [hexes, width, height]);

  const grips = gripsOn?.(layout) ?? [];
  const [dragging, inHand] = useDragging(layout, grips);
  const isPanned = layout.width * scale > width + 1 || layout.height * scale > height + 1;

  const tap = useRef(onTap);
  tap.current = onTap;
  const isOutlined = spots.some(({ isLit }) => !isLit);
  const chosen = spots.findIndex(({ isChosen }) => isChosen);
  useLayoutEffect(() => {
    const box = room.current as HTMLDivElement;
    box.scrollTo((box.scrollWidth - box.clientWidth) / 2, (box.scrollHeight - box.clientHeight) / 2);
  }, [width, height]);
  useBeforePaint(() => {
    room.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [chosen]);

  function steer(event: KeyboardEvent): void {
    const way = ARROWS[event.key];
    if (!way || event.altKey || event.metaKey) return;
    event.preventDefault();
    const buttons = [...(room.current as HTMLDivElement).querySelectorAll<SVGElement>('[role=button]')];
    const from = buttons.indexOf(event.target as SVGElement);
    buttons[from < 0 ? Math.max(0, chosen) : hexTowards(layout, from, way)]?.focus();
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys lead from it to every hex, lit or not
    <section ref={room} class={styles.viewport} aria-label="Board" tabIndex={0} onKeyDown={steer}>
      {width > 0 && (
        // biome-ignore lint/a11y/noSvgWithoutTitle: the section names it, and a title would pop up over every tile
        <svg
          viewBox={layout.viewBox}
          width={layout.width * scale}
          height={layout.height * scale}
          class={grips.length > 0 && !isPanned ? styles.grippy : undefined}
          {...dragging}
        >
          <g aria-hidden>{children(layout)}</g>
          {spots.map((spot, index) => (
            <HexButton
              key={`${at(hexes, index).q},${at(hexes, index).r}`}
              {...spot}
              layout={layout}
              index={index}
              isOutlined={isOutlined}
              hasGrip={grips.some((grip) => nearest(layout.centres, grip) === index)}
              onTap={tap}
            />
          ))}
          {inHand}
        </svg>
      )}
    </section>
  );
}

interface HexButtonProps extends Spot {
  layout: Layout;
  index: number;
  isOutlined: boolean;
  /** A finger here drags a figure, where elsewhere it pans a long board. */
  hasGrip: boolean;
  /** In a ref, so that a new handler does not draw every hex again. */
  onTap: { readonly current: Props['onTap'] };
}

const HexButton = memo(
  ({ label, isLit, isChosen, layout, index, isOutlined, hasGrip, onTap }: HexButtonProps): JSX.Element => (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button
    <polygon
      class={`${styles.spot} ${isLit && isOutlined ? styles.lit : ''} ${hasGrip ? styles.grippy : ''}`}
      points={layout.outline}
      transform={translate(at(layout.centres, index))}
      role="button"
      tabindex={isLit ? 0 : -1}
      aria-label={label}
      aria-current={isChosen || undefined}
      onClick={() => onTap.current(index)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        onTap.current(index);
      }}
    />
  ),
);
