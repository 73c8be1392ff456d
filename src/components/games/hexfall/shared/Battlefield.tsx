import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { isEqual } from '../../../../rules/core/json.ts';
import { capitalised } from '../../../../rules/core/words.ts';
import type { HeroId } from '../../../../rules/hexfall/engine/content.ts';
import { phaseOf, turnOf } from '../../../../rules/hexfall/engine/figures.ts';
import { type State, siegeOf } from '../../../../rules/hexfall/engine/state.ts';
import { describeTile } from '../../../../rules/hexfall/text/names.ts';
import { Frame } from '../../../shell/Frame.tsx';
import { Scenery, type Setting } from '../../../tabletop/Scenery.tsx';
import { Figure, Figures } from '../board/Figures.tsx';
import { Ground, Markers } from '../board/Ground.tsx';
import type { Layout } from '../board/geometry.ts';
import { placeOf, stacksOf } from '../board/stacks.ts';
import type { Grip } from '../board/useDragging.tsx';
import { Viewport } from '../board/Viewport.tsx';
import type { Aim, Handling } from './hand.ts';
import type { HexfallSession } from './lines.ts';
import { Party } from './Party.tsx';
import styles from './Screen.module.css';

interface Props {
  session: HexfallSession;
  /** In place of the game's own. */
  state?: State;
  title?: string;
  handling: Handling;
  /** The hero whom the big button would call up. */
  next?: HeroId;
  /** The board shows what others did, so nothing on it is lit yet. */
  isWatched?: boolean;
  aim?: Signal<Aim | undefined>;
  /** Drawn over the board while it is at rest. */
  overlay?(layout: Layout): ComponentChildren;
  /** What goes under the thumb. */
  children: ComponentChildren;
}

const SETTING: Setting = { land: 'wilds', colour: '#5b3a9c' };
const TITLES = { muster: 'Take places', monster: 'Monster phase', hero: 'Hero phase' };

/** The heroes and the board. It knows no rules: it reports what was tapped. */
export function Battlefield({ session, state = session.staged, title, handling, ...rest }: Props): JSX.Element {
  const { aim, overlay, children } = rest;
  const isWatched = rest.isWatched || (session.isDirecting && session.otherTurn !== undefined);
  const { lit, chosen, onHero, onTile, onLift, onDrop } = handling;
  const active = isWatched ? turnOf(state)?.hero : handling.active;
  const draggable = session.isReadOnly || isWatched ? [] : handling.draggable;
  const siege = siegeOf(state, session.content);
  const { difficulty, mode } = state.options;
  const isAtRest = !session.isDirecting;
  const spots = siege.board.tiles.map((_, tile) => ({
    label: describeTile(siege, tile),
    isLit: !isWatched && lit.includes(tile),
    isChosen: !isWatched && tile === chosen,
  }));

  /** A figure that is put back on its own tile has not moved. */
  function gripsOn(layout: Layout): Grip[] {
    return stacksOf(state, layout, active).flatMap(({ x, y, tile, pieces }) => {
      const piece = pieces.findLast(({ id }) => draggable.includes(id));
      if (!piece) return [];
      return {
        x,
        y,
        place: placeOf(piece.id),
        picture: <Figure siege={siege} piece={piece} isActive />,
        lift: () => onLift?.(piece.id),
        drop: (to) => to !== tile && onDrop(piece.id, to),
      };
    });
  }

  function onOver(tile: number, carried?: string): void {
    const next = tile < 0 ? undefined : { tile, figure: draggable.find((id) => placeOf(id) === carried) };
    if (aim && !isEqual(aim.peek(), next)) aim.value = next;
  }

  return (
    <Frame
      setting={SETTING}
      title={title ?? TITLES[phaseOf(state)]}
      subtitle={`Round ${state.round} · ${difficulty === 'normal' ? '' : `${capitalised(difficulty)} · `}${state.sealedPortals.length}/3 sealed`}
    >
      <div class={styles.screen} data-mode={mode}>
        <Scenery part="land" {...SETTING} />
        <Party
          siege={siege}
          people={session.summary.people}
          owner={mode === 'table' ? session.owner : 0}
          active={active}
          next={isWatched ? undefined : rest.next}
          onTap={onHero}
        />
        <Viewport
          hexes={siege.board.tiles}
          spots={spots}
          isAtEase={isWatched || handling.isAtEase}
          onTap={onTile}
          onOver={onOver}
          gripsOn={gripsOn}
          above={(layout) => (
            <>
              <Figures siege={siege} layout={layout} active={active} />
              {isAtRest && overlay?.(layout)}
              <Markers siege={siege} layout={layout} />
            </>
          )}
        >
          {(layout) => <Ground siege={siege} layout={layout} />}
        </Viewport>
        <div class={styles.desk}>{children}</div>
      </div>
    </Frame>
  );
}
