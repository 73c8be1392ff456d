import { describeGame } from '../support/suite.ts';

await describeGame('tenefyr');
