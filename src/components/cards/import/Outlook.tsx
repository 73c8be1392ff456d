/** How the cards that were read would look and play. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { loopWarning } from '../../../bots/core/balance.ts';
import { problemsOf } from '../../../print/core/faults.ts';
import { SCREEN_STYLE } from '../../../print/core/kit.ts';
import type { Row } from '../../../rules/cards/card-format.ts';
import { playableOf, printOnlyNotes } from '../../../rules/cards/playing.ts';
import { DrawingView } from '../../print/DrawingView.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';
import { useLoops } from '../useLoops.ts';
import type { Workshop } from '../workshop.ts';
import styles from './Import.module.css';
import { Lines } from './Lines.tsx';

const SAMPLES = 3;
const FACES_BETWEEN_BREATHS = 25;

interface Props {
  workshop: Workshop;
  rows: readonly Row[];
}

/** The first few cards, which show at a glance whether the columns are matched rightly. */
export function Samples({ workshop: { cardFormat, facesOf, game }, rows }: Props): JSX.Element {
  const samples = useMemo(() => {
    const faces = new Map(facesOf(cardFormat.contentOf(rows)).map((face) => [face.id, face]));
    const first = rows.flatMap((row) => faces.get(cardFormat.idOf(row)) ?? []).slice(0, SAMPLES);
    return first.map(({ id, name, draw }) => (
      <DrawingView key={id} drawing={draw(SCREEN_STYLE)} game={game} label={name} />
    ));
  }, [rows]);
  return <div class={styles.samples}>{samples}</div>;
}

export function Outlook({ workshop, rows, remarks }: Props & { remarks: readonly string[] }): JSX.Element {
  const { cardFormat } = workshop;
  const content = useMemo(() => cardFormat.contentOf(rows), [rows]);
  const playing = useMemo(() => {
    const { lacks, shortfalls } = playableOf(cardFormat, content);
    return [...printOnlyNotes(cardFormat, rows), ...lacks, ...shortfalls];
  }, [rows]);
  const misprints = useLoaded(() => misprintsOf(workshop, content), [rows]);
  const loops = useLoops(workshop.game, content);
  return <Lines lines={[...playing, ...loops.map(loopWarning), ...(misprints ?? []), ...remarks]} tone="warning" />;
}

async function misprintsOf({ facesOf }: Workshop, content: unknown): Promise<string[]> {
  const found: string[] = [];
  for (const [index, { name, draw }] of facesOf(content).entries()) {
    if (index % FACES_BETWEEN_BREATHS === 0) await new Promise((resolve) => setTimeout(resolve));
    found.push(...problemsOf(draw(SCREEN_STYLE)).map((fault) => `${name}: ${fault}`));
  }
  return found;
}
