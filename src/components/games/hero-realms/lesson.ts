/** Four turns against a bandit with little health. */
import type { Lesson } from '../../../rules/core/lesson.ts';
import type { Content } from '../../../rules/hero-realms/cards/cards.ts';
import { STOCK } from '../../../rules/hero-realms/cards/content.ts';
import type { RuleId } from '../../../rules/hero-realms/engine/events.ts';
import type { Options } from '../../../rules/hero-realms/engine/formats.ts';
import type { Move, State } from '../../../rules/hero-realms/engine/state.ts';

const G = 'Gold';
const UNPLAYED = 'Play every card first, so that you know what you have to spend.';
const WASTED = 'Gold and combat do not keep until your next turn, so spend them.';
const SHOP_FIRST = 'The order is up to you in a real game. For now, shop first.';

const PLAY_ALL = {
  move: { type: 'play-all' },
  taps: ['Play all'],
  also: [{ type: 'play' }],
  instead: { buy: UNPLAYED, attack: UNPLAYED, 'attack-champion': UNPLAYED, use: UNPLAYED, end: UNPLAYED },
} as const;
const ATTACK = { rule: 'attacking', move: { type: 'attack' }, taps: ['Attack for'], instead: { end: WASTED } } as const;
const END = { move: { type: 'end' }, taps: ['End turn'] } as const;

function buying(
  card: string,
  why: string,
): Pick<Lesson<Content, Options, State, Move>['tasks'][number], 'move' | 'taps' | 'instead'> {
  return { move: { type: 'buy', card }, taps: [`Buy ${card}`], instead: { buy: why, attack: SHOP_FIRST, end: WASTED } };
}

export default {
  content: STOCK,
  options: { format: 'duel', names: ['Player', 'Bandit'], first: 0, startsOn: [17, 17] },
  controllers: ['person', 'novice'],
  // biome-ignore format: a line for each hand
  scripted: {
    market: ['Death Cultist', 'Orc Grunt', 'Dark Energy', 'Death Touch', 'Command', 'Dire Wolf', 'Rampage', 'Bribe', 'Hit Job'],
    'deck-0': [
      G, G, 'Dagger',
      G, G, 'Ruby', 'Shortsword', G,
      G, G, 'Death Cultist', 'Death Touch', G,
      'Dark Energy', G, G, G, 'Ruby', 'Shortsword',
    ],
    'deck-1': [
      G, G, G, G, 'Dagger',
      G, G, G, 'Ruby', 'Shortsword',
      'Orc Grunt', G, G, G, G,
    ],
  },
  replies: [
    ...([{ type: 'play-all' }, { type: 'buy', card: 'Orc Grunt' }, { type: 'attack' }, { type: 'end' }] as const),
    ...([{ type: 'play-all' }, { type: 'buy', card: 'Command' }, { type: 'attack' }, { type: 'end' }] as const),
    ...([{ type: 'play-all' }, { type: 'buy', card: 'Hit Job' }, { type: 'end' }] as const),
  ],
  tasks: [
    {
      first: [
        {
          say: 'Bring the Bandit’s health to 0 and you win. Your cards start weak, so you will buy better ones.',
          rule: 'winning',
          pointsAt: 'rival 1',
        },
      ],
      say: 'Cards cost nothing to play. They give gold to spend or combat to attack with. Tap the Dagger.',
      rule: 'playing',
      move: { type: 'play', card: 'Dagger' },
      taps: ['Play Dagger'],
      instead: {
        play: 'That works too, but see what a weapon does first.',
        'play-all': 'That is the quick way. Try one card first.',
        end: UNPLAYED,
      },
    },
    {
      say: 'That gave you 1 combat. You will nearly always play your whole hand. Tap Play all.',
      rule: 'pools',
      pointsAt: 'combat 0',
      ...PLAY_ALL,
    },
    {
      first: [
        {
          say: 'This is the market. The coin on a card is its price, and those that you can afford are lit.',
          rule: 'market',
          pointsAt: 'market',
        },
      ],
      say: 'You have 2 gold. Buy the Death Cultist.',
      rule: 'buying',
      ...buying('Death Cultist', 'A fair choice, but the Cultist has more to teach.'),
    },
    { say: 'It went to your discard pile, so you will draw it later. Now attack.', ...ATTACK },
    {
      say: 'At the end of a turn you discard what you played and draw five cards. Tap End turn.',
      rule: 'draw-phase',
      ...END,
      meanwhile: 'The Bandit does the same: plays, buys and attacks.',
    },
    { say: 'Your turn again. Play your hand.', rule: 'main-phase', ...PLAY_ALL },
    {
      say: 'A card’s frame shows its faction, and cards of one faction work together. Buy Dark Energy, red like your Cultist.',
      rule: 'allies',
      ...buying('Dark Energy', 'Buy the dearest card of your colour first.'),
    },
    {
      say: 'You may buy as many cards as you can pay for. Spend your last gold on Death Touch.',
      rule: 'buying',
      ...buying('Death Touch', WASTED),
    },
    { say: 'Unspent combat would be lost. Attack.', ...ATTACK },
    {
      say: 'Your deck is nearly empty, so your discards and new cards will be shuffled into it. End your turn.',
      rule: 'reshuffle',
      pointsAt: 'deck 0',
      ...END,
      meanwhile: 'The Bandit is building a better deck too.',
    },
    {
      say: 'A card with a shield is a champion. It stays in play and works for you every turn. Play the Death Cultist.',
      rule: 'expend',
      move: { type: 'play', card: 'Death Cultist' },
      taps: ['Play Death Cultist'],
      instead: { play: 'One idea at a time.', 'play-all': 'One idea at a time.', end: UNPLAYED },
    },
    {
      say: 'A card’s last line is its ally ability, which needs another card of its faction in play. Play Death Touch.',
      rule: 'allies',
      move: { type: 'play', card: 'Death Touch' },
      taps: ['Play Death Touch'],
      instead: {
        play: 'Keep the Gold in your hand for a moment.',
        'play-all': 'Keep the Gold in your hand for a moment.',
        attack: UNPLAYED,
        end: UNPLAYED,
      },
    },
    {
      say: 'It also lets you sacrifice a card for good. Fewer weak cards means better hands. Sacrifice a Gold.',
      rule: 'cull',
      move: { type: 'cull', card: G },
      taps: ['Sacrifice Gold'],
      instead: { decline: 'Every Gold that you lose brings your good cards round sooner.' },
    },
    {
      say: 'Two red cards made 6 combat between them. Play the rest.',
      rule: 'allies',
      pointsAt: 'combat 0',
      ...PLAY_ALL,
    },
    {
      say: 'Fire Gems are always for sale. One gives 2 gold, and can be sacrificed for 3 combat. Buy one.',
      rule: 'fire-gems',
      ...buying('Fire Gem', 'That would do, but try a Fire Gem.'),
    },
    { say: 'Now hit the Bandit.', ...ATTACK },
    {
      say: 'The Cultist’s dark shield makes it a guard: nobody can attack you without beating it first. End your turn.',
      rule: 'guards',
      ...END,
      meanwhile: 'The Bandit’s 2 combat cannot get past your guard’s defense of 3.',
    },
    {
      say: 'Your champion is still here, and has already given its combat. Play your hand.',
      rule: 'preparing',
      ...PLAY_ALL,
    },
    {
      say: 'The Cultist is an ally for Dark Energy, which then draws a card. Tap Dark Energy.',
      rule: 'allies',
      move: { type: 'use', card: 'Dark Energy' },
      taps: ['Use Dark Energy'],
      instead: { buy: 'See what you draw first.', 'attack-champion': 'See what you draw first.', end: WASTED },
    },
    { say: 'A sword! Play it.', rule: 'drawing', ...PLAY_ALL },
    {
      say: 'The Bandit has a guard too. Combat equal to its defense stuns it: it is discarded. Tap the Orc Grunt.',
      rule: 'stunning',
      move: { type: 'attack-champion' },
      taps: ['Stun Orc Grunt'],
      instead: { buy: 'No need to shop: you can win now.', end: WASTED },
    },
    {
      say: 'The way is clear. Finish it.',
      ...ATTACK,
      instead: { buy: 'No need to shop: you can win now.', end: WASTED },
    },
  ],
  advice: [
    'Both players start on 50 health, and a duel takes about ten turns each.',
    'Buy gold and cards that sacrifice early, and combat later. Keep to one or two factions.',
    'One dear card is usually better than two cheap ones. Stun champions that would work against you every turn.',
    'Hold any card to read it. Hint shows a good move and says why.',
  ],
} satisfies Lesson<Content, Options, State, Move, RuleId>;
