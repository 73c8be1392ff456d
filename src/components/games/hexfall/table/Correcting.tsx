import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { range } from '../../../../rules/core/lists.ts';
import type { TileId } from '../../../../rules/hexfall/board/board.ts';
import { findMonster, heroOf, isAlive } from '../../../../rules/hexfall/engine/figures.ts';
import { type Correction, siegeOf } from '../../../../rules/hexfall/engine/state.ts';
import { heroName, monsterName, tileName } from '../../../../rules/hexfall/text/names.ts';
import type { FigureId } from '../board/Figures.tsx';
import { Battlefield } from '../shared/Battlefield.tsx';
import type { HexfallSession } from '../shared/round.ts';
import styles from '../shared/Screen.module.css';
import { HeroForm, TileForm } from './CorrectionForms.tsx';

/** Makes the app match the table: pick a figure up and put it down, or set any number. */
export default function Correcting({ session, onDone }: { session: HexfallSession; onDone(): void }): JSX.Element {
  const { view: state } = session;
  const siege = siegeOf(state, session.content);
  const lifted = useSignal<FigureId | undefined>(undefined);
  const chosen = useSignal<TileId | undefined>(undefined);
  const hero = typeof lifted.value === 'string' ? heroOf(state, lifted.value) : undefined;
  const monster = typeof lifted.value === 'number' ? findMonster(state, lifted.value) : undefined;
  const figure = hero && isAlive(hero) ? hero : monster;
  const correct = (move: Correction): void => session.play(move);

  function tapTile(tile: TileId): void {
    if (figure && figure.tile !== tile) {
      correct(
        'kind' in figure
          ? { type: 'put-monster', monster: figure.id, tile }
          : { type: 'put-hero', hero: figure.id, tile },
      );
    }
    lifted.value = undefined;
    chosen.value = tile;
  }

  function lift(id: FigureId): void {
    lifted.value = lifted.value === id ? undefined : id;
  }

  const name = figure && ('kind' in figure ? monsterName(figure) : heroName(figure.id));
  const tile = chosen.value;
  return (
    <Battlefield
      session={session}
      title="Correct"
      lit={range(siege.board.tiles.length)}
      chosen={figure?.tile ?? tile}
      active={lifted.value}
      onHero={({ id }) => lift(id)}
      onTile={tapTile}
    >
      {hero || tile !== undefined ? (
        <section
          key={hero?.id ?? tile}
          class={`${styles.report} panel`}
          aria-label={hero ? heroName(hero.id) : tileName(siege.board, tile ?? 0)}
        >
          <div class={styles.form}>
            {hero ? (
              <HeroForm siege={siege} hero={hero} correct={correct} />
            ) : (
              <TileForm siege={siege} tile={tile ?? 0} offers={session.offers} correct={correct} onLift={lift} />
            )}
          </div>
        </section>
      ) : (
        <div class={`${styles.report} panel stack small muted`}>
          <p>Make the app match the table: move any figure, or set any number.</p>
          <p>You can also play the heroes on the table alone, and enter here only how things ended up.</p>
        </div>
      )}
      <div class="row">
        <p class={`${styles.instruction} grow`}>
          {name
            ? `Tap the tile where ${name} stands.`
            : 'Tap a hero to move or change them, or a tile for what is on it.'}
        </p>
        <button type="button" class="button primary" onClick={onDone}>
          Done
        </button>
      </div>
    </Battlefield>
  );
}
