import { describeTextFit } from '../print/text-fit.ts';

await describeTextFit('heroes-fall');
