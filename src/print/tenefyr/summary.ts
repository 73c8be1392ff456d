import { sumBy } from '../../rules/core/lists.ts';
import { rulesOf } from '../../rules/core/rulebook.ts';
import { counted } from '../../rules/core/words.ts';
import { bossesOf, type Content, cardsOf, MAX_HEROES } from '../../rules/tenefyr/cards/cards.ts';
import { ENEMIES, type RuleId } from '../../rules/tenefyr/engine/expedition.ts';
import rulebook from '../../rules/tenefyr/text/rulebook.ts';
import { itemised, type Section } from '../core/summary.ts';
import type { Rich } from '../core/text.ts';

export const MARKED_BACKS: Section = {
  title: 'Card backs',
  paragraphs: [
    'Loot has a different back from the starting cards. Draw from the bottom of your deck, or use opaque sleeves, so that you cannot see it coming.',
  ],
};

function quoted(...ids: RuleId[]): Rich[] {
  return ids
    .flatMap((id) => rulesOf(rulebook).filter((rule) => rule.id === id))
    .map((rule) => [{ bold: `${rule.title}${rule.house ? '*' : ''}. ` }, rule.text]);
}

/** The rulebook gives the built-in deck, and this one is the set's own. */
function startingDeck(content: Content, hasSkills: boolean): Rich {
  const basics = cardsOf(content, 'basic')
    .map(({ name, power, copies }) => ({ name, count: Math.floor(copies / MAX_HEROES), note: `power ${power}` }))
    .filter(({ count }) => count > 0);
  return [
    { bold: 'Starting decks. ' },
    `Each hero starts with ${counted(sumBy(basics, ({ count }) => count) + 1, 'card')}: their hero card`,
    ...(basics.length > 0 ? [', with ', ...itemised(basics, 'a quarter of the copies of every basic card')] : []),
    `. Shuffle them${hasSkills ? ', and lay the hero’s skill card face up beside the deck' : ''}.`,
  ];
}

/** A set may give a boss more stages than are fought. */
function bossStages(content: Content): Rich[] {
  const stagesOf = (boss: string): number =>
    sumBy(cardsOf(content, 'stage'), (stage) => (stage.boss === boss ? stage.copies : 0));
  const hasSpares = bossesOf(content).some((boss) => stagesOf(boss) > ENEMIES);
  const spares = `Where a boss has more, shuffle them all and put all but ${ENEMIES} back in the box unseen.`;
  return [...quoted('boss-stages'), ...(hasSpares ? [spares] : [])];
}

export function sectionsOf(content: Content): Section[] {
  const hasSkills = cardsOf(content, 'skill').some(({ copies }) => copies > 0);
  const skills = hasSkills ? quoted('skills') : [];
  return [
    { title: 'The aim', paragraphs: quoted('goal') },
    {
      title: 'Setting up',
      paragraphs: [startingDeck(content, hasSkills), ...quoted('layout'), ...bossStages(content)],
    },
    {
      title: 'A fight',
      paragraphs: [...quoted('turn', 'redraw'), ...skills, ...quoted('running-total', 'one-turn-each', 'empty-deck')],
    },
    { title: 'After a fight', paragraphs: quoted('loot', 'first-player', 'recover') },
    { title: 'A trip', paragraphs: quoted('choosing', 'going-on', 'retreat', 'lost-fight', 'clearing', 'reshuffle') },
    { title: 'The boss', paragraphs: quoted('skull', 'early-boss', 'boss-fight') },
  ];
}
