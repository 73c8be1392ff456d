import { describeGame } from '../support/suite.ts';

await describeGame('hero-realms', {
  play: ({ steps, players, ...rest }) => ({ ...rest, players: players.map(({ isDone, ...player }) => player) }),
  table: (state) => state,
});
