/** Paths and colours as PDF operators. */
import svgpath from 'svgpath';
import type { Colour, Path } from './drawing.ts';
import { channelsOf } from './palette.ts';
import { rounded } from './shapes.ts';

export function numbers(...values: number[]): string {
  return values.map(rounded).join(' ');
}

export function colourOperands(colour: Colour): string {
  return numbers(...channelsOf(colour).map((channel) => channel / 255));
}

/** PDF has only moves, lines and cubic curves. */
export function trace(d: string): string {
  const steps: string[] = [];
  svgpath(d)
    .abs()
    .unarc()
    .unshort()
    .iterate((segment, _, x, y) => {
      const [command, ...values] = segment;
      if (segment[0] === 'H') steps.push(`${numbers(segment[1], y)} l`);
      else if (segment[0] === 'V') steps.push(`${numbers(x, segment[1])} l`);
      else if (segment[0] === 'Q') {
        const [, controlX, controlY, endX, endY] = segment;
        const towards = (fromX: number, fromY: number): number[] => [
          (fromX + 2 * controlX) / 3,
          (fromY + 2 * controlY) / 3,
        ];
        steps.push(`${numbers(...towards(x, y), ...towards(endX, endY), endX, endY)} c`);
      } else if (values.length === 0) steps.push('h');
      else steps.push(`${numbers(...values)} ${command.toLowerCase()}`);
    });
  return steps.join('\n');
}

/** @param traced The path's outline, from `trace`. */
export function paint({ fill, stroke, weight = 1, dash }: Path, traced: string): string {
  const filling = fill ? `${colourOperands(fill)} rg ` : '';
  const stroking = stroke ? `${colourOperands(stroke)} RG ${numbers(weight)} w [${dash ?? ''}] 0 d ` : '';
  const operator = fill && stroke ? 'B' : fill ? 'f' : stroke ? 'S' : 'n';
  return `${filling}${stroking}${traced} ${operator}`;
}
