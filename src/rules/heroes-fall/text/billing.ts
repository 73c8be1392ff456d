import type { Billing, CardId } from '../../core/contract.ts';
import { counted } from '../../core/words.ts';
import type { Catalogue } from '../cards/catalogue.ts';

interface Party {
  readonly levels: number;
  readonly heroes: readonly { readonly hero: CardId }[];
}

/** Rivals score their levels, and a solo player the encounters that it took. */
export function billingOf(cards: Catalogue, parties: readonly Party[], round: number, deck?: string): Billing {
  const isSolo = parties.length === 1;
  const format = isSolo ? 'Solo' : `${parties.length} players`;
  return {
    format: deck ? `${format} · ${deck}` : format,
    score: isSolo ? counted(round, 'encounter') : `levels ${parties.map(({ levels }) => levels).join('–')}`,
    heroes: parties.map(({ heroes }) => heroes.map(({ hero }) => cards(hero).name)),
  };
}
