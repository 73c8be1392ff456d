import { describeGame } from '../support/suite.ts';

await describeGame('hero-realms');
