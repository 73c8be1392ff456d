import { describeGame } from '../support/suite.ts';

await describeGame('heroes-fall', {
  play: ({ table: { steps, ...table }, ...rest }) => ({ ...rest, table }),
  table: ({ encounters, ...state }) => state,
});
