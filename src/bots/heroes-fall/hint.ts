import { at } from '../../rules/core/lists.ts';
import { listed } from '../../rules/core/words.ts';
import type { Catalogue } from '../../rules/heroes-fall/cards/catalogue.ts';
import { hasBoss } from '../../rules/heroes-fall/engine/board.ts';
import { memberOf } from '../../rules/heroes-fall/engine/party.ts';
import { changesFrom } from '../../rules/heroes-fall/engine/plays.ts';
import { powersText } from '../../rules/heroes-fall/engine/powers.ts';
import type { Move, Play, View } from '../../rules/heroes-fall/engine/state.ts';
import { shownMargins, totalsOf } from '../../rules/heroes-fall/engine/totals.ts';
import { highest, isWin, testedText } from '../../rules/heroes-fall/engine/verdict.ts';
import { cardText } from '../../rules/heroes-fall/text/wording.ts';
import { fightingPlan } from './veteran.ts';

/** What to do and why, from what the seat can see. */
export function reasonFor(cards: Catalogue, view: View, move: Move): string {
  const { board } = view.table;
  const party = at(board.parties, view.seat);
  switch (move.type) {
    case 'recruit':
      return `Recruit ${cards(move.hero).name}, to spread your party over the three powers.`;
    case 'level': {
      const line = at(cards(move.hero).levels, memberOf(party, move.hero).level);
      return `Level up ${cards(move.hero).name}: the path through ${powersText(line)} does most for the encounters you would lose.`;
    }
    case 'claim':
      return `Claim ${cards(move.card).name}: of the relics here, it adds most to your party.`;
    case 'leave-relics':
      return 'Take no relic.';
    case 'discard':
      return `Discard ${cards(move.card).name}: it is the card you will miss least.`;
    case 'fight':
    case 'loot':
      return declarationReason(cards, view, move.type);
    case 'pass': {
      const margin = shownMargins(cards, board)[view.seat] ?? null;
      if (isWin(margin)) return `Play nothing more: you win by ${margin} as it stands, so keep your cards.`;
      if (margin === null) return 'Play nothing more: nothing you hold sets a rival back by enough.';
      return `Play nothing more: you need ${1 - margin} more, and your cards will do better later.`;
    }
    default:
      return `${playText(cards, move)}: ${consequences(cards, view, move)}.`;
  }
}

function declarationReason(cards: Catalogue, view: View, stance: 'fight' | 'loot'): string {
  const { encounter } = totalsOf(cards, view.table.board);
  const margin = shownMargins(cards, view.table.board)[view.seat] ?? 0;
  const test = `${highest(encounter)} ${testedText(encounter)}`;
  const { wins, plays } = fightingPlan(cards, view);
  const help = plays.length > 0 ? listed(plays.map(({ card }) => cards(card).name)) : 'the relics in your hand';
  if (stance === 'loot') {
    if (isWin(margin)) return 'Loot: your lead is easily spoiled, and a card is certain.';
    return wins
      ? `Loot: beating ${test} would take ${help}, and a new card serves you better.`
      : `Loot: you need ${1 - margin} more to beat ${test}, and your hand has no good way to find it.`;
  }
  if (isWin(margin)) return `Fight: you already beat ${test} by ${margin}.`;
  const prize = hasBoss(cards, view.table.board) ? ' and win the game' : '';
  return wins
    ? `Fight: with ${help} you can win this encounter${prize}.`
    : `Fight: you need ${1 - margin} more, but a fighter may play allies and relics, and the encounter may yet change.`;
}

function playText(cards: Catalogue, play: Play): string {
  switch (play.type) {
    case 'ally':
      return `Play ${cards(play.card).name} as an ally`;
    case 'trap':
      return `Play ${cards(play.card).name}`;
    case 'unleash':
      return `Unleash ${cards(play.card).name} and try for the game`;
    case 'equip':
      return `Equip ${cards(play.hero).name} with ${cards(play.card).name}`;
    case 'use':
      return `Use ${cards(play.card).name}${play.pay === undefined ? '' : `, discarding ${cards(play.pay).name}`}`;
  }
}

function consequences(cards: Catalogue, view: View, play: Play): string {
  if (play.type === 'equip') return 'it counts now, and in every encounter after';
  const changes = changesFrom(cards, view, play);
  return changes.length > 0 ? listed(changes) : `its effect is worth the cost (${cardText(cards(play.card).card)})`;
}
