/** The changes that a party goes through. */
import type { CardId } from '../../core/contract.ts';
import type { Member, Party } from './state.ts';

export function createMember(hero: CardId): Member {
  return { hero, level: 1, relic: null, heroUsed: false, relicUsed: false };
}

export function memberOf({ members }: Party, hero: CardId): Member {
  const member = members.find((each) => each.hero === hero);
  if (!member) throw new RangeError(`${hero} is not in the party`);
  return member;
}

/** A newly equipped relic is always ready to use. */
export function equip(member: Member, relic: CardId): void {
  member.relic = relic;
  member.relicUsed = false;
}

/** @param card The hero or its relic. */
export function markUsed(member: Member, card: CardId): void {
  member[card === member.hero ? 'heroUsed' : 'relicUsed'] = true;
}

/** Readies a party for the next encounter. */
export function refresh(party: Party): void {
  party.stance = 'undecided';
  for (const member of party.members) {
    member.heroUsed = false;
    member.relicUsed = false;
  }
}
