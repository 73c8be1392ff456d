import type { ComponentChildren, JSX } from 'preact';
import { capitalised } from '../../../../rules/core/words.ts';
import type { TileId } from '../../../../rules/hexfall/board/board.ts';
import { type Hero, siegeOf } from '../../../../rules/hexfall/engine/state.ts';
import { describeTile } from '../../../../rules/hexfall/text/names.ts';
import { Frame } from '../../../shell/Frame.tsx';
import { type FigureId, Figures } from '../board/Figures.tsx';
import { Ground, Markers } from '../board/Ground.tsx';
import { Arrows, Floats } from '../board/Traces.tsx';
import { Viewport } from '../board/Viewport.tsx';
import { Party } from './Party.tsx';
import { factsSince, type HexfallSession, latestIndex, roundStart } from './round.ts';
import styles from './Screen.module.css';

interface Props {
  session: HexfallSession;
  title: string;
  /** Whether to draw where the monsters went this round. */
  hasArrows?: boolean;
  lit: readonly TileId[];
  chosen?: TileId;
  active?: FigureId;
  onHero(hero: Hero): void;
  onTile(tile: TileId): void;
  /** What goes under the thumb. */
  children: ComponentChildren;
}

/** The heroes and the board. It knows no rules: it reports what was tapped. */
export function Battlefield({
  session,
  title,
  hasArrows,
  lit,
  chosen,
  active,
  onHero,
  onTile,
  children,
}: Props): JSX.Element {
  const { view: state, content, log } = session;
  const siege = siegeOf(state, content);
  const latest = latestIndex(log);
  const spots = siege.board.tiles.map((_, tile) => ({
    label: describeTile(siege, tile),
    isLit: lit.includes(tile),
    isChosen: tile === chosen,
  }));

  return (
    <Frame
      title={title}
      subtitle={`Round ${state.round} · ${capitalised(state.options.difficulty)} · ${state.sealedPortals.length}/3 sealed`}
    >
      <div class={styles.screen}>
        <Party siege={siege} active={active} onTap={onHero} />
        <Viewport hexes={siege.board.tiles} spots={spots} onTap={onTile}>
          {(layout) => (
            <>
              <Ground siege={siege} layout={layout} />
              {hasArrows && <Arrows events={factsSince(log, roundStart(log))} layout={layout} />}
              <Figures siege={siege} layout={layout} active={active} />
              <Markers siege={siege} layout={layout} />
              <Floats key={log[latest]?.id} events={factsSince(log, latest)} layout={layout} />
            </>
          )}
        </Viewport>
        <div class={styles.desk}>{children}</div>
      </div>
    </Frame>
  );
}
