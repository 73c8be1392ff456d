/** How long a card file takes to read, at its largest and emptiest. */
import { loadCardFormat } from '../../src/rules/cards/card-format.ts';
import { readSet } from '../../src/rules/cards/read.ts';
import { range } from '../../src/rules/core/lists.ts';

const cardFormat = await loadCardFormat('hero-realms');
const wide = `name,type,cost${','.repeat(16_000)}\nAxe,item,1\n`;
const FILES = {
  '2,000 different cards': `name,type,cost,primary,notes\n${range(2000)
    .map((index) => `Card ${index},item,1,gold 1; draw 1,Draft ${index}`)
    .join('\n')}`,
  '16,000 empty columns, 100,000 blank rows': wide + '\n'.repeat(100_000),
  'the same, with a comma in each row': wide + ',\n'.repeat(100_000),
  '2 MB of empty cells': `name,type,cost${','.repeat(23)}\nAxe,item,1\n${`${','.repeat(25)}\n`.repeat(80_000)}`,
};

for (const [name, file] of Object.entries(FILES)) {
  const start = performance.now();
  const { faults } = readSet(cardFormat, file, []);
  console.log(`${name}: ${(performance.now() - start).toFixed(0)} ms`, ...faults);
}
