/** Four encounters against one rival: a plain win, a trap, a close fight and a boss. */
import type { Lesson } from '../../../rules/core/lesson.ts';
import type { Content } from '../../../rules/heroes-fall/cards/cards.ts';
import { STOCK } from '../../../rules/heroes-fall/cards/content.ts';
import type { RuleId } from '../../../rules/heroes-fall/engine/events.ts';
import type { Move, Options, State } from '../../../rules/heroes-fall/engine/state.ts';

const SAVED = 'Your hand never refills by itself, so keep that card until you need it.';
const FIGHT = { move: { type: 'fight' }, taps: ['Fight'] } as const;
const ENOUGH = { move: { type: 'pass' }, instead: { ally: SAVED, equip: SAVED, trap: SAVED, use: SAVED } } as const;
const LEVEL = {
  rule: 'level-up',
  move: { type: 'level', hero: 'Red Reaver' },
  taps: ['Level up Red Reaver'],
  instead: { level: 'Your Magic is good already, and Strength is what you lack.' },
} as const;
const PASS = { type: 'pass' } as const;

export default {
  content: STOCK,
  options: { names: ['Player', 'Rival'], deck: 'Drowned Crypt', heroes: 'dealt', first: 0 },
  controllers: ['person', 'novice'],
  // biome-ignore format: a line for each hand, and for each encounter with what is looted in it
  scripted: {
    heroes: ['Red Reaver', 'Giantsbane', 'Bone Caller', 'Trapwright', 'Storm Herald', 'Gate Warden'],
    dungeon: [
      'Barnacled Guard', 'Grave Robber', 'Rising Tide', 'Corpse Candle', 'Corpse Candle', 'Ghost Jelly', 'Tomb Crab',
      'Lantern Angler', 'Lantern Angler', 'Crypt Rats', 'Crypt Rats', 'Bog Hag', 'Bog Hag', 'Bell Ringer',
      'Weeping Shade', 'Siren of the Nave', 'Silt Shambler', 'Bell Ringer',
      'Gloom Eel', 'Shroud Spinner', 'Belfry Bats', 'Anchor Maul',
      'Barnacled Guard', 'Anchor Maul', 'Weeping Shade', 'Leech Swarm',
      'The Drowned King', 'Gloom Eel', 'Siren of the Nave', 'Leech Swarm',
    ],
  },
  replies: [
    ...([{ type: 'loot' }, PASS] as const),
    ...([
      { type: 'fight' },
      { type: 'ally', card: 'Lantern Angler' },
      { type: 'ally', card: 'Lantern Angler' },
      PASS,
      PASS,
    ] as const),
    ...([{ type: 'loot' }, PASS] as const),
    ...([{ type: 'loot' }, PASS, PASS] as const),
  ],
  tasks: [
    {
      first: [
        {
          say: 'These three heroes are your party. Their icons add up to your Strength, Agility and Magic.',
          rule: 'party-power',
          pointsAt: 'heroes',
        },
        {
          say: 'You race a rival to defeat a boss, or to bring all three heroes to their last level.',
          rule: 'goal',
          pointsAt: 'parties',
        },
        {
          say: 'Each encounter is three cards. Add up their icons: only the highest power is tested, here 3 Magic.',
          rule: 'highest-power',
          pointsAt: 'to beat',
        },
      ],
      say: 'Your party has 4 Magic, and winning a fight gives a level. Tap Fight.',
      rule: 'fight-or-loot',
      ...FIGHT,
      instead: { loot: 'That would give up a level that costs you nothing.' },
      meanwhile: 'Your rival chooses next.',
    },
    {
      say: 'Your rival is too weak, and sits this one out. Now anyone may play cards, but you need none. Tap Pass.',
      rule: 'passing',
      ...ENOUGH,
      taps: ['Pass'],
    },
    {
      say: 'You won. A level gives one hero more icons for good. Tap the Red Reaver.',
      ...LEVEL,
      meanwhile: 'A new encounter, and your rival chooses first.',
    },
    {
      say: 'This one takes more than 7 Agility, and you have 1. A looter draws a card instead. Tap Loot.',
      rule: 'fight-or-loot',
      pointsAt: 'to beat',
      move: { type: 'loot' },
      taps: ['Loot'],
      instead: { fight: 'Nothing in your hand could win this, and a loser gets nothing.' },
      meanwhile: 'Your rival plays two cards.',
    },
    {
      say: 'Two allies put your rival ahead. A looter may play only traps and abilities, but that will do. Play Rising Tide.',
      rule: 'playing-traps',
      pointsAt: 'parties',
      move: { type: 'trap', card: 'Rising Tide' },
      taps: ['Rising Tide', 'Play the trap'],
      instead: { pass: 'That would let your rival level up.', use: SAVED },
    },
    {
      say: 'The encounter is now too strong, and your rival has wasted two cards. Tap End turn.',
      rule: 'turns',
      ...ENOUGH,
      taps: ['End turn'],
      meanwhile: 'Your rival has no answer.',
    },
    {
      say: 'This takes more than 5 Strength, and you have 2. But your hand can make that up. Tap Fight.',
      rule: 'fight-or-loot',
      pointsAt: 'hand',
      ...FIGHT,
      instead: { loot: 'A win here gives a level, and the relic in the encounter too.' },
    },
    {
      say: 'A monster from your hand adds its icons as an ally, for this one fight. Tap the Barnacled Guard.',
      rule: 'allies',
      move: { type: 'ally', card: 'Barnacled Guard' },
      taps: ['Play Barnacled Guard'],
      instead: {
        ally: 'Only Strength counts here, and the Guard has the most.',
        equip: 'That comes next.',
        use: SAVED,
        pass: 'You would lose this fight.',
      },
    },
    {
      say: '5 against 5 is not enough: you need more. A relic stays on a hero for good. Give the Anchor Maul to the Red Reaver.',
      rule: 'must-exceed',
      move: { type: 'equip', card: 'Anchor Maul', hero: 'Red Reaver' },
      taps: ['Anchor Maul', 'Equip Red Reaver'],
      instead: {
        equip: 'Keep that hero free for another relic.',
        ally: 'An ally helps once, and a relic every time.',
        use: SAVED,
        pass: 'A tie is a loss.',
      },
    },
    { say: 'Now you win by 2. Tap End turn.', rule: 'turns', ...ENOUGH, taps: ['End turn'] },
    {
      say: 'Another level, and winners also claim a relic from the encounter. Level up the Red Reaver again.',
      ...LEVEL,
      meanwhile: 'A boss! Your rival does not dare.',
    },
    {
      say: 'Beat an encounter with a boss in it, and you win the game. This one bans allies. Tap Fight.',
      rule: 'boss-win',
      pointsAt: 'encounter',
      ...FIGHT,
      instead: { loot: 'Your new relic and the Reaver’s ability can win this.' },
    },
    {
      say: 'You need 11 Strength and have 5. Each hero holds one relic. Give your new Maul to the Bone Caller.',
      rule: 'equipping',
      move: { type: 'equip', card: 'Anchor Maul', hero: 'Bone Caller' },
      taps: ['Anchor Maul', 'Equip Bone Caller'],
      instead: {
        equip: 'That would replace the Maul that the Reaver has.',
        ally: 'Allies add nothing against this boss.',
        use: 'That comes next.',
        pass: 'You would lose this fight.',
      },
    },
    {
      say: 'Heroes have abilities too: the Reaver gains 4 Strength for a discard. Tap the Red Reaver and use it.',
      rule: 'hero-abilities',
      move: { type: 'use', card: 'Red Reaver' },
      taps: ['Red Reaver', 'Use Red Reaver'],
      instead: {
        use: 'Only more Strength will do.',
        ally: 'Allies add nothing against this boss.',
        pass: 'You are still 4 short.',
      },
    },
    {
      say: '11 beats 10. Tap End turn, and hope that your rival has no trap.',
      rule: 'boss-win',
      ...ENOUGH,
      taps: ['End turn'],
    },
    {
      say: 'No trap came. An encounter is judged once everyone has passed in a row. Tap Pass.',
      rule: 'passing',
      ...ENOUGH,
      taps: ['Pass'],
    },
  ],
  advice: [
    'A game takes a dozen encounters or so, and rivals will trap you too.',
    'Fight when you win as you stand, or with one card. Otherwise loot: cards are your only way to turn a fight.',
    'Spread your levels over the three powers. Many bosses punish a hero who is still at level 1.',
    'Many cards have an ability that changes the sums, sometimes by who fights. The meters always show where you stand.',
    'Hold any card to read it. Hint shows a good move and says why.',
  ],
} satisfies Lesson<Content, Options, State, Move, RuleId>;
