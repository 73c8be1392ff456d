/** The Host's side of the bots, which think elsewhere. */
import type { Hint, Turn } from '../bots/core/bot.ts';
import type { AnyMove } from '../rules/core/contract.ts';
import type { Level } from '../rules/core/seating.ts';
import type { GameId } from '../rules/games.ts';

/** A game as one viewer sees it. */
export interface Outlook {
  readonly game: GameId;
  readonly saveId: string;
  readonly content: unknown;
  readonly view: unknown;
}

/** A turn as it crosses to a bot. */
export interface Question extends Outlook, Omit<Turn, 'rng' | 'isOutOfTime'> {
  readonly seed: string;
}

export interface Bots {
  choose(level: Level, question: Question): Promise<AnyMove>;
  hint(question: Question): Promise<Hint>;
  odds(outlook: Outlook): Promise<unknown>;
}

/** One bot's move in the making: it thinks while a pause runs, so that its play can be followed. */
export class BotMove {
  private timer?: ReturnType<typeof setTimeout>;
  private endPause?: () => void;
  private isWanted = true;

  constructor(
    thought: Promise<AnyMove>,
    pauseMs: number,
    play: (move: AnyMove) => void,
    fail: (error: unknown) => void,
  ) {
    const pause = new Promise<void>((resolve) => {
      this.endPause = resolve;
      this.timer = setTimeout(resolve, pauseMs);
    });
    Promise.all([thought, pause]).then(
      ([move]) => this.isWanted && play(move),
      (error) => this.isWanted && fail(error),
    );
  }

  hurry(): void {
    this.endPause?.();
  }

  cancel(): void {
    this.isWanted = false;
    clearTimeout(this.timer);
  }
}
