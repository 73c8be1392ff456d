import about from '../../rules/hero-realms/about.ts';
import { type Content, type Home, homeOf, PLAYERS_IN_A_BOX } from '../../rules/hero-realms/cards/cards.ts';
import { cardBack } from '../core/back.ts';
import type { Kit, Piece } from '../core/kit.ts';
import { COLOURS } from '../core/palette.ts';
import { rulesSummary } from '../core/summary.ts';
import { faceOf } from './faces.ts';
import { summaryOf } from './summary.ts';
import { trackers } from './trackers.ts';
import { BACK } from './trim.ts';

export default {
  colour: COLOURS.gold,
  emblem: about.emblem,
  options: () => [{ kind: 'number', name: 'players', label: 'Players', min: 2, max: 6, fallback: PLAYERS_IN_A_BOX }],

  components(content, style, choices) {
    const players = Number(choices.players);
    // Every card may end up in one deck, so all share a back.
    const back = cardBack({ ...BACK, pile: 'Unofficial proxy' }, style);
    const piecesAt = (home: Home): Piece[] =>
      content.cards
        .filter((card) => homeOf(card) === home)
        .map((card) => ({
          id: card.name,
          name: card.name,
          count: home === 'starter' ? Math.floor(card.copies / PLAYERS_IN_A_BOX) * players : card.copies,
          front: faceOf(card, style),
          back,
        }))
        .filter(({ count }) => count > 0);
    const trackerBack = cardBack({ ...BACK, colour: COLOURS.green, icon: 'hearts', pile: 'Health' }, style);
    const stacks = piecesAt('stack');
    const stacksTitle = stacks.every(({ name }) => name === 'Fire Gem') ? 'Fire Gems' : 'Stacked items';
    return [
      { id: 'market', title: 'Market deck', isDeck: true, pieces: piecesAt('market') },
      { id: 'gems', title: stacksTitle, isDeck: true, pieces: stacks },
      { id: 'starters', title: 'Starting decks', isDeck: true, pieces: piecesAt('starter') },
      { id: 'trackers', title: 'Health trackers', isDeck: true, pieces: trackers(players, trackerBack, style) },
      rulesSummary(summaryOf(content), style.ink),
    ].filter(({ pieces }) => pieces.length > 0);
  },
} satisfies Kit<Content>;
