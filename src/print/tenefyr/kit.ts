import { inSet } from '../../rules/core/design.ts';
import { at } from '../../rules/core/lists.ts';
import { capitalised } from '../../rules/core/words.ts';
import about from '../../rules/tenefyr/about.ts';
import { type Card, type Content, type Kind, MAX_HEROES } from '../../rules/tenefyr/cards/cards.ts';
import { NUMERALS } from '../../rules/tenefyr/text/wording.ts';
import { type Back, cardBack } from '../core/back.ts';
import { backIn, withOwnBack } from '../core/designed.ts';
import type { Drawing } from '../core/drawing.ts';
import type { Component, Kit, Piece, Style } from '../core/kit.ts';
import { looseComponent } from '../core/loose.ts';
import { COLOURS } from '../core/palette.ts';
import { rulesSummary } from '../core/summary.ts';
import faces, { faceOf } from './faces.ts';
import { guideOf } from './guide.ts';
import { colourOf } from './scenes.ts';
import { MARKED_BACKS, sectionsOf } from './summary.ts';
import { tokens } from './tokens.ts';
import { trackBoard } from './track.ts';
import { BACK, EMBLEM } from './trim.ts';

function backOf(card: Card): Back {
  if (card.kind === 'stage') return { ...BACK, colour: COLOURS.red, icon: 'skull-crossed-bones', pile: card.boss };
  if (card.kind === 'skill') return { ...BACK, colour: COLOURS.orange, icon: card.icon, pile: 'Skill used' };
  return BACK;
}

const PILES: readonly { id: string; title: string; kinds: readonly Kind[] }[] = [
  { id: 'heroes', title: 'Heroes and skills', kinds: ['hero', 'skill'] },
  { id: 'basics', title: 'Basic cards', kinds: ['basic'] },
  { id: 'dungeons', title: 'Dungeon cards', kinds: ['dungeon'] },
  { id: 'rewards', title: 'Rewards', kinds: ['reward'] },
  { id: 'bosses', title: 'Bosses', kinds: ['stage'] },
];

/** Each pile's own back, which makes setting up quicker. */
function pileBackOf(card: Card): Back {
  if (card.kind !== 'dungeon' && card.kind !== 'reward') return backOf(card);
  const icon = card.kind === 'dungeon' ? 'dungeon-gate' : 'open-treasure-chest';
  return { ...BACK, colour: colourOf(card), icon, pile: `${capitalised(card.kind)} ${at(NUMERALS, card.level - 1)}` };
}

function decks(content: Content, style: Style, design: (card: Card) => Back): Component[] {
  const cards = content.cards.map((card) => inSet(card, content));
  const backs = new Map<string, Drawing>();
  const pieceOf = (card: Card): Piece => {
    const key = JSON.stringify(design(card));
    const back = backs.get(key) ?? cardBack(withOwnBack(content, design(card)), style);
    backs.set(key, back);
    const alias = card.kind === 'dungeon' ? card.loot : undefined;
    return { id: card.id, name: card.name, alias, count: card.copies, front: faceOf(card, style), back };
  };
  return PILES.map(({ id, title, kinds }) => ({
    id,
    title,
    isDeck: true,
    shares: kinds.includes('basic') ? MAX_HEROES : 1,
    pieces: cards.filter(({ kind }) => kinds.includes(kind)).map(pieceOf),
  })).filter(({ pieces }) => pieces.length > 0);
}

export default {
  colour: COLOURS.teal,
  emblem: EMBLEM,

  options: () => [
    {
      kind: 'choice',
      name: 'backs',
      label: 'Card backs',
      choices: [
        { value: 'piles', label: 'One for each pile' },
        { value: 'alike', label: 'Alike, so loot hides in a deck' },
      ],
    },
  ],

  components(content, style, choices) {
    const { ink } = style;
    const summary = {
      title: about.title,
      colour: COLOURS.teal,
      icon: EMBLEM,
      sections: choices.backs === 'alike' ? sectionsOf(content) : [...sectionsOf(content), MARKED_BACKS],
      credit: `An unofficial aid for the game by ${about.makers}. The wording, the look and the rulings marked * are ours.`,
    };
    return [
      ...decks(content, style, choices.backs === 'alike' ? backOf : pileBackOf),
      looseComponent(content, faces(content), cardBack(backIn(content, BACK), style), style),
      {
        id: 'track',
        title: 'Track',
        pieces: [{ id: 'track-board', name: 'Track', count: 1, front: trackBoard(content, ink) }],
      },
      { id: 'tokens', title: 'Tokens', pieces: tokens(ink) },
      rulesSummary(summary, ink),
    ];
  },

  guide: guideOf,
} satisfies Kit<Content>;
