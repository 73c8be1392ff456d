import { useSignal } from '@preact/signals';
import { Star } from 'lucide-preact';
import type { JSX } from 'preact';
import { isFact } from '../../../../rules/core/events.ts';
import { at } from '../../../../rules/core/lists.ts';
import { capitalised, counted } from '../../../../rules/core/words.ts';
import { catalogueOf } from '../../../../rules/tenefyr/cards/catalogue.ts';
import type { Event } from '../../../../rules/tenefyr/engine/events.ts';
import { BOSS, ENEMIES } from '../../../../rules/tenefyr/engine/expedition.ts';
import { BotTurn } from '../../../shell/BotTurn.tsx';
import { Frame } from '../../../shell/Frame.tsx';
import { HintButton } from '../../../shell/HintButton.tsx';
import { lazily } from '../../../ui/lazily.tsx';
import { Opened } from '../../../ui/Opened.tsx';
import { CHEST, HeroChip, Icon, Layout, PartyRow, progressOf, SKULL, Track, titleOf } from '../shared/parts.tsx';
import type { PlaySession } from '../shared/sessions.ts';
import { OnwardChoice, Report, RewardChoice, Victory } from './Aftermath.tsx';
import { Enemy, Hand } from './Fight.tsx';
import { InspectContext, type Subject, useInspect } from './inspect.ts';
import styles from './Play.module.css';
import { Tip } from './Tip.tsx';
import { BossButton, Village } from './Village.tsx';

const Inspector = lazily(() => import('./Inspector.tsx'));
const PlayEnding = lazily(() => import('./PlayEnding.tsx'));

interface Props {
  session: PlaySession;
}

export function PlayScreen({ session }: Props): JSX.Element {
  const { step, site, sites, boss, trips, difficulty } = session.view;
  const subject = useSignal<Subject | undefined>(undefined);
  const inspect = (next: Subject | undefined): void => {
    subject.value = next;
  };
  if (step === 'won' || step === 'lost') {
    return (
      <Frame title={boss}>
        <PlayEnding session={session} />
      </Frame>
    );
  }
  // Between fights the count stays on the enemy that has just been beaten.
  const beaten = site === null ? 0 : ENEMIES - at(sites, site).left - Number(step === 'onward');
  return (
    <InspectContext.Provider value={inspect}>
      <Frame
        title={site === null ? 'The village' : site === BOSS ? boss : titleOf(site)}
        subtitle={site === null ? `Trip ${trips + 1} · ${capitalised(difficulty)}` : progressOf(site, beaten)}
      >
        <Middle session={session} />
      </Frame>
      <Opened on={subject}>{(shown, close) => <Inspector session={session} subject={shown} onClose={close} />}</Opened>
    </InspectContext.Provider>
  );
}

/** A trip's end that the players did not choose, which they should read before the next thing is asked. */
function newsIn(events: readonly Event[]): { title: string; icon: string } | undefined {
  const last = events.findLast((event) => event.type === 'returned' || event.type === 'summoned');
  if (last?.type === 'summoned') {
    return { title: last.isOnSkull ? 'The boss is upon you' : 'Only the boss is left', icon: SKULL };
  }
  if (last?.exit === 'beaten') return { title: 'Driven out', icon: 'tripwire' };
  return last?.exit === 'cleared' ? { title: 'Dungeon cleared', icon: CHEST } : undefined;
}

function Middle({ session }: Props): JSX.Element {
  const { view, content, latest, log, botTurn, choice } = session;
  const read = useSignal<number | undefined>(undefined);
  const lastDeed = log.findLast(({ by }) => by === 'person')?.id;
  const isUnread = lastDeed !== undefined && lastDeed !== read.value && !session.isReadOnly;
  const news = isUnread ? newsIn(latest.filter(isFact)) : undefined;
  const status = (
    <>
      {(view.site !== BOSS || news) && <Track length={content.steps[view.difficulty]} steps={view.steps} />}
      <Party session={session} />
    </>
  );

  if (news) {
    const onwards = (
      <button
        type="button"
        class="button primary"
        onClick={() => {
          read.value = lastDeed;
        }}
      >
        {view.site === BOSS ? 'To the boss' : 'To the village'}
      </button>
    );
    return (
      <Layout status={status} controls={onwards}>
        <Report session={session} title={news.title}>
          <span class={`${styles.enemy} pops`}>
            <Icon name={news.icon} />
          </span>
        </Report>
      </Layout>
    );
  }

  const isFighting = view.step === 'hand';
  const isHome = view.site === null;
  const controls = isFighting ? <Hand session={session} /> : botTurn ? <BotTurn /> : <PartyChoice session={session} />;
  return (
    <Layout status={status} controls={controls}>
      {isHome ? (
        <Village session={session} />
      ) : isFighting ? (
        <Enemy session={session} />
      ) : (
        <Victory session={session} />
      )}
      {choice && <Tip view={view} />}
    </Layout>
  );
}

function PartyChoice({ session }: Props): JSX.Element {
  const { step } = session.view;
  if (step === 'onward') return <OnwardChoice session={session} />;
  if (step === 'reward') return <RewardChoice session={session} />;
  return (
    <div class="row wrap">
      <b class="small">Choose a dungeon, or</b>
      <BossButton session={session} />
      <HintButton class="quiet" />
    </div>
  );
}

function Party({ session }: Props): JSX.Element {
  const inspect = useInspect();
  const cards = catalogueOf(session.content);
  const { heroes, first, fight } = session.view;
  const turns = fight?.result === 'open' ? fight.turns : [];
  return (
    <PartyRow>
      {heroes.map(({ name, card, deck, skill }, seat) => (
        <button
          key={seat}
          type="button"
          aria-label={`${name}: ${counted(deck.length, 'card')} in the deck${skill === null ? '' : ', skill ready'}`}
          onClick={() => inspect({ seat })}
        >
          <HeroChip
            seat={seat}
            name={name}
            icon={cards.card(card).icon}
            isFirst={seat === first}
            isActive={turns.at(-1)?.seat === seat}
            added={turns.slice(0, -1).find((turn) => turn.seat === seat)?.power}
          >
            <span class={`figure ${styles.stamina}`}>{deck.length}</span>
            {skill !== null && <Star size={13} fill="currentColor" class="warning" />}
          </HeroChip>
        </button>
      ))}
    </PartyRow>
  );
}
