import type { JSX } from 'preact';
import { SCREEN_STYLE } from '../../../../print/core/kit.ts';
import { faceOf } from '../../../../print/heroes-fall/faces.ts';
import type { CardId } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import { capitalised } from '../../../../rules/core/words.ts';
import { memberOf } from '../../../../rules/heroes-fall/engine/party.ts';
import { changesFrom, isPlay } from '../../../../rules/heroes-fall/engine/plays.ts';
import { powersText } from '../../../../rules/heroes-fall/engine/powers.ts';
import type { Move } from '../../../../rules/heroes-fall/engine/state.ts';
import { cardText } from '../../../../rules/heroes-fall/text/wording.ts';
import { DrawingView } from '../../../print/DrawingView.tsx';
import { Why } from '../../../shell/Why.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { whyNot } from './advice.ts';
import { type Desk, movesFor, type Zone } from './desk.ts';
import styles from './Play.module.css';

interface Props {
  desk: Desk;
  card: CardId;
  zone: Zone;
  onClose(): void;
}

/** A card's full face, and each way to play it with what would come of it. */
export default function CardSheet({ desk, card, zone, onClose }: Props): JSX.Element {
  const { cards, view } = desk;
  const party = at(view.table.board.parties, view.seat);
  const relic = zone === 'party' ? memberOf(party, card).relic : null;
  const moves = movesFor(desk.moves, card, zone);
  const obstacle = moves.length === 0 ? whyNot(desk, card, zone) : undefined;

  function actionOf(move: Move): string {
    switch (move.type) {
      case 'ally':
        return 'Play as an ally';
      case 'trap':
        return 'Play the trap';
      case 'unleash':
        return 'Unleash into the encounter';
      case 'level':
        return 'Level up';
      case 'equip': {
        const old = memberOf(party, move.hero).relic;
        return `Equip ${cards(move.hero).name}${old === null ? '' : `, discarding ${cards(old).name}`}`;
      }
      case 'use':
        return `Use ${cards(move.card).name}${move.pay === undefined ? '' : `, discarding ${cards(move.pay).name}`}`;
      default:
        return capitalised(move.type);
    }
  }

  return (
    <Sheet title={cards(card).name} onClose={onClose}>
      <div class={styles.faces}>
        {(relic === null ? [card] : [card, relic]).map((id) => {
          const entry = cards(id);
          const icons = (entry.kind === 'hero' ? entry.levels : [entry.powers]).map(powersText).join('; ');
          const label = `${cards(id).name}, ${entry.kind}: ${icons}. ${cardText(entry.card)}`;
          return <DrawingView key={id} drawing={faceOf(entry.card, SCREEN_STYLE)} game="heroes-fall" label={label} />;
        })}
      </div>
      {obstacle && (
        <p class="small">
          {obstacle.text} <Why rule={obstacle.rule} />
        </p>
      )}
      {moves.length > 0 && (
        <div class={styles.ways}>
          {moves.map((move) => (
            <button
              key={JSON.stringify(move)}
              type="button"
              class={moves.length === 1 ? 'button primary' : 'button'}
              onClick={() => {
                onClose();
                desk.play(move);
              }}
            >
              {actionOf(move)}{' '}
              {isPlay(move) && (
                <small>{capitalised(changesFrom(cards, view, move).join(' · ') || 'no margin changes')}</small>
              )}
            </button>
          ))}
        </div>
      )}
    </Sheet>
  );
}
