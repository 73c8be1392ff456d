import type { CSSProperties, JSX } from 'preact';
import { at, unique } from '../../rules/core/lists.ts';
import styles from './LineChart.module.css';

export interface Line {
  readonly name: string;
  readonly values: readonly number[];
  /** A CSS colour, such as `var(--red)`. */
  readonly colour?: string;
}

const COLOURS = ['gold', 'blue', 'red', 'green', 'violet', 'teal'].map((name) => `var(--${name})`);
/** Colour is never the only signal. */
const DASHES = ['none', '7 4', '1 5', '12 4 1 4', '4 6', '16 5'];
const PLOT = { left: 28, right: 312, top: 8, bottom: 112 };

export function LineChart({ title, lines }: { title: string; lines: readonly Line[] }): JSX.Element {
  const all = lines.flatMap(({ values }) => values);
  const low = Math.min(0, ...all);
  const high = Math.max(low + 1, ...all);
  const steps = Math.max(1, ...lines.map(({ values }) => values.length - 1));
  const x = (step: number): number => PLOT.left + ((PLOT.right - PLOT.left) * step) / steps;
  const y = (value: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - low)) / (high - low);
  const strokeOf = ({ colour }: Line, index: number): CSSProperties => ({
    stroke: colour ?? at(COLOURS, index % COLOURS.length),
    strokeDasharray: at(DASHES, index % DASHES.length),
  });
  const inWords = lines
    .map(({ name, values }) => (values.length > 0 ? `${name} went from ${values[0]} to ${values.at(-1)}.` : name))
    .join(' ');

  return (
    <figure class={styles.chart}>
      <figcaption class="eyebrow">{title}</figcaption>
      <svg viewBox="0 0 320 120" role="img" aria-label={inWords}>
        {unique([low, Math.round((low + high) / 2), high]).map((value) => (
          <g key={value}>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(value)} y2={y(value)} />
            <text x={PLOT.left - 6} y={y(value) + 4}>
              {value}
            </text>
          </g>
        ))}
        {lines.map((line, index) => (
          <polyline
            key={index}
            style={strokeOf(line, index)}
            points={line.values.map((value, step) => `${x(step)},${y(value)}`).join(' ')}
          />
        ))}
      </svg>
      <ul class="plain-list small">
        {lines.map((line, index) => (
          <li key={index}>
            <svg width="26" height="10" aria-hidden="true">
              <polyline style={strokeOf(line, index)} points="2,5 24,5" />
            </svg>{' '}
            {line.name}
          </li>
        ))}
      </ul>
    </figure>
  );
}
