/** The stock set. No card figure of the boxed game is published, so every one here is our own. */
import {
  type Ability,
  type Boon,
  type Card,
  type Content,
  type EnemyRule,
  MAX_HEROES,
  type Strength,
  slug,
} from './cards.ts';
import { DUNGEON_CARDS } from './dungeon-cards.ts';

function one(name: string, icon: string): Pick<Card, 'id' | 'name' | 'icon' | 'copies'> {
  return { id: slug(name), name, icon, copies: 1 };
}

function hero(name: string, icon: string, power: number, ability?: Ability): Card {
  return { kind: 'hero', ...one(name, icon), power, ...(ability && { ability }) };
}

function skill(hero: string, name: string, icon: string, power: number, ability: Ability): Card {
  return { kind: 'skill', ...one(name, icon), hero, power, ability };
}

function basic(name: string, icon: string, power: number): Card {
  return { kind: 'basic', ...one(name, icon), copies: 6 * MAX_HEROES, power };
}

function reward(level: number, name: string, icon: string, boon: Boon, ability?: Ability): Card {
  return { kind: 'reward', ...one(name, icon), level, boon, ...(ability && { ability }) };
}

function stage(boss: string, name: string, icon: string, strength: Strength, rule: EnemyRule): Card {
  return { kind: 'stage', ...one(name, icon), boss, strength, rule };
}

export const STOCK: Content = {
  steps: { easy: 11, normal: 9, hard: 8 },
  cards: [
    hero('Barbarian', 'barbarian', 3),
    hero('Thief', 'hooded-assassin', 1, { type: 'gambit', amount: 1 }),
    hero('Cleric', 'sun-priest', 1, { type: 'recover', amount: 1 }),
    hero('Bard', 'banjo', 1, { type: 'rally', amount: 1 }),

    skill('Barbarian', 'Rage', 'enrage', 1, { type: 'draw', amount: 2 }),
    skill('Thief', 'Backstab', 'backstab', 2, { type: 'echo' }),
    skill('Cleric', 'Prayer', 'prayer', 1, { type: 'heal', amount: 1 }),
    skill('Bard', 'Anthem', 'musical-notes', 1, { type: 'rally', amount: 2 }),

    basic('Stumble', 'tripwire', 0),
    basic('Strike', 'punch', 1),

    ...DUNGEON_CARDS,

    reward(1, 'Whetstone', 'stone-crafting', { type: 'thin', amount: 2 }),
    reward(1, 'Sparring Yard', 'target-dummy', { type: 'thin', amount: 3 }),
    reward(1, 'Campfire', 'campfire', { type: 'purge', amount: 1 }),
    reward(1, 'Old Map', 'treasure-map', { type: 'treasure', amount: 2 }, { type: 'draw', amount: 1 }),
    reward(2, 'Village Forge', 'anvil', { type: 'thin', amount: 3 }),
    reward(2, 'Hot Spring', 'waterfall', { type: 'purge', amount: 1 }),
    reward(2, 'Secret Passage', 'secret-door', { type: 'delay', amount: 1 }),
    reward(2, 'Knight’s Sword', 'ancient-sword', { type: 'treasure', amount: 5 }),
    reward(3, 'Hermit’s Lesson', 'meditation', { type: 'thin', amount: 4 }),
    reward(3, 'Moon Shrine', 'star-altar', { type: 'purge', amount: 2 }),
    reward(3, 'Swift Horses', 'horse-head', { type: 'delay', amount: 1 }),
    reward(3, 'Winged Boots', 'wingfoot', { type: 'treasure', amount: 4 }, { type: 'draw', amount: 1 }),
    reward(4, 'Trial by Fire', 'fire-shrine', { type: 'thin', amount: 5 }),
    reward(4, 'Ancient Library', 'bookshelf', { type: 'purge', amount: 2 }),
    reward(4, 'Warning Beacon', 'lighthouse', { type: 'delay', amount: 2 }),
    reward(4, 'King’s Banner', 'knight-banner', { type: 'treasure', amount: 6 }, { type: 'rally', amount: 1 }),
    reward(5, 'Dragon Blood', 'chalice-drops', { type: 'purge', amount: 3 }),
    reward(5, 'Sands of Time', 'sands-of-time', { type: 'delay', amount: 2 }),
    reward(5, 'Crown of Tenefyr', 'crown', { type: 'treasure', amount: 7 }, { type: 'draw', amount: 1 }),
    reward(5, 'Sunblade', 'pointy-sword', { type: 'treasure', amount: 10 }),

    stage('Chaos Dragon', 'Shifting Scales', 'dragon-spiral', [12, 14, 15], { type: 'chaos', amount: 1 }),
    stage('Chaos Dragon', 'Wildfire', 'dragon-breath', [10, 11, 11], { type: 'chaos', amount: 2 }),
    stage('Chaos Dragon', 'Wingstorm', 'tornado', [15, 18, 21], { type: 'drain', amount: 3 }),
    stage('Chaos Dragon', 'Maddening Gaze', 'dragon-orb', [14, 17, 19], { type: 'limit', amount: 0 }),
    stage('Stone Titan', 'Granite Hide', 'rock-golem', [13, 16, 19], { type: 'armour', amount: 2 }),
    stage('Stone Titan', 'Mountain Heart', 'stone-sphere', [16, 20, 23], { type: 'ward', amount: 2 }),
    stage('Stone Titan', 'Avalanche', 'falling-rocks', [18, 22, 26], { type: 'drain', amount: 2 }),
    stage('Stone Titan', 'Crushing Fist', 'fist', [15, 18, 21], { type: 'hand', amount: 2 }),
    stage('Hollow King', 'Dead Man’s Curse', 'crowned-skull', [16, 20, 25], { type: 'curse', amount: 2 }),
    stage('Hollow King', 'Silent Court', 'stone-throne', [17, 22, 26], { type: 'silence' }),
    stage('Hollow King', 'Mist Form', 'haunting', [16, 21, 24], { type: 'cap', amount: 3 }),
    stage('Hollow King', 'Risen Legion', 'raise-skeleton', [23, 28, 32], { type: 'hand', amount: 4 }),
    stage('Brood Queen', 'Web of Ages', 'web-spit', [15, 20, 25], { type: 'limit', amount: 1 }),
    stage('Brood Queen', 'Countless Young', 'spider-alt', [12, 17, 22], { type: 'cap', amount: 2 }),
    stage('Brood Queen', 'From the Dark', 'hanging-spider', [16, 22, 26], { type: 'ambush', amount: 1 }),
    stage('Brood Queen', 'Mother’s Fury', 'spider-face', [18, 24, 28], { type: 'enrage', amount: 2 }),
  ],
};
