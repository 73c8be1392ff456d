import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { createRng } from '../../../../rules/core/chance.ts';
import { at, range } from '../../../../rules/core/lists.ts';
import type { Level } from '../../../../rules/core/seating.ts';
import { capitalised } from '../../../../rules/core/words.ts';
import { dealBoard } from '../../../../rules/hexfall/board/laying.ts';
import { isForcedLoss } from '../../../../rules/hexfall/board/layouts.ts';
import type { Options } from '../../../../rules/hexfall/engine/state.ts';
import { Sheet } from '../../../ui/Sheet.tsx';
import type { BoardProps } from './BoardChoice.tsx';
import { tryBoard, useLifetime, winRate } from './trials.ts';

const CANDIDATES = 9;
const GAMES = 40;
/** A place among the candidates, from the hardest. */
const TEMPERS = { gentle: CANDIDATES - 1, fair: (CANDIDATES - 1) / 2, brutal: 0 };

/** Veterans win nearly every easier game and novices lose nearly every harder one, so neither could rank those boards. */
function judgeFor({ difficulty, expansion, overseer }: Options): Level {
  return (difficulty === 'easy' || difficulty === 'normal') && !expansion && !overseer ? 'novice' : 'veteran';
}

/** Deals so far on this page. With the game's seed, it makes today's deal the same for everyone. */
let deals = 0;

/** Deals a random board, or has bots try several to find a gentle, fair or brutal one. */
export default function Dealing({
  options,
  content,
  seed,
  onChange,
  onClose,
}: BoardProps & { onClose(): void }): JSX.Element {
  const lifetime = useLifetime();
  const tried = useSignal<number | undefined>(undefined);
  const failure = useSignal('');
  const deal = (): string => dealBoard(options.expansion, createRng(`${seed}/board/${deals++}`));

  function choose(board: string): void {
    onChange(board);
    onClose();
  }

  async function find(place: number): Promise<void> {
    const rated = [];
    for (const index of range(CANDIDATES)) {
      tried.value = index;
      const board = deal();
      const trial = {
        options: { ...options, board, heroesShieldVillages: isForcedLoss(board) },
        content,
        level: judgeFor(options),
        games: GAMES,
      } as const;
      const report = await tryBoard(trial, () => {}, lifetime);
      rated.push({ board, rate: winRate(report), rounds: report.meanRounds });
    }
    // Of two boards won as often, the one won sooner is the gentler.
    rated.sort((left, right) => left.rate - right.rate || right.rounds - left.rounds);
    choose(at(rated, place).board);
  }

  function report(error: Error): void {
    tried.value = undefined;
    failure.value = `The bots could not play: ${error.message}`;
  }

  return (
    <Sheet title="Deal a random board" onClose={onClose}>
      <button type="button" class="button primary" disabled={tried.value !== undefined} onClick={() => choose(deal())}>
        Any board
      </button>
      <p class="muted small">
        Or have bots play {CANDIDATES} deals, and take the easiest, the middle one or the hardest.
      </p>
      <div class="actions">
        {Object.entries(TEMPERS).map(([temper, place]) => (
          <button
            key={temper}
            type="button"
            class="button"
            disabled={tried.value !== undefined}
            onClick={() => find(place).catch(report)}
          >
            {capitalised(temper)}
          </button>
        ))}
      </div>
      {tried.value !== undefined && <progress aria-label="Boards tried" max={CANDIDATES} value={tried.value} />}
      {failure.value && (
        <p class="error" role="alert">
          {failure.value}
        </p>
      )}
    </Sheet>
  );
}
