import { expect, test } from 'vitest';
import { fileName } from '../../src/platform/share.ts';

test.each([
  ['मेरी तलवारें', 'मेरी-तलवारें.pdf'],
  ['ดาบน้ำแข็ง', 'ดาบน้ำแข็ง.pdf'],
  ['../Épe\u0301e: 2', 'épée-2.pdf'],
  ['❤\ufe0f', 'tableside.pdf'],
  [`${'a'.repeat(79)}𠮷`, `${'a'.repeat(79)}.pdf`],
])('%s is saved as %s', (words, name) => expect(fileName(words, 'pdf')).toBe(name));
