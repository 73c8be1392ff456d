import type { JSX } from 'preact';
import { coloursOf, personCalled } from '../../../../platform/people.ts';
import type { Seat } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import { isBotName, isNobody } from '../../../../rules/core/people.ts';
import { counted, listed, signed } from '../../../../rules/core/words.ts';
import { levelsLeft, levelsOf } from '../../../../rules/heroes-fall/engine/board.ts';
import { shownMargins } from '../../../../rules/heroes-fall/engine/totals.ts';
import { highest, isWin } from '../../../../rules/heroes-fall/engine/verdict.ts';
import { Avatar } from '../../../tabletop/Avatar.tsx';
import { Glimpse } from '../../../tabletop/Card.tsx';
import { thumbnailOf } from '../../../tabletop/faces.ts';
import { Meter } from '../../../tabletop/Meter.tsx';
import { Art } from '../../../ui/Art.tsx';
import { Portrait } from '../../../ui/Portrait.tsx';
import { Relief } from '../../../ui/Relief.tsx';
import { Margin } from '../shared/Powers.tsx';
import type { Desk } from './desk.ts';
import styles from './Parties.module.css';

interface Props {
  desk: Pick<Desk, 'cards' | 'view' | 'faces' | 'totals' | 'step'>;
  /** The margin that one card would give the viewer, who is not yet winning. */
  reach?: number;
  onOpen?(seat: Seat): void;
}

/** Each party's meter against the power to beat, with its levels, hand and allies. */
export function Parties({ desk, reach, onOpen }: Props): JSX.Element {
  const { cards, faces, view, step, totals } = desk;
  const { board, names, round, outcome } = view.table;
  // A new level does not change the margins of the encounter that won it.
  const judged = outcome?.round === round ? outcome : undefined;
  const margins = judged?.margins ?? shownMargins(cards, board);
  const toBeat = highest(judged?.encounter ?? totals.encounter);
  const most = Math.max(1.6 * (toBeat + 1), ...margins.map((margin) => toBeat + (margin ?? 0)));
  const isFacing = board.encounter.length > 0;
  const colours = coloursOf(names);

  return (
    <section
      class={`${styles.parties} ${names.length > 2 ? styles.crowded : styles.few} ${onOpen ? styles.seated : ''}`}
      style={{ '--abreast': names.length === 4 ? 2 : 3, '--seats': names.length }}
      aria-label="Players"
      data-place="parties"
    >
      {board.parties.map((party, seat) => {
        const levels = levelsOf(party);
        const margin = isFacing ? (margins[seat] ?? null) : null;
        const isAwaited = step !== undefined && 'seat' in step && step.seat === seat;
        const [name, leader, ally] = [at(names, seat), party.members[0]?.hero, party.allies.at(-1)];
        const bar = {
          amount: margin === null ? 0 : toBeat + margin,
          colour: isWin(margin) ? 'var(--green)' : 'var(--gold)',
        };
        const more = seat === view.seat && reach ? toBeat + reach - bar.amount : 0;
        return (
          <button
            key={seat}
            type="button"
            class={styles.party}
            aria-current={isAwaited}
            data-place={`party ${seat}`}
            disabled={!onOpen}
            onClick={() => onOpen?.(seat)}
          >
            <Avatar colour={at(colours, seat)} look={isAwaited ? 'active' : undefined} place={`seat ${seat}`}>
              {personCalled(name) || leader === undefined ? (
                <Portrait name={name} />
              ) : (
                <span class="portrait">
                  <Relief set="heroes-fall" name={cards(leader).card.icon} />
                </span>
              )}
            </Avatar>
            <span class={styles.heading}>
              <b class="clipped">
                {seat === view.seat && !view.isPublic && onOpen && isNobody(name) && !isBotName(name) ? 'You' : name}
              </b>
              {seat === board.active && round > 0 && <Mark picture="dungeon-gate" word="active" />}
              {party.stance === 'fight' && <Mark picture="crossed-swords" word="fights" />}
              {party.stance === 'undecided' && isFacing && <span class="unseen">has not declared</span>}
              {ally !== undefined && (
                <b key={party.allies.length} class="pops warning">
                  <Art
                    set="heroes-fall"
                    name={cards(ally).card.icon}
                    label={listed(party.allies.map((each) => cards(each).name))}
                  />
                  {party.allies.length > 1 && <span aria-hidden="true">×{party.allies.length}</span>}
                </b>
              )}
              <small class={`${styles.spelt} muted`}>{counted(at(view.handSizes, seat), 'card')}</small>
            </span>
            <Meter
              parts={[bar, { amount: more, colour: 'var(--green)', isPending: true }]}
              most={most}
              mark={isFacing ? toBeat : undefined}
            />
            <span class={styles.verdict}>
              {isFacing && <Verdict margin={margin} toBeat={toBeat} isJudged={judged !== undefined} />}
            </span>
            <small class={styles.levels}>
              <span aria-hidden="true">Lv </span>
              <span class="unseen">levels </span>
              {levels}/{levels + levelsLeft(cards, party)}
            </small>
            {onOpen && (seat !== view.seat || view.isPublic || names.length > 2) && (
              <span class={styles.members}>
                {party.members.map(({ hero, level }) => (
                  <Glimpse key={hero} face={thumbnailOf(faces.of(hero, level))} />
                ))}
                {party.allies.map((each, index) => (
                  <Glimpse key={index} face={thumbnailOf(faces.of(each))} />
                ))}
              </span>
            )}
          </button>
        );
      })}
    </section>
  );
}

/** A word where there is room, and otherwise its picture. */
function Mark({ picture, word }: { picture: string; word: string }): JSX.Element {
  return (
    <small class={styles.mark}>
      <Art name={picture} /> <span>{word}</span>
    </small>
  );
}

/** The party's own power leads. A penalty can take it below nothing, and it then needs more than the power to beat. */
function Verdict({
  margin,
  toBeat,
  isJudged,
}: {
  margin: number | null;
  toBeat: number;
  isJudged: boolean;
}): JSX.Element {
  if (margin === null) return <Margin margin={margin} />;
  const power = toBeat + margin;
  if (power < 0) return <b class="error">{isJudged ? 'Beaten' : `At ${signed(power)}, needs ${1 - margin}`}</b>;
  return (
    <>
      <b class={styles.power}>{power} · </b>
      {isJudged && !isWin(margin) ? <b class="error">Beaten</b> : <Margin margin={margin} />}
    </>
  );
}
