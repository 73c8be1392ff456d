import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { SCREEN_STYLE } from '../../../../print/core/kit.ts';
import { faceOf } from '../../../../print/tenefyr/faces.ts';
import type { CardId } from '../../../../rules/core/contract.ts';
import { at, sumBy, tally } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import { type Catalogue, catalogueOf, playableOf } from '../../../../rules/tenefyr/cards/catalogue.ts';
import { BOSS, dungeonName, levelOf } from '../../../../rules/tenefyr/engine/expedition.ts';
import { strengthAgainst } from '../../../../rules/tenefyr/engine/power.ts';
import { cardsInPlay } from '../../../../rules/tenefyr/engine/state.ts';
import { describeAbility, describeBoon, describeRule } from '../../../../rules/tenefyr/text/wording.ts';
import { DrawingView } from '../../../print/DrawingView.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { titleOf } from '../shared/parts.tsx';
import type { PlaySession } from '../shared/sessions.ts';
import { HandCard } from './HandCard.tsx';
import type { Subject } from './inspect.ts';
import styles from './Play.module.css';

interface Props {
  session: PlaySession;
  onClose(): void;
}

/** A card, a hero's piles or a dungeon, in full. */
export default function Inspector({ subject, ...props }: Props & { subject: Subject }): JSX.Element {
  if ('seat' in subject) return <HeroSheet seat={subject.seat} {...props} />;
  if ('site' in subject) return <SiteSheet site={subject.site} {...props} />;
  return <CardSheet id={subject.card} {...props} />;
}

function Face({ cards, id }: { cards: Catalogue; id: CardId }): JSX.Element {
  const card = cards.card(id);
  return <DrawingView game="tenefyr" drawing={faceOf(card, SCREEN_STYLE)} label={card.name} />;
}

/** The card's words at a size for reading, with its loot the right way up. */
function Words({ session, id }: { session: PlaySession; id: CardId }): JSX.Element {
  const cards = catalogueOf(session.content);
  const card = cards.card(id);
  const played = playableOf(card);
  return (
    <>
      {'strength' in card && (
        <p>
          <b>
            {card.name}, strength {strengthAgainst(cards.enemy(id), session.view.heroes.length)}.
          </b>{' '}
          {card.rule && describeRule(card.rule)}
        </p>
      )}
      {card.kind === 'reward' ? (
        <p>
          <b>Reward: {card.name}.</b> {describeBoon(card.boon)} {card.ability && describeAbility(card.ability)}
        </p>
      ) : (
        played && (
          <p>
            <b>
              {card.kind === 'dungeon' && 'Loot: '}
              {played.name}, power {played.power}.
            </b>{' '}
            {played.ability && describeAbility(played.ability)}
          </p>
        )
      )}
    </>
  );
}

function CardSheet({ session, id, onClose }: Props & { id: CardId }): JSX.Element {
  const cards = catalogueOf(session.content);
  return (
    <Sheet title={cards.card(id).name} onClose={onClose}>
      <div class={styles.face}>
        <Face cards={cards} id={id} />
      </div>
      <div class="stack">
        <Words session={session} id={id} />
      </div>
    </Sheet>
  );
}

function SiteSheet({ session, site, onClose }: Props & { site: number }): JSX.Element {
  const { view, content, choice } = session;
  const cards = catalogueOf(content);
  const { enemy, reward, left } = at(view.sites, site);
  const shown = [enemy, reward].filter((id) => id !== null);
  const unseen = at(view.unseen, levelOf(site) - 1);
  const strengths = unseen.map((id) => strengthAgainst(cards.enemy(id), view.heroes.length));
  const move = choice?.moves.find((each) => each.type === 'enter' && each.site === site);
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
      <div class={styles.faces}>
        {shown.map((id) => (
          <Face key={id} cards={cards} id={id} />
        ))}
      </div>
      <div class="stack small">
        {shown.map((id) => (
          <Words key={id} session={session} id={id} />
        ))}
        {left > 1 && (
          <p class="muted">
            {site === BOSS
              ? 'The other stages follow in a hidden order:'
              : `Beneath it: ${counted(left - 1, 'enemy', 'enemies')} of strength ${Math.min(...strengths)} to ${Math.max(...strengths)}.`}
          </p>
        )}
        {site === BOSS && unseen.map((id) => <Words key={id} session={session} id={id} />)}
      </div>
    </Sheet>
  );
}

function HeroSheet({ session, seat, onClose }: Props & { seat: number }): JSX.Element {
  const cards = catalogueOf(session.content);
  const { view } = session;
  const { name, card, deck, discard, skill } = at(view.heroes, seat);
  const chosen = useSignal<CardId | undefined>(undefined);
  const choose = (id: CardId | undefined) => () => {
    chosen.value = id;
  };
  if (chosen.value !== undefined) return <CardSheet session={session} id={chosen.value} onClose={choose(undefined)} />;

  const ownSkill = cards.skillOf(card);
  const piles: [string, readonly CardId[]][] = [
    [`Deck: ${counted(deck.length, 'card')}, ${sumBy(deck, (id) => cards.playable(id).power)} power`, deck],
    ['In play', cardsInPlay(view, seat)],
    ['Discards', discard],
    [skill === null ? 'Skill: used on this trip' : 'Skill: ready', ownSkill === null ? [] : [ownSkill]],
  ];
  return (
    <Sheet title={`${name}’s cards`} onClose={onClose}>
      {piles
        .filter(([, ids]) => ids === deck || ids.length > 0)
        .map(([title, ids]) => (
          <section key={title} class="stack">
            <h3 class="eyebrow">{title}</h3>
            <div class={styles.pile}>
              {[...tally(ids.map(cards.playable).sort((left, right) => right.power - left.power))].map(
                ([each, copies]) => (
                  <HandCard key={each.id} card={each} copies={copies} onClick={choose(each.id)} />
                ),
              )}
            </div>
          </section>
        ))}
    </Sheet>
  );
}
