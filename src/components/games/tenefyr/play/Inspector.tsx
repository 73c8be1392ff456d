import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { CardId } from '../../../../rules/core/contract.ts';
import { at, sumBy, tally } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import { BOSS, dungeonName, levelOf } from '../../../../rules/tenefyr/engine/expedition.ts';
import { cardsInPlay } from '../../../../rules/tenefyr/engine/state.ts';
import { Glimpse, Tag } from '../../../tabletop/Card.tsx';
import type { Face } from '../../../tabletop/faces.ts';
import { Sheet } from '../../../ui/Sheet.tsx';
import { titleOf } from '../shared/parts.tsx';
import { enemyWords, HeldCard, heldWords } from './Cards.tsx';
import type { Desk, Subject } from './desk.ts';
import styles from './Inspector.module.css';
import { unseenStrengths } from './reading.ts';

interface Props {
  desk: Desk;
  onClose(): void;
}

type Piles = [title: string, cards: readonly CardId[]][];

/** A card, a hero's piles, forced discards or a dungeon, in full. */
export default function Inspector({ subject, ...props }: Props & { subject: Subject }): JSX.Element {
  const { heroes } = props.desk.view;
  if ('site' in subject) return <SiteSheet site={subject.site} {...props} />;
  if ('card' in subject) return <CardSheet id={subject.card} {...props} />;
  if ('seat' in subject)
    return (
      <PilesSheet
        title={`${at(heroes, subject.seat).name}’s cards`}
        piles={pilesOf(props.desk, subject.seat)}
        {...props}
      />
    );
  const piles: Piles = heroes.map(({ name }, seat) => [
    name,
    subject.forced.flatMap((forced) => (forced.seat === seat ? forced.card : [])),
  ]);
  return <PilesSheet title="Forced discards" piles={piles} {...props} />;
}

/** One end of a card. */
interface Side {
  readonly face: Face;
  readonly words: readonly [heading: string, effect: string];
  readonly part?: string;
}

function sidesOf(desk: Desk, id: CardId): Side[] {
  const { kind } = desk.cards.card(id);
  const part = kind === 'dungeon' ? 'Loot' : kind === 'reward' ? 'Reward' : undefined;
  const isEnemy = kind === 'stage' || desk.view.sites.some(({ enemy }) => enemy === id);
  return [
    ...(isEnemy ? [{ face: desk.faces.enemy(id), words: enemyWords(desk, id) }] : []),
    ...(kind === 'stage' ? [] : [{ face: desk.faces.held(id), words: heldWords(desk, id), part }]),
  ];
}

function Sides({ sides }: { sides: readonly Side[] }): JSX.Element {
  return (
    <>
      <div class={styles.sides} style={{ '--count': sides.length }}>
        {sides.map(({ face }, index) => (
          <Glimpse key={index} face={face} />
        ))}
      </div>
      <div class="stack small">
        {sides.map(({ part, words: [heading, effect] }, index) => (
          <p key={index}>
            <b>
              {part && `${part}: `}
              {heading}
            </b>{' '}
            {effect}
          </p>
        ))}
      </div>
    </>
  );
}

function CardSheet({ desk, id, onClose }: Props & { id: CardId }): JSX.Element {
  const { cards } = desk;
  const sides = sidesOf(desk, id);
  const card = cards.card(id);
  return (
    <Sheet title={card.kind === 'dungeon' && sides.length === 1 ? card.loot : card.name} onClose={onClose}>
      <Sides sides={sides} />
    </Sheet>
  );
}

function SiteSheet({ desk, site, onClose }: Props & { site: number }): JSX.Element {
  const { view, moves, session } = desk;
  const { enemy, reward, left } = at(view.sites, site);
  const hidden = left - Number(enemy !== null);
  const shown = [enemy, reward, ...(site === BOSS ? at(view.unseen, levelOf(site) - 1) : [])].filter(
    (id) => id !== null,
  );
  const move = moves.find((each) => each.type === 'enter' && each.site === site);
  const actions = move && (
    <button
      type="button"
      class="button primary"
      onClick={() => {
        onClose();
        session.play(move);
      }}
    >
      {site === BOSS ? 'Face the boss, with no way back' : `Enter ${dungeonName(site)}`}
    </button>
  );
  return (
    <Sheet title={site === BOSS ? view.boss : titleOf(site)} onClose={onClose} actions={actions}>
      <Sides sides={shown.flatMap((id) => sidesOf(desk, id))} />
      {hidden > 0 && (
        <p class="muted small">
          {site === BOSS
            ? 'After the first, the stages come in a hidden order.'
            : `Face down: ${counted(hidden, 'enemy', 'enemies')} of strength ${unseenStrengths(desk, site)}.`}
        </p>
      )}
    </Sheet>
  );
}

function pilesOf({ cards, view }: Desk, seat: number): Piles {
  const { card, deck, discard, skill } = at(view.heroes, seat);
  const ownSkill = cards.skillOf(card);
  return [
    [`Deck: ${counted(deck.length, 'card')}, ${sumBy(deck, (id) => cards.playable(id).power)} power`, deck],
    ['In play', cardsInPlay(view, seat)],
    ['Discards', discard],
    [skill === null ? 'Skill: used on this trip' : 'Skill: ready', ownSkill === null ? [] : [ownSkill]],
  ];
}

function PilesSheet({ desk, title, piles, onClose }: Props & { title: string; piles: Piles }): JSX.Element {
  const chosen = useSignal<CardId | undefined>(undefined);
  const choose = (id: CardId | undefined) => () => {
    chosen.value = id;
  };
  if (chosen.value !== undefined) return <CardSheet desk={desk} id={chosen.value} onClose={choose(undefined)} />;
  return (
    <Sheet title={title} onClose={onClose}>
      {piles
        .filter(([, ids], index) => index === 0 || ids.length > 0)
        .map(([heading, ids], index) => (
          <section key={index} class="stack">
            <h3 class="eyebrow">{heading}</h3>
            <div class={styles.pile}>
              {[...tally(ids.map(desk.cards.playable).sort((left, right) => right.power - left.power))].map(
                ([{ id }, copies]) => (
                  <HeldCard
                    key={id}
                    desk={desk}
                    card={id}
                    part={copies > 1 ? `${copies} copies` : undefined}
                    onTap={choose(id)}
                  >
                    {copies > 1 && <Tag>× {copies}</Tag>}
                  </HeldCard>
                ),
              )}
            </div>
          </section>
        ))}
    </Sheet>
  );
}
