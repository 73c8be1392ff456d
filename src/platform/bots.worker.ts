import { expose } from 'comlink';
import type { Bot, Hint, Turn } from '../bots/core/bot.ts';
import { type Experiment, type Report, simulateEach } from '../bots/core/simulate.ts';
import { loadBotKit } from '../bots/kits.ts';
import { findLoops } from '../bots/loops.ts';
import type { Outlook, Question } from '../host/bots.ts';
import { createRng } from '../rules/core/chance.ts';
import type { AnyMove } from '../rules/core/contract.ts';
import type { Level } from '../rules/core/seating.ts';
import { type GameId, loadDefinition } from '../rules/games.ts';

export interface Study extends Omit<Experiment, 'game' | 'kit'> {
  readonly game: GameId;
}

const THINKING_CAP_MS = 1500;
const PROGRESS_EVERY_MS = 100;

let seated: { saveId: string; bots: Record<string, Bot> } | undefined;

function turnOf({ view, seat, moves, suggested, seed }: Question): Turn {
  const deadline = performance.now() + THINKING_CAP_MS;
  return { view, seat, moves, suggested, rng: createRng(seed), isOutOfTime: () => performance.now() > deadline };
}

const service = {
  async choose(level: Level, question: Question): Promise<AnyMove> {
    const { game, saveId, content } = question;
    if (seated?.saveId !== saveId) seated = { saveId, bots: (await loadBotKit(game)).bots(content) };
    const bot = seated.bots[level];
    if (!bot) throw new Error(`There is no ${level} bot.`);
    return bot(turnOf(question));
  },

  async hint(question: Question): Promise<Hint> {
    return (await loadBotKit(question.game)).hint(question.content, turnOf(question));
  },

  async odds({ game, content, view }: Outlook): Promise<unknown> {
    return (await loadBotKit(game)).odds?.(content, view);
  },

  loops: findLoops,

  async simulate(study: Study, onProgress: (report: Report) => void): Promise<Report> {
    const [definition, kit] = await Promise.all([loadDefinition(study.game), loadBotKit(study.game)]);
    let nextReport = 0;
    for (const report of simulateEach({ ...study, game: definition.play.create(study.content), kit })) {
      if (report.games === study.games) return report;
      if (performance.now() < nextReport) continue;
      nextReport = performance.now() + PROGRESS_EVERY_MS;
      onProgress(report);
    }
    throw new Error('There were no games to play.');
  },
};

export type BotService = typeof service;

expose(service);
