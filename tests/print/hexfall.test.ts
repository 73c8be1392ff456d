import { describeTextFit } from './text-fit.ts';

await describeTextFit('hexfall');
