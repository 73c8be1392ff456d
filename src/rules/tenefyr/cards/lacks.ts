import { range, sumBy } from '../../core/lists.ts';
import { counted } from '../../core/words.ts';
import { DUNGEONS_PER_LEVEL, ENEMIES } from '../engine/expedition.ts';
import { bossesOf, type Card, type Content, cardsOf, DUNGEON_LEVELS, MIN_HEROES } from './cards.ts';

/** The bosses that have stages enough for a game. */
export function wholeBossesOf(content: Content): string[] {
  return bossesOf(content).filter((boss) => sumBy(stagesOf(content, boss), ({ copies }) => copies) >= ENEMIES);
}

function stagesOf(content: Content, boss: string): Card[] {
  return cardsOf(content, 'stage').filter((stage) => stage.boss === boss);
}

function short(cards: readonly Card[], least: number, what: string): string[] {
  const count = sumBy(cards, ({ copies }) => copies);
  return count < least ? [`It needs ${least} ${what}, and has ${count}.`] : [];
}

export function shortBossesOf(content: Content): string[] {
  return bossesOf(content).flatMap((boss) => short(stagesOf(content, boss), ENEMIES, `stages for ${boss}`));
}

/** Why a set cannot make a game, if it cannot. */
export function lacksOf(content: Content): string[] {
  const heroes = cardsOf(content, 'hero').map(({ name }) => name);
  const ofLevel = (kind: 'dungeon' | 'reward', level: number): Card[] =>
    cardsOf(content, kind).filter((card) => card.level === level);
  const heroNamedBy = (card: Card): string[] => [
    ...(card.kind === 'skill' ? [card.hero] : []),
    ...(card.kind !== 'stage' && card.ability?.type === 'bonus' ? [card.ability.hero] : []),
  ];

  return [
    ...(heroes.length < MIN_HEROES ? [`It needs ${MIN_HEROES} different heroes, and has ${heroes.length}.`] : []),
    ...range(DUNGEON_LEVELS).flatMap((index) => [
      ...short(ofLevel('dungeon', index + 1), DUNGEONS_PER_LEVEL * ENEMIES, `dungeon cards of level ${index + 1}`),
      ...short(ofLevel('reward', index + 1), DUNGEONS_PER_LEVEL, `rewards of level ${index + 1}`),
    ]),
    ...(bossesOf(content).length === 0 ? [`It needs a boss of ${ENEMIES} stages.`] : []),
    ...(wholeBossesOf(content).length === 0 ? shortBossesOf(content) : []),
    ...content.cards.flatMap((card) =>
      heroNamedBy(card)
        .filter((hero) => !heroes.includes(hero))
        .map((hero) => `${card.name} is for the ${hero}, and there is no such hero.`),
    ),
    ...heroes.flatMap((hero) => {
      const skills = cardsOf(content, 'skill').filter((skill) => skill.hero === hero).length;
      return skills > 1 ? [`The ${hero} has ${counted(skills, 'skill')}, and may have one.`] : [];
    }),
  ];
}
