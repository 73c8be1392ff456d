/** Two short trips and a weak boss. */
import type { Lesson } from '../../../rules/core/lesson.ts';
import type { Content, EnemyRule, StageCard } from '../../../rules/tenefyr/cards/cards.ts';
import { slug } from '../../../rules/tenefyr/cards/cards.ts';
import { STOCK } from '../../../rules/tenefyr/cards/content.ts';
import type { RuleId } from '../../../rules/tenefyr/engine/expedition.ts';
import type { Move, Options, Tenefyr } from '../../../rules/tenefyr/engine/state.ts';

const BOSS = 'Young Dragon';

function stage(name: string, icon: string, strength: number, rule?: EnemyRule): StageCard {
  return {
    kind: 'stage',
    id: slug(name),
    name,
    icon,
    copies: 1,
    boss: BOSS,
    strength: [strength, strength, strength],
    rule,
  };
}

const STAGES = [
  stage('Soft Scales', 'dragon-spiral', 4),
  stage('First Flame', 'dragon-breath', 5),
  stage('Hard Stare', 'dragon-orb', 4, { type: 'limit', amount: 0 }),
  stage('Last Flight', 'tornado', 8),
];

const [O, I] = ['stumble', 'strike'];
const [DAGGER, SWORD] = ['cellar-rat', 'goblin-scout'];
const KEEP = { move: { type: 'keep' }, taps: ['Keep '] } as const;
const NEEDLESS = {
  redraw: 'A redraw would use up three more cards, and this hand is enough.',
  skill: 'A skill works once a trip, so save it for a hand that falls short.',
};

export default {
  content: { cards: [...STOCK.cards, ...STAGES], steps: { ...STOCK.steps, easy: 2 } },
  options: {
    heroes: [
      { card: 'barbarian', name: 'Barbarian' },
      { card: 'thief', name: 'Thief' },
    ],
    boss: BOSS,
    difficulty: 'easy',
    suddenDeath: false,
    noRedraw: false,
  },
  controllers: ['person', 'person'],
  // biome-ignore format: a line for each trip
  scripted: {
    'site-0': ['cellar-rat', 'goblin-scout', 'horned-beetle', 'cellar-rat'],
    'site-1': ['rattling-bones'],
    'site-10': STAGES.map(({ id }) => id),
    'reward-0': ['whetstone'],
    'deck-0': [
      I, I, O, I, O, O, I, I,
      'barbarian', SWORD, O,
      'barbarian', I, O, SWORD, I, I,
    ],
    'deck-1': [
      O, O, O, I, O, I, I, I, O,
      DAGGER, I, O,
      DAGGER, DAGGER, I, O, O, O, 'thief', I, I,
    ],
  },
  tasks: [
    {
      first: [
        {
          say: 'You lead two heroes against a boss. Their cards start weak, so raid dungeons for better ones.',
          rule: 'goal',
          pointsAt: 'party',
        },
        {
          say: 'Each trip moves you a step along this track. At the skull you must fight the boss.',
          rule: 'track',
          pointsAt: 'track',
        },
      ],
      say: 'Each dungeon is a stack of four enemies, and level 1 is the easiest. Tap dungeon 1A and enter it.',
      rule: 'choosing',
      move: { type: 'enter', site: 0 },
      taps: ['Dungeon 1A', 'Enter'],
      instead: { enter: 'That enemy is too strong for your first cards.' },
    },
    {
      first: [
        {
          say: 'The rat has strength 3. Each hero gets one hand of three cards, and together they must reach it.',
          rule: 'running-total',
          pointsAt: 'strength',
        },
      ],
      say: 'The Barbarian’s cards add up to 2, which is good for a starting deck. Tap Keep.',
      rule: 'turn',
      ...KEEP,
      instead: NEEDLESS,
    },
    {
      say: 'The Thief drew three 0s. A hero may throw a whole hand away and draw again. Tap Redraw.',
      rule: 'redraw',
      move: { type: 'redraw' },
      taps: ['Redraw'],
      instead: { keep: 'That would leave you 1 short, and lose the fight.', skill: NEEDLESS.skill },
    },
    { say: 'Now 2 + 2 beats 3. Equal would do too. Tap Keep.', rule: 'running-total', ...KEEP, instead: NEEDLESS },
    {
      first: [
        {
          say: 'A beaten enemy becomes loot for the hero who dealt the final blow. The Thief now owns a card worth 2.',
          rule: 'loot',
        },
      ],
      say: 'Another fight on this trip costs no extra step. Tap Go on.',
      rule: 'going-on',
      move: { type: 'go-on' },
      taps: ['Go on'],
      instead: { retreat: 'Steps are few, and your decks have enough for one more fight.' },
    },
    {
      say: 'This goblin needs 5, and the Thief starts this time. Tap Keep.',
      rule: 'first-player',
      ...KEEP,
      instead: NEEDLESS,
    },
    {
      say: 'This hand is 2 short. A skill joins a hand once a trip: Rage adds 1 and draws two cards. Tap Rage.',
      rule: 'skills',
      move: { type: 'skill' },
      taps: ['Keep with Rage'],
      instead: {
        keep: 'That would lose the fight, which costs two steps.',
        redraw: 'A new hand would probably fall short too.',
      },
    },
    {
      first: [
        {
          say: 'Used cards stay out until you go home, so your decks are nearly spent.',
          rule: 'reshuffle',
          pointsAt: 'party',
        },
        {
          say: '“Next” shows how strong the next enemy may be. Weigh that against the power left in your decks.',
          rule: 'going-on',
          pointsAt: 'next',
        },
      ],
      say: 'Going home costs one step and keeps your loot. Losing a fight costs two. Tap Retreat.',
      rule: 'retreat',
      move: { type: 'retreat' },
      taps: ['Retreat'],
      instead: { 'go-on': 'With so few cards left, the next enemy would probably win.' },
    },
    {
      say: 'Home again, with full decks and skills. Clearing a dungeon earns its reward. Go back into 1A.',
      rule: 'clearing',
      move: { type: 'enter', site: 0 },
      taps: ['Dungeon 1A', 'Enter'],
      instead: { enter: 'Only two enemies are left in 1A, so its reward is near.' },
    },
    {
      say: 'Some enemies have a rule: this one takes 1 off each hand. Your new sword makes up for it. Tap Keep.',
      rule: 'enemy-rules',
      ...KEEP,
      instead: NEEDLESS,
    },
    {
      say: 'The Thief was not even needed, so both decks are fresh. Tap Go on.',
      rule: 'going-on',
      move: { type: 'go-on' },
      taps: ['Go on'],
      instead: { retreat: 'One more enemy, and the reward is yours.' },
    },
    {
      say: 'The percentage on a button is your chance of winning the fight. Tap Keep.',
      rule: 'odds',
      ...KEEP,
      instead: NEEDLESS,
    },
    {
      say: 'Cleared! This reward removes two 0s from a deck, so its good cards come sooner. Give it to the Thief.',
      rule: 'thinning',
      move: { type: 'reward', seat: 1 },
      taps: ['Reward to Thief'],
      instead: { reward: 'The Thief has the weaker deck.' },
    },
    {
      first: [
        {
          say: 'You have reached the skull. The boss is four fights in a row, and you must win them all.',
          rule: 'boss-fight',
        },
      ],
      say: 'No deck is reshuffled between them. Go to the boss, and keep this hand.',
      rule: 'boss-fight',
      ...KEEP,
      taps: ['To the boss', ...KEEP.taps],
      instead: NEEDLESS,
    },
    {
      say: 'Loot pays off: two daggers and a strike make 5. Tap Keep.',
      rule: 'boss-fight',
      ...KEEP,
      instead: NEEDLESS,
    },
    {
      say: 'This stage allows no redraw, but the hand will do. Tap Keep.',
      rule: 'enemy-rules',
      ...KEEP,
      instead: NEEDLESS,
    },
    {
      say: 'The last stage needs 8, and nothing is left to save cards for. What do you do with three 0s?',
      rule: 'redraw',
      move: { type: 'redraw' },
      taps: ['Redraw'],
      instead: { keep: 'Three 0s add nothing: redraw.', skill: 'A skill does most with a good hand: redraw first.' },
    },
    {
      say: 'Better, and the Thief still has a skill. Finish the dragon.',
      rule: 'skills',
      move: { type: 'skill' },
      taps: ['Keep with Backstab'],
      instead: {
        keep: 'There is no later fight to save Backstab for.',
        redraw: 'With Backstab, this hand already wins.',
      },
    },
  ],
  advice: [
    'A real boss needs 10 to 25 at each stage, and you have about ten trips to get ready.',
    'Go a level deeper as soon as you win easily: deeper loot is far better. Rewards that remove weak cards are worth a detour.',
    'A hand adds about three times your decks’ average card, and a redraw more. Go on while all your heroes’ hands together would reach “Next”.',
    'Hold any card to read it. Hint shows a good move and says why.',
  ],
} satisfies Lesson<Content, Options, Tenefyr, Move, RuleId>;
