import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Plugin } from 'vite';

const INDEX = resolve('node_modules/lucide-preact/dist/esm/lucide-preact.mjs');

/** Points each import at its own icon's file. Through Lucide's index, every build would read all 1,800 icons. */
export function lucideByFile(): Plugin {
  const index = readFileSync(INDEX, 'utf8');
  const importOf = (specifier: string): string => {
    const [name, alias = name] = specifier.split(' as ');
    const file = index.match(new RegExp(`default as ${name}\\b.*from '(.*)'`))?.[1];
    if (!file) throw new Error(`Lucide has no icon called ${name}.`);
    return `import ${alias} from ${JSON.stringify(join(dirname(INDEX), file))};`;
  };
  return {
    name: 'lucide-by-file',
    apply: 'build',
    enforce: 'post',
    transform: (code, _id, options) =>
      options?.ssr || !code.includes('lucide-preact')
        ? undefined
        : code.replace(/import \{([^}]+)\} from ["']lucide-preact["'];/, (_, names: string) =>
            names
              .trim()
              .split(/\s*,\s*/)
              .filter(Boolean)
              .map(importOf)
              .join(''),
          ),
  };
}
