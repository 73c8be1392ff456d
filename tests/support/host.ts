import { Host } from '../../src/host/host.ts';

/** Bots that answer with what they were asked, so that a test sees all that they are shown. */
const ECHO = {
  choose: async (_, { moves }) => moves[0],
  hint: async (question) => question,
  odds: async (outlook) => outlook,
};

export function hostOf(match, services = {}) {
  const identity = { id: 'game', game: 'hexfall', name: '', startedAt: 0, content: {}, revision: 0 };
  return new Host(identity, match, { store: async () => 'saved', bots: ECHO, pace: () => 0, ...services });
}

let intents = 0;

/** A screen at the far end of a channel: all that reaches it has been through JSON, and is kept in `heard`. */
export function screenOn(link) {
  const screen = {
    heard: [],
    ask: link.ask,
    snapshot: undefined,
    hear(message) {
      const copy = JSON.parse(JSON.stringify(message ?? null));
      screen.heard.push(copy);
      screen.snapshot = copy?.snapshot ?? screen.snapshot;
    },
    /** Returns the refusal, if there is one. */
    send(wish, id = `intent ${intents++}`) {
      const from = screen.heard.length;
      link.send({ id, ...wish });
      return screen.heard.slice(from).find(({ type }) => type === 'refused')?.text;
    },
    answer: (input) => screen.send({ type: 'answer', prompt: screen.snapshot.promptId, input }),
  };
  screen.hear(link.welcome);
  link.listen(screen.hear);
  return screen;
}
