import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { range } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import type { TileId } from '../../../../rules/hexfall/board/board.ts';
import type { HeroId } from '../../../../rules/hexfall/engine/content.ts';
import { findMonster, heroOf } from '../../../../rules/hexfall/engine/figures.ts';
import { type Correction, siegeOf } from '../../../../rules/hexfall/engine/state.ts';
import { type Draft, differenceOf, preview, withChange } from '../../../../rules/hexfall/table/draft.ts';
import { heroName, monsterName, tileName } from '../../../../rules/hexfall/text/names.ts';
import { Why } from '../../../shell/Why.tsx';
import type { FigureId } from '../board/stacks.ts';
import { Battlefield } from '../shared/Battlefield.tsx';
import type { Handling } from '../shared/hand.ts';
import type { HexfallSession } from '../shared/lines.ts';
import styles from '../shared/Screen.module.css';
import { HeroForm, TileForm } from './CorrectionForms.tsx';

interface Props {
  session: HexfallSession;
  draft: Draft;
  /** `null` ends it. */
  onChange(draft: Draft | null): void;
}

/** Makes the app match the table: move any figure, or set any number. Nothing is entered until Done. */
export default function Correcting({ session, draft, onChange }: Props): JSX.Element {
  const game = siegeOf(session.view, session.content);
  const changes = differenceOf(game, draft);
  const siege = preview(game, changes);
  const { state } = siege;
  const lifted = useSignal<FigureId | undefined>(undefined);
  const chosen = useSignal<TileId | undefined>(undefined);
  const opened = useSignal<HeroId | undefined>(undefined);
  const hero = opened.value && heroOf(state, opened.value);
  const carried = typeof lifted.value === 'string' ? heroOf(state, lifted.value) : undefined;
  const monster = typeof lifted.value === 'number' ? findMonster(state, lifted.value) : undefined;
  const correct = (change: Correction): void => onChange(withChange(game, draft, change));

  function putDown(id: FigureId | undefined, tile: TileId): void {
    if (typeof id === 'string') correct({ type: 'put-hero', hero: id, tile });
    else if (id !== undefined) correct({ type: 'put-monster', monster: id, tile });
    lifted.value = undefined;
    opened.value = undefined;
    chosen.value = tile;
  }

  function lift(id: FigureId): void {
    lifted.value = lifted.value === id ? undefined : id;
  }

  function finish(): void {
    if (changes.length > 0) session.play({ type: 'correct', changes });
    onChange(null);
  }

  const figure = carried ?? monster;
  const name = carried ? heroName(carried.id) : monster && monsterName(monster);
  const tile = chosen.value;
  const handling: Handling = {
    lit: range(siege.board.tiles.length),
    chosen: (figure ?? hero)?.tile ?? tile,
    active: (figure ?? hero)?.id,
    draggable: [...state.heroes, ...state.monsters].map(({ id }) => id),
    // Opening a hero must not pick it up, or the next tap on a portal or a village would move it there.
    onHero({ id }) {
      lifted.value = undefined;
      opened.value = opened.value === id ? undefined : id;
    },
    onTile: (tapped) => putDown(figure?.id, tapped),
    onDrop: putDown,
  };
  return (
    <Battlefield session={session} state={state} title="Correct" handling={handling}>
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
              <TileForm siege={siege} tile={tile ?? 0} correct={correct} onLift={lift} />
            )}
          </div>
        </section>
      ) : (
        <div class={`${styles.report} panel stack small muted`}>
          <p>Make the app match the table: drag any figure, or set any number, in any order.</p>
          <p>
            Done sets what you changed and nothing else, so a portal sealed here heals nobody.{' '}
            <Why rule="corrections" />
          </p>
        </div>
      )}
      <p class={styles.instruction}>
        {name ? `To move ${name}, tap a tile.` : 'Tap a hero, or a tile for what is on it.'}
      </p>
      <div class={styles.tools}>
        <button type="button" class="button" onClick={() => onChange(null)}>
          Cancel
        </button>
        {hero && (
          <button type="button" class="button" aria-pressed={carried !== undefined} onClick={() => lift(hero.id)}>
            Move
          </button>
        )}
        <button type="button" class="button primary grow" onClick={finish}>
          Done{changes.length > 0 && `: ${counted(changes.length, 'change')}`}
        </button>
      </div>
    </Battlefield>
  );
}
