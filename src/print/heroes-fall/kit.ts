import { idOf, inSet } from '../../rules/core/design.ts';
import { type Content, cardsOfDeck, deckId, decksOf, LIMITS, PARTY_SIZE } from '../../rules/heroes-fall/cards/cards.ts';
import { cardBack } from '../core/back.ts';
import { backIn } from '../core/designed.ts';
import type { Component, Kit, Style } from '../core/kit.ts';
import { looseComponent } from '../core/loose.ts';
import { COLOURS } from '../core/palette.ts';
import { rulesSummary } from '../core/summary.ts';
import { deckColourOf, EMBLEM, GAME_COLOUR } from './colours.ts';
import { coverFace } from './cover.ts';
import faces, { faceOf } from './faces.ts';
import { guideOf } from './guide.ts';
import { SUMMARY } from './summary.ts';
import { backOf } from './trim.ts';

const EVERY_DECK = 'all';

function heroesOf(content: Content, style: Style, players: number): Component[] {
  const heroes = content.heroes.map((hero) => inSet(hero, content));
  if (heroes.length === 0) return [];
  const back = cardBack(backIn(content, { ...backOf(GAME_COLOUR), pile: 'Hero' }), style);
  const coverBack = cardBack({ ...backOf(COLOURS.brown), pile: 'Cover' }, style);
  const pieces = heroes.map((hero) => ({
    id: idOf(hero),
    name: hero.name,
    count: 1,
    front: faceOf(hero, style),
    back,
  }));
  const cover = {
    id: 'level-cover',
    name: 'Level cover',
    count: players * PARTY_SIZE,
    front: coverFace(style),
    back: coverBack,
  };
  return [
    { id: 'heroes', title: 'Heroes', isDeck: true, pieces },
    { id: 'covers', title: 'Level covers', isDeck: true, pieces: [cover] },
  ];
}

function dungeonOf(content: Content, deck: string, style: Style): Component {
  const colour = deckColourOf(deck);
  const back = cardBack(backIn(content, { ...backOf(colour), pile: deck }), style);
  const pieces = cardsOfDeck(content, deck).map((card) => ({
    id: idOf(card),
    name: card.name,
    count: card.copies,
    front: faceOf(inSet(card, content), style),
    back,
  }));
  return { id: `deck-${deckId(deck)}`, title: deck, isDeck: true, pieces };
}

export default {
  colour: GAME_COLOUR,
  emblem: EMBLEM,
  options: (content) => [
    {
      kind: 'choice',
      name: 'deck',
      label: 'Dungeon deck',
      choices: [
        { value: EVERY_DECK, label: decksOf(content).length === 2 ? 'Both' : 'All' },
        ...decksOf(content).map((deck) => ({ value: deckId(deck), label: deck })),
      ],
    },
    { kind: 'number', name: 'players', label: 'Players to print covers for', min: 1, max: LIMITS.players, fallback: 6 },
  ],
  components: (content, style, { deck, players }) => [
    ...heroesOf(content, style, Number(players)),
    ...decksOf(content)
      .filter((name) => deck === EVERY_DECK || deck === deckId(name))
      .map((name) => dungeonOf(content, name, style)),
    looseComponent(content, faces(content), cardBack(backIn(content, backOf(GAME_COLOUR)), style), style),
    rulesSummary(SUMMARY, style.ink),
  ],
  guide: (content, style, { deck }) =>
    guideOf(
      content,
      style,
      decksOf(content).find((name) => deck === deckId(name)),
    ),
} satisfies Kit<Content>;
