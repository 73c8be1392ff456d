import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TileId } from '../../../../rules/hexfall/board/board.ts';
import { heroesOn, monstersOn } from '../../../../rules/hexfall/engine/figures.ts';
import type { Siege } from '../../../../rules/hexfall/engine/state.ts';
import { heroName, monsterName, tileName } from '../../../../rules/hexfall/text/names.ts';
import { boxAt } from '../../../shell/director/places.ts';
import { Figure } from '../board/Figures.tsx';
import type { Piece } from '../board/stacks.ts';
import styles from './Play.module.css';

interface Props {
  siege: Siege;
  tile: TileId;
  isLit(piece: Piece): boolean;
  onTap(piece: Piece): void;
  onClose(): void;
}

const MARGIN = 4;

/** Everyone on a tile, laid out beside it. */
export function OpenStack({ siege, tile, isLit, onTap, onClose }: Props): JSX.Element {
  const tray = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const box = tray.current as HTMLElement;
    const [own, hex] = [box.getBoundingClientRect(), boxAt(`tile ${tile}`) ?? new DOMRect()];
    const within = (wanted: number, size: number, room: number): string =>
      `${Math.max(MARGIN, Math.min(wanted, room - size - MARGIN))}px`;
    box.style.left = within(hex.x + (hex.width - own.width) / 2, own.width, innerWidth);
    box.style.top = within(hex.top - own.height > 96 ? hex.top - own.height : hex.bottom, own.height, innerHeight);
    const opener = document.activeElement as HTMLElement;
    if (!opener.matches(':focus-visible')) return undefined;
    box.querySelector('button')?.focus();
    return () => opener.focus();
  }, []);

  return (
    <fieldset
      ref={tray}
      class={`${styles.tray} rises`}
      aria-label={`On ${tileName(siege.board, tile)}`}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      {[...heroesOn(siege.state, tile), ...monstersOn(siege.state, tile)].map((piece) => (
        <button key={piece.id} type="button" data-lit={isLit(piece) || undefined} onClick={() => onTap(piece)}>
          <svg viewBox="-30 -30 60 60" aria-hidden="true">
            <Figure siege={siege} piece={piece} />
          </svg>
          <b>{'kind' in piece ? monsterName(piece) : heroName(piece.id)}</b> <small>{piece.health} Health</small>
        </button>
      ))}
      <button type="button" aria-label="Close the stack" onClick={onClose}>
        <X size={22} />
      </button>
    </fieldset>
  );
}
