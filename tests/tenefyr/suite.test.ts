import { describeGame } from '../support/suite.ts';

/** A finished fight keeps a record of its cards, which by then lie in the discard piles. */
const withoutCards = (fight) => ({ ...fight, turns: fight.turns.map(({ cards, ...turn }) => turn) });

await describeGame('tenefyr', {
  play: ({ owed, fight, ...rest }) => ({
    ...rest,
    fight: fight && fight.result !== 'open' ? withoutCards(fight) : fight,
  }),
  table: ({ trip, fights, ...table }) => table,
});
