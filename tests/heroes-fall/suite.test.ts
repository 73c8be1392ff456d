import { describeGame } from '../support/suite.ts';

await describeGame('heroes-fall');
