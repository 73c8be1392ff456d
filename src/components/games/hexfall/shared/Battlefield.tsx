import type { ComponentChildren, JSX } from 'preact';
import { capitalised } from '../../../../rules/core/words.ts';
import { type State, siegeOf } from '../../../../rules/hexfall/engine/state.ts';
import { describeTile } from '../../../../rules/hexfall/text/names.ts';
import { Frame } from '../../../shell/Frame.tsx';
import { Figures, gripsOf } from '../board/Figures.tsx';
import { Ground, Markers } from '../board/Ground.tsx';
import { Arrows, Floats } from '../board/Traces.tsx';
import { Viewport } from '../board/Viewport.tsx';
import type { Handling } from './hand.ts';
import { factsSince, type HexfallSession, latestIndex, roundStart } from './lines.ts';
import { Party } from './Party.tsx';
import styles from './Screen.module.css';

interface Props {
  session: HexfallSession;
  /** In place of the game's own. */
  state?: State;
  title: string;
  /** Whether to draw where the monsters went this round. */
  hasArrows?: boolean;
  handling: Handling;
  /** What goes under the thumb. */
  children: ComponentChildren;
}

/** The heroes and the board. It knows no rules: it reports what was tapped. */
export function Battlefield({
  session,
  state = session.view,
  title,
  hasArrows,
  handling,
  children,
}: Props): JSX.Element {
  const { content, log } = session;
  const { lit, chosen, active, draggable, onHero, onTile, onDrop } = handling;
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
      <div class={styles.screen} data-mode={state.options.mode}>
        <Party siege={siege} people={session.summary.people} active={active} onTap={onHero} />
        <Viewport
          hexes={siege.board.tiles}
          spots={spots}
          onTap={onTile}
          gripsOn={(layout) => gripsOf(siege, layout, session.isReadOnly ? [] : draggable, onDrop)}
        >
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
