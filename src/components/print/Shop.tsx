import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { kitSettings, type Output, outputSettings, printSettings, settingsFor } from '../../platform/print-settings.ts';
import { fileName } from '../../platform/share.ts';
import { chosenSet } from '../../platform/shelf.ts';
import type { Kit, OwnBoard } from '../../print/core/kit.ts';
import {
  blurredNote,
  continuedNote,
  describePlan,
  isTwoSided,
  type Plan,
  type Reprint,
} from '../../print/core/order.ts';
import { extensionOf, type Format, type Settings } from '../../print/core/settings.ts';
import { addressOf, BASE_WANTED } from '../../print/formats/saved-object.ts';
import type { ShelfItem } from '../../rules/core/shelf-item.ts';
import { GAMES, type GameId } from '../../rules/games.ts';
import { Select } from '../ui/Select.tsx';
import { Contents } from './Contents.tsx';
import { KitOptions } from './KitOptions.tsx';
import { MakeFile } from './MakeFile.tsx';
import { FormatChoice, OutputSettings } from './OutputSettings.tsx';
import { OwnTiles } from './OwnTiles.tsx';
import { Preview } from './Preview.tsx';
import { Looks, PrinterSettings } from './PrinterSettings.tsx';
import styles from './Shop.module.css';
import { usePlan } from './usePlan.ts';

interface Props {
  game: GameId;
  kit: Kit;
  stock: unknown;
  sets: readonly ShelfItem[];
  boards: readonly OwnBoard[];
}

const PROBLEMS_IN_SIGHT = 3;

const BUTTONS: Readonly<Record<Format, { label: string; advice?: string }>> = {
  pdf: { label: 'Make PDF' },
  pages: { label: 'Make PDF', advice: 'It has a page for every copy.' },
  png: { label: 'Make PNGs', advice: 'Its list.csv says how many of each to order.' },
  tts: { label: 'Make the zip', advice: 'A note inside says where each file goes.' },
};

export function Shop({ game, kit, stock, sets, boards }: Props): JSX.Element {
  const { title, hasCards } = GAMES[game];
  const printer = useMemo(printSettings, []);
  const output = useMemo(outputSettings, []);
  const settings = useMemo(
    () => settingsFor(printer.value, output.value, hasCards),
    [printer.value, output.value, hasCards],
  );
  const { format } = settings;
  const own = useMemo(() => kitSettings(game), [game]);
  const [reprints, setReprints] = useState<readonly Reprint[]>();
  const set = sets.find(({ id }) => id === chosenSet(game).value);
  const content = set?.data ?? stock;
  const { order, catalogue, plan } = usePlan(kit, {
    title,
    content,
    settings,
    boards,
    own: own.value,
    reprints,
  });
  const job = useMemo(() => ({ kind: 'kit', game, order }) as const, [game, order]);
  const isRefused = plan instanceof RangeError;
  const obstacle = isRefused ? plan.message : obstacleTo(plan, settings);
  const name = [game, !isRefused && plan.extent, set?.name, format === 'pdf' ? settings.paper : format]
    .filter(Boolean)
    .join(' ');
  const change = (changes: Partial<Settings>): void => {
    printer.value = { ...printer.value, ...changes };
  };
  const changeOutput = (changes: Partial<Output>): void => {
    output.value = { ...output.value, ...changes };
  };

  return (
    <div class={styles.shop}>
      <section class={`stack ${styles.sheets}`} aria-label="Preview">
        {!isRefused && <Preview game={game} pages={plan.pages} />}
        {!isRefused && plan.continued.length > 0 && <p class="muted small">{continuedNote(plan)}</p>}
        {!isRefused && plan.blurred.length > 0 && <p class="warning small">{blurredNote(plan)}</p>}
        {!isRefused && <Problems problems={plan.problems} />}
      </section>
      <div class="stack loose">
        <section class="stack loose">
          <h2>What to print</h2>
          <FormatChoice output={output.value} hasCards={hasCards} onChange={changeOutput} />
          {sets.length > 0 && (
            <Select
              label={hasCards ? 'Card set' : 'Figures'}
              options={[{ value: '', label: 'Built-in' }, ...sets.map(({ id, name }) => ({ value: id, label: name }))]}
              value={set?.id ?? ''}
              onChange={(id) => {
                chosenSet(game).value = id;
              }}
            />
          )}
          {game === 'hexfall' && <OwnTiles />}
          <KitOptions
            options={kit.options(content)}
            chosen={own.value.choices}
            onChange={(choices) => {
              own.value = { ...own.value, choices };
            }}
          />
          <Contents
            game={game}
            catalogue={catalogue}
            order={order}
            onToggle={(id, isOn) => {
              own.value = { ...own.value, components: { ...own.value.components, [id]: isOn } };
            }}
            onReprints={setReprints}
            onSleeved={(sleeved) => change({ sleeved })}
          />
        </section>
        {format === 'pdf' ? (
          <PrinterSettings settings={settings} hasCards={hasCards} onChange={change} />
        ) : (
          <OutputSettings output={output.value} hasCards={hasCards} onChange={changeOutput}>
            <Looks settings={settings} hasCards={hasCards} onChange={change} />
          </OutputSettings>
        )}
        <div class={`sticky-actions stack ${styles.counter}`}>
          <p class={obstacle ? 'warning' : undefined} role="status">
            {isRefused || obstacle ? obstacle : describe(plan, order.settings)}
          </p>
          <MakeFile
            job={job}
            name={fileName(name, extensionOf(format))}
            {...BUTTONS[format]}
            disabled={obstacle !== undefined}
          />
        </div>
      </div>
    </div>
  );
}

function obstacleTo({ pages, problems }: Plan, { format, base }: Settings): string | undefined {
  if (pages.length === 0) return 'Choose something to print.';
  return format === 'tts' && !addressOf(base) ? `Give ${BASE_WANTED}.` : problems[0];
}

function describe(plan: Plan, settings: Settings): string {
  const sides = isTwoSided(plan) ? `, two-sided, ${settings.flip} edge` : ', one-sided';
  return `${describePlan(plan, settings)}${settings.format === 'pdf' ? sides : ''}`;
}

function Problems({ problems }: { problems: readonly string[] }): JSX.Element | null {
  if (problems.length === 0) return null;
  return (
    <details class={`panel notice ${styles.problems}`} open={problems.length <= PROBLEMS_IN_SIGHT}>
      <summary>This device lacks some letters, so it cannot make the file</summary>
      <ul>
        {problems.map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
    </details>
  );
}
