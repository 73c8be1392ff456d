import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { kitSettings, printSettings } from '../../platform/print-settings.ts';
import { fileName } from '../../platform/share.ts';
import { chosenSet } from '../../platform/shelf.ts';
import type { Kit } from '../../print/core/kit.ts';
import { blurredNote, continuedNote, type Plan, type Reprint } from '../../print/core/order.ts';
import { PAPERS, type Settings } from '../../print/core/settings.ts';
import type { ShelfItem } from '../../rules/core/shelf-item.ts';
import { counted } from '../../rules/core/words.ts';
import { GAMES, type GameId } from '../../rules/games.ts';
import { Select } from '../ui/Select.tsx';
import { Contents } from './Contents.tsx';
import { KitOptions } from './KitOptions.tsx';
import { MakePdf } from './MakePdf.tsx';
import { OwnTiles } from './OwnTiles.tsx';
import { Preview } from './Preview.tsx';
import { PrinterSettings } from './PrinterSettings.tsx';
import styles from './Shop.module.css';
import { usePlan } from './usePlan.ts';

interface Props {
  game: GameId;
  kit: Kit;
  stock: unknown;
  sets: readonly ShelfItem[];
}

const PROBLEMS_IN_SIGHT = 3;

export function Shop({ game, kit, stock, sets }: Props): JSX.Element {
  const { title, hasCards } = GAMES[game];
  const settings = useMemo(printSettings, []);
  const own = useMemo(() => kitSettings(game), [game]);
  const [reprints, setReprints] = useState<readonly Reprint[]>();
  const set = sets.find(({ id }) => id === chosenSet(game).value);
  const content = set?.data ?? stock;
  const { order, catalogue, plan } = usePlan(kit, {
    title,
    content,
    settings: settings.value,
    own: own.value,
    reprints,
  });
  const job = useMemo(() => ({ kind: 'kit', game, order }) as const, [game, order]);
  const isRefused = plan instanceof RangeError;
  const obstacle = isRefused ? plan.message : obstacleTo(plan);
  const name = [game, !isRefused && plan.extent, set?.name, order.settings.paper].filter(Boolean).join(' ');
  const change = (changes: Partial<Settings>): void => {
    settings.value = { ...settings.value, ...changes };
  };

  return (
    <div class={styles.shop}>
      <section class={`stack ${styles.sheets}`} aria-label="Preview">
        {!isRefused && <Preview game={game} pages={plan.pages} paper={PAPERS[order.settings.paper]} />}
        {!isRefused && plan.continued.length > 0 && <p class="muted small">{continuedNote(plan)}</p>}
        {!isRefused && plan.blurred.length > 0 && <p class="warning small">{blurredNote(plan)}</p>}
        {!isRefused && <Problems problems={plan.problems} />}
      </section>
      <div class="stack loose">
        <section class="stack loose">
          <h2>What to print</h2>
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
        <PrinterSettings settings={settings.value} hasCards={hasCards} onChange={change} />
        <div class={`sticky-actions stack ${styles.counter}`}>
          <p class={obstacle ? 'warning' : undefined} role="status">
            {isRefused || obstacle ? obstacle : describe(plan, order.settings)}
          </p>
          <MakePdf job={job} name={fileName(name, 'pdf')} label="Make PDF" disabled={obstacle !== undefined} />
        </div>
      </div>
    </div>
  );
}

function obstacleTo({ sheets, problems }: Plan): string | undefined {
  return sheets === 0 ? 'Choose something to print.' : problems[0];
}

function describe({ sheets, pages }: Plan, { paper, flip }: Settings): string {
  const sides = pages.length > sheets ? `two-sided, ${flip} edge` : 'one-sided';
  return `${counted(sheets, 'sheet')} of ${PAPERS[paper].name}, ${sides}`;
}

function Problems({ problems }: { problems: readonly string[] }): JSX.Element | null {
  if (problems.length === 0) return null;
  return (
    <details class={`panel notice ${styles.problems}`} open={problems.length <= PROBLEMS_IN_SIGHT}>
      <summary>This device lacks some letters, so it cannot make the PDF</summary>
      <ul>
        {problems.map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
    </details>
  );
}
