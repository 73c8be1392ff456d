/** The rows of cards, and what a tap or a drag does with each. */
import type { ComponentChildren, JSX } from 'preact';
import type { CardId } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import { signed } from '../../../../rules/core/words.ts';
import { memberOf } from '../../../../rules/heroes-fall/engine/party.ts';
import { powersText } from '../../../../rules/heroes-fall/engine/powers.ts';
import type { Member, Move } from '../../../../rules/heroes-fall/engine/state.ts';
import { isWin } from '../../../../rules/heroes-fall/engine/verdict.ts';
import { cardText } from '../../../../rules/heroes-fall/text/wording.ts';
import { Card, Tag } from '../../../tabletop/Card.tsx';
import { keyed, Spread } from '../../../tabletop/Spread.tsx';
import { Art } from '../../../ui/Art.tsx';
import { Icons } from '../shared/Powers.tsx';
import { type Desk, movesFor, type Zone } from './desk.ts';
import styles from './Play.module.css';

const VERBS: Partial<Record<Move['type'], string>> = {
  ally: 'Play',
  equip: 'Equip',
  level: 'Level up',
  discard: 'Discard',
  claim: 'Claim',
};

/** A card's only move takes one tap, unless there is something to weigh first: a trap, an ability, a relic to give up. */
function plainMove({ view }: Desk, moves: readonly Move[]): Move | undefined {
  const [move, another] = moves;
  if (!move || another || !VERBS[move.type]) return undefined;
  const replaces = move.type === 'equip' && memberOf(at(view.table.board.parties, view.seat), move.hero).relic !== null;
  return replaces ? undefined : move;
}

function dropPlaceOf(move: Move): string | undefined {
  if (move.type === 'equip') return `hero ${move.hero}`;
  return ({ ally: 'heroes', trap: 'encounter', unleash: 'encounter', discard: 'discards' } as Record<string, string>)[
    move.type
  ];
}

interface Props {
  desk: Desk;
  card: CardId;
  zone: Zone;
  level?: number;
  place?: string;
  isSpent?: boolean;
  /** Said after its name. */
  note?: string;
  children?: ComponentChildren;
}

export function DeskCard({ desk, card, zone, level = 1, place, isSpent, note, children }: Props): JSX.Element {
  const entry = desk.cards(card);
  const moves = movesFor(desk.moves, card, zone);
  const plain = plainMove(desk, moves);
  const drops = moves.flatMap((move) => {
    const target = dropPlaceOf(move);
    return target ? [[target, () => desk.play(move)] as const] : [];
  });
  const name = `${plain ? `${VERBS[plain.type]} ` : ''}${entry.name}`;
  const icons = powersText(entry.levels[level - 1] ?? entry.powers);
  return (
    <Card
      face={desk.faces.of(card, level, zone === 'encounter' ? 'foe' : 'ally')}
      label={`${[name, entry.kind, note].filter(Boolean).join(', ')}: ${icons}. ${cardText(entry.card)}`}
      look={moves.length > 0 ? 'lit' : undefined}
      isLeaning={isSpent}
      asks={!plain}
      place={place}
      drops={drops.length > 0 ? Object.fromEntries(drops) : undefined}
      onTap={() => (plain ? desk.play(plain) : desk.inspect(card, zone))}
    >
      {children}
    </Card>
  );
}

export function Encounter({ desk }: { desk: Desk }): JSX.Element {
  const { encounter } = desk.view.table.board;
  return (
    <Spread label="The encounter" place="encounter" class={styles.encounter}>
      {keyed(encounter.map(({ card }) => card)).map(([key, card], index) => {
        const isSpent = at(encounter, index).sprung && desk.cards(card).kind === 'trap';
        const mark = { isSpent, note: isSpent ? 'spent' : undefined };
        return (
          <DeskCard key={key} desk={desk} card={card} zone="encounter" place={`encounter ${index}`} {...mark}>
            {isSpent && <Tag corner="top">Spent</Tag>}
          </DeskCard>
        );
      })}
    </Spread>
  );
}

export function Bench({ desk }: { desk: Desk }): JSX.Element {
  return (
    <section class={`${styles.bench} ${styles.cards}`} aria-label="Heroes to choose from" data-place="bench">
      {desk.view.table.bench.map((hero) => (
        <DeskCard key={hero} desk={desk} card={hero} zone="bench" place={`bench ${hero}`} />
      ))}
    </section>
  );
}

/** The viewer's heroes and, beside them, this encounter's allies. */
export function OwnParty({ desk }: { desk: Desk }): JSX.Element {
  const { members, allies } = at(desk.view.table.board.parties, desk.view.seat);
  return (
    <Spread label="Your heroes" place="heroes" class={styles.heroes}>
      {members.map((member) => (
        <Hero key={member.hero} desk={desk} member={member} />
      ))}
      {keyed(allies).map(([key, ally]) => (
        <DeskCard key={key} desk={desk} card={ally} zone="elsewhere" place={`ally ${ally}`} note="your ally" />
      ))}
    </Spread>
  );
}

/** While a level is owed, it shows what the next line would add. */
function Hero({ desk, member: { hero, level, relic, heroUsed } }: { desk: Desk; member: Member }): JSX.Element {
  const { levels } = desk.cards(hero);
  const [line, next] = [at(levels, level - 1), levels[level]];
  const gain = next &&
    movesFor(desk.moves, hero, 'party').some(({ type }) => type === 'level') && {
      strength: next.strength - line.strength,
      agility: next.agility - line.agility,
      magic: next.magic - line.magic,
    };
  const note = [
    `level ${level}`,
    relic && `with ${desk.cards(relic).name}`,
    heroUsed && 'used',
    gain && `would gain ${powersText(gain)}`,
  ];
  return (
    <DeskCard
      desk={desk}
      card={hero}
      zone="party"
      level={level}
      place={`hero ${hero}`}
      isSpent={heroUsed}
      note={note.filter(Boolean).join(', ')}
    >
      {relic !== null && (
        <Tag corner="top">
          <Art set="heroes-fall" name={desk.cards(relic).card.icon} />
        </Tag>
      )}
      {gain && (
        <Tag tone="dark">
          <span class={`${styles.gain} inked`}>
            <Icons powers={gain} />
          </span>
        </Tag>
      )}
    </DeskCard>
  );
}

/** @param gainFrom What playing a card would do to its owner's margin. */
export function Hand({ desk, gainFrom }: { desk: Desk; gainFrom(card: CardId): number }): JSX.Element {
  const margin: number = desk.totals.margins[desk.view.seat] ?? 0;
  return (
    <Spread label="Your hand" place="hand" isFan class={styles.hand}>
      {keyed(desk.view.hand).map(([key, card]) => {
        const gain = gainFrom(card);
        const note = gain > 0 ? `${signed(gain)} to your margin` : undefined;
        return (
          <DeskCard key={key} desk={desk} card={card} zone="hand" place={`hand ${card}`} note={note}>
            {isWin(margin + gain) && !isWin(margin) && (
              <Tag corner="top" tone="good">
                wins
              </Tag>
            )}
          </DeskCard>
        );
      })}
    </Spread>
  );
}
