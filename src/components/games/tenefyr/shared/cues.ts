/** What is seen and heard alike at the table and in the game. */
import { counted, signed } from '../../../../rules/core/words.ts';
import type { Cue } from '../../../shell/director/cues.ts';

export function blow(power: number): Cue {
  if (power === 0) return { effects: [{ kind: 'float', at: 'enemy', text: 'No harm', tone: 'gold' }], beats: 1.5 };
  return {
    effects: [
      { kind: 'shake', at: 'enemy' },
      { kind: 'float', at: 'enemy', text: signed(-power), tone: 'bad' },
    ],
    sound: 'hit',
    beats: 1.5,
  };
}

/** @param from The token's steps from the skull, before and after. */
export function trackCue({ from, to }: { readonly from: number; readonly to: number }): Cue {
  const isBack = to > from;
  const text = `${counted(Math.abs(to - from), 'step')} ${isBack ? 'back' : 'nearer'}`;
  return {
    effects: [
      { kind: 'pop', at: isBack ? 'token' : 'skull' },
      { kind: 'float', at: 'track', text, tone: isBack ? 'good' : 'bad' },
    ],
    sound: isBack ? 'heal' : 'die',
    beats: 1.5,
  };
}
