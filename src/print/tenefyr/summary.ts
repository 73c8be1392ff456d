import { sumBy } from '../../rules/core/lists.ts';
import { capitalised, counted, listed } from '../../rules/core/words.ts';
import { bossesOf, type Content, cardsOf, DIFFICULTIES, MAX_HEROES } from '../../rules/tenefyr/cards/cards.ts';
import { ENEMIES } from '../../rules/tenefyr/engine/expedition.ts';
import rulebook from '../../rules/tenefyr/text/rulebook.ts';
import { itemised, quoting, rule, type Section } from '../core/summary.ts';
import type { Rich } from '../core/text.ts';

export const MARKED_BACKS: Section = {
  title: 'Card backs',
  paragraphs: [
    'Loot has a different back from the starting cards. Draw from the bottom of your deck, or use opaque sleeves, so that you cannot see it coming.',
  ],
};

const quoted = quoting(rulebook);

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

function difficulty({ steps }: Content): Rich {
  const starts = listed(DIFFICULTIES.map((level) => `${steps[level]} on ${capitalised(level)}`));
  return rule(
    'Difficulty',
    `Choose one, and lay its marker by the track. Put the party token on the space with that name, which sets its steps from the skull*: ${starts}. Give anyone the first-player marker. The party starts in the village, where it is between trips.`,
  );
}

const PLAYING = rule(
  'Abilities',
  'Play your cards in any order, and count every bonus once all are down. An ability is compulsory unless it says “may”. A card that one draws must be played, and cannot be redrawn.',
);

export function sectionsOf(content: Content): Section[] {
  const hasSkills = cardsOf(content, 'skill').some(({ copies }) => copies > 0);
  const skills = hasSkills ? quoted('skills') : [];
  return [
    { title: 'The aim', paragraphs: quoted('goal') },
    {
      title: 'Setting up',
      paragraphs: [
        ...quoted('party'),
        startingDeck(content, hasSkills),
        ...quoted('layout'),
        ...bossStages(content),
        difficulty(content),
      ],
    },
    {
      title: 'A trip',
      paragraphs: quoted(
        'choosing',
        'going-on',
        'retreat',
        'lost-fight',
        'unfinished',
        'clearing',
        'rewards',
        'thinning',
        'reshuffle',
      ),
    },
    {
      title: 'A fight',
      paragraphs: [
        ...quoted('strength', 'one-turn-each', 'turn', 'redraw', 'short-deck', 'empty-deck'),
        PLAYING,
        ...skills,
        ...quoted('enemy-rules', 'forced-discards', 'power-floor', 'running-total', 'final-blow', 'saved-turns'),
      ],
    },
    { title: 'After a fight', paragraphs: quoted('after-a-fight', 'recover', 'loot', 'first-player') },
    { title: 'The boss', paragraphs: quoted('skull', 'early-boss', 'boss-fight') },
    { title: 'Table talk', paragraphs: quoted('information') },
  ];
}
