import type { Rulebook } from '../../core/rulebook.ts';

export default {
  sections: [
    {
      title: 'Setting up',
      rules: [
        {
          id: 'goal',
          title: 'The goal',
          text: 'Be the first to defeat an encounter that holds a boss, or to bring all three of your heroes to full level. Everyone faces the same encounters, but only one player wins.',
        },
        {
          id: 'players',
          title: 'How many can play',
          text: 'One to six with our cards. The limit is the card pool: each player needs three different heroes and seven cards, with enough of the deck left for three encounters.',
          house: true,
        },
        {
          id: 'dungeon-deck',
          title: 'The dungeon deck',
          text: 'Agree on one dungeon deck and shuffle it. It holds monsters, traps, relics and bosses, and it is the only deck: hands and encounters both come from it.',
        },
        {
          id: 'choosing-heroes',
          title: 'Choosing heroes',
          text: 'Each player takes three heroes. Agree beforehand whether they are dealt at random, drafted one at a time round the table, or freely chosen. No hero appears twice.',
        },
        {
          id: 'hero-power',
          title: 'A hero’s power',
          text: 'Only the lowest visible line of icons counts; the lines are never added together. Cover all but the top line at the start, and slide the cover down one line for each level.',
        },
        {
          id: 'hero-levels',
          title: 'Levels on a hero',
          text: 'Our heroes have four levels, so a party needs nine level-ups, less any starting levels. In any set, all heroes have the same number of levels.',
          house: true,
        },
        {
          id: 'starting-levels',
          title: 'Starting levels',
          text: 'With three or more players, everyone starts with one extra level for each player above two. Spread them over your heroes as you like, going round the table. Nobody may start with a full party.',
        },
        {
          id: 'opening-hand',
          title: 'Your opening hand',
          text: 'Draw seven cards from the dungeon deck and keep them secret. There is no mulligan or redraw.',
        },
        {
          id: 'first-player',
          title: 'Who goes first',
          text: 'Choose the first active player at random, after heroes and hands are settled.',
        },
      ],
    },
    {
      title: 'The encounter',
      rules: [
        {
          id: 'reveal',
          title: 'Revealing an encounter',
          text: 'The active player turns three cards face up in a row, plus one for each player above two. That is four cards for three players, five for four, six for five and seven for six.',
        },
        {
          id: 'reveal-abilities',
          title: 'Monster abilities',
          text: 'Deal the whole encounter, then resolve reveal abilities from left to right, before anyone declares. Cards that are added trigger too. An ability marked Foe lasts while its monster is in the encounter.',
        },
        {
          id: 'immediate-traps',
          title: 'Immediate traps',
          text: 'A trap with no condition changes the encounter at once. Its effects on players wait until everyone has declared, and then reach only the fighters.',
          house: true,
        },
        {
          id: 'conditional-traps',
          title: 'Traps with a condition',
          text: 'A trap that says “if” is checked after everyone has declared, and again after every play. A one-off effect happens the first time the condition is true; a change to power applies for as long as it is true. A trap that never triggers is still discarded.',
          house: true,
        },
        {
          id: 'fight-or-loot',
          title: 'Fight or loot',
          text: 'Each player either fights the encounter or loots. A fighter may win a level and a relic. A looter draws one card at once, and gains no level and no relic.',
        },
        {
          id: 'declaring',
          title: 'Declaring is binding',
          text: 'You cannot switch once you have declared. Declare aloud, in turn order from the active player, so later players know what earlier ones chose.',
        },
        { id: 'looters-and-traps', title: 'Looters and traps', text: 'Traps do not affect a looter.' },
        {
          id: 'looters-and-monsters',
          title: 'Looters and monsters',
          text: 'Monster abilities do affect looters. Looting protects you from traps only.',
        },
        { id: 'everyone-loots', title: 'When everyone loots', text: 'Skip the play round and discard the encounter.' },
      ],
    },
    {
      title: 'Playing cards',
      rules: [
        {
          id: 'turns',
          title: 'Your turn in the play round',
          text: 'Play any number of cards and abilities on your turn. Turns go clockwise from the active player.',
        },
        {
          id: 'passing',
          title: 'Passing',
          text: 'A turn with no play is a pass, and you may still play when your turn comes round again. The round ends when all players, looters included, pass in a row.',
        },
        {
          id: 'opening-turn',
          title: 'The opening turn',
          text: 'The active player’s first turn never counts as a pass, so they always get a chance to answer the others.',
        },
        {
          id: 'no-interrupts',
          title: 'Responding to a play',
          text: 'Nobody can interrupt or cancel a play. Each resolves at once, and you answer on your own turn.',
        },
        {
          id: 'allies',
          title: 'Allies',
          text: 'A fighter may play monsters from hand as allies, which add their icons to that player’s party. Play any number; they need match nothing, and go on your own side only.',
        },
        {
          id: 'ally-abilities',
          title: 'An ally’s abilities',
          text: 'An ally uses only the ability marked Ally. Its reveal and Foe abilities do not trigger.',
        },
        {
          id: 'allies-leave',
          title: 'Allies last one encounter',
          text: 'Allies are discarded after the encounter, win or lose.',
        },
        {
          id: 'playing-traps',
          title: 'Playing a trap',
          text: 'A trap from your hand joins the end of the encounter and affects every fighter, you included. Its printed icons add to the encounter.',
        },
        {
          id: 'playing-monsters',
          title: 'Adding monsters to the encounter',
          text: 'An ordinary monster cannot be played into the encounter from hand. It can only be your ally.',
        },
        {
          id: 'playing-bosses',
          title: 'Playing a boss',
          text: 'A fighter may play a boss either as an ally or into the encounter. As an ally it adds its icons and wins nothing by itself. Unleashed into the encounter, it triggers its reveal ability, and any fighter may defeat it.',
        },
        {
          id: 'looter-plays',
          title: 'What a looter may play',
          text: 'A looter may play traps, even the one just drawn, and use abilities. A looter may not play monsters, bosses or relics.',
        },
        {
          id: 'hero-abilities',
          title: 'Hero abilities',
          text: 'Each hero’s ability may be used once an encounter, on your turn, unless it is passive and always on. Abilities work from level 1, and what they change lasts to the end of the encounter.',
          house: true,
        },
        {
          id: 'leader',
          title: 'The leader',
          text: 'On our cards, the leader is whoever has gained the most levels. Players tied for the most are all leaders, and so is a solo player.',
          house: true,
        },
        {
          id: 'each-player-effects',
          title: 'Each winner, loser or looter',
          text: 'A card in the encounter that names winners or losers affects each of them once the fight is judged. One that names looters affects each as they declare.',
          house: true,
        },
        {
          id: 'card-words',
          title: 'Words on our cards',
          text: '“Here” means in the encounter, and its “last” card is the one furthest right. A boss is not counted as a monster by abilities. A rival is any other player.',
          house: true,
        },
        {
          id: 'discarding',
          title: 'Discarding',
          text: 'When you must discard, you choose the card from your hand; with an empty hand nothing happens. A card that pays for an ability reaches the pile after that ability. The pile is face up, and anyone may look through it.',
          house: true,
        },
      ],
    },
    {
      title: 'Judging the fight',
      rules: [
        {
          id: 'highest-power',
          title: 'Which power is tested',
          text: 'Total the Strength, the Agility and the Magic across the whole encounter: the largest total is the one to beat. Each fighter compares their own total in that same power.',
        },
        {
          id: 'party-power',
          title: 'Your party’s power',
          text: 'Add the current line of each of your heroes, their relics, your allies and any abilities.',
        },
        {
          id: 'must-exceed',
          title: 'Equal is not enough',
          text: 'You must exceed the encounter’s total. A tie with the encounter is a loss.',
        },
        {
          id: 'tied-powers',
          title: 'Two powers tie for highest',
          text: 'Beating any one of the tied powers is enough. Your margin is your best among them.',
        },
        {
          id: 'when-measured',
          title: 'When totals are measured',
          text: 'Once, after everyone has passed. Until then, traps may change which power is tested. No total goes below 0.',
        },
        {
          id: 'order-of-effects',
          title: 'The order of effects',
          text: 'Add up icons and bonuses first, then apply anything that swaps, turns or zeroes a power. Take the encounter’s cards from left to right, then each party’s, clockwise from the active player.',
          house: true,
        },
        {
          id: 'no-icons',
          title: 'An encounter with no icons',
          text: 'All three powers tie at 0, so any fighter with any power wins.',
        },
        {
          id: 'no-pooling',
          title: 'Fighting together',
          text: 'Players never pool their power. Each fighter is compared with the encounter separately, and several may win.',
        },
        {
          id: 'losing',
          title: 'Losing a fight',
          text: 'A lost fight costs you nothing but the cards you spent, unless a card says otherwise.',
        },
        {
          id: 'level-up',
          title: 'Levelling up',
          text: 'Each winner raises one hero by one level, whatever the margin. Choose any hero that is not yet full. The new level does not change this encounter’s margins.',
        },
        {
          id: 'next-encounter',
          title: 'The next encounter',
          text: 'Discard the encounter, with all traps and allies, and end every temporary effect. The next player clockwise becomes the active player.',
        },
      ],
    },
    {
      title: 'Relics',
      rules: [
        {
          id: 'relics-in-encounter',
          title: 'Relics in the encounter',
          text: 'A revealed relic’s icons count for the encounter, but its ability does nothing. Relics cannot be played into the encounter from hand.',
        },
        {
          id: 'claiming',
          title: 'Claiming a relic',
          text: 'Each winner may take one relic from the encounter into their hand. It can be equipped from the next encounter on. Relics left over are discarded.',
        },
        {
          id: 'relic-order',
          title: 'Who claims first',
          text: 'The winner with the biggest margin picks a relic first. Ties go to the active player, then clockwise.',
        },
        {
          id: 'equipping',
          title: 'Equipping a relic',
          text: 'Play a relic onto one of your heroes on your turn in the play round, as a fighter. It counts at once and stays between encounters.',
        },
        {
          id: 'matching',
          title: 'Matching a relic to a hero',
          text: 'The relic must share a power with any line printed on the hero, even a covered one. Check only when it is played; all its icons then count. A relic without icons fits any hero.',
        },
        {
          id: 'replacing',
          title: 'One relic a hero',
          text: 'A hero holds one relic. To equip another, discard the old one.',
        },
        {
          id: 'moving-relics',
          title: 'Moving a relic',
          text: 'A relic cannot be moved to another hero or taken back into your hand.',
        },
        {
          id: 'relic-abilities',
          title: 'Relic abilities',
          text: 'An equipped relic’s ability works like a hero’s: always on or once an encounter, whether you fight or loot. Replacing the relic ends its effect at once, and a newly equipped relic is always ready to use.',
          house: true,
        },
      ],
    },
    {
      title: 'Winning',
      rules: [
        {
          id: 'boss-win',
          title: 'Defeating a boss',
          text: 'Defeat an encounter that holds a boss and you win the game at once. If several do, the biggest margin wins. Two bosses are no different from one.',
        },
        {
          id: 'boss-tie',
          title: 'A tie against a boss',
          text: 'Among equal margins the active player wins, or else the nearest player clockwise.',
        },
        {
          id: 'unbeaten-boss',
          title: 'An unbeaten boss',
          text: 'It is discarded with the rest of the encounter, and may return after a reshuffle.',
        },
        {
          id: 'early-boss',
          title: 'A boss in the first encounter',
          text: 'It counts, whether revealed or played from an opening hand. Our bosses are strong enough that a new party rarely beats one.',
        },
        {
          id: 'full-level',
          title: 'A party at full level',
          text: 'You win when all three of your heroes reach their last line.',
        },
        {
          id: 'full-level-tie',
          title: 'Reaching full level together',
          text: 'The active player wins, or else the nearest player clockwise. Margins do not matter.',
        },
        {
          id: 'boss-before-levels',
          title: 'A boss and a last level together',
          text: 'The boss win comes first, as it happens before anyone levels up.',
        },
        {
          id: 'solo',
          title: 'Playing solo',
          text: 'Face three-card encounters with no starting levels, and win in as few encounters as you can. Looted and lost encounters count. Your score is that number, and lower is better.',
          house: true,
        },
        {
          id: 'helper',
          title: 'Quick and full bookkeeping',
          text: 'The quick helper asks for a party’s total only when that power is tested, and again after the party has levelled up. With full bookkeeping it asks for every total at the start, and for what each level adds. Either way totals stand between encounters, allies and traps clear, and the cards on the table are the authority.',
          house: true,
        },
      ],
    },
    {
      title: 'The deck and your hand',
      rules: [
        {
          id: 'drawing',
          title: 'Drawing cards',
          text: 'You gain cards only by looting, claiming relics and abilities. Your hand is never refilled.',
        },
        { id: 'hand-limit', title: 'Hand limit', text: 'There is none: hold as many cards as you like.' },
        {
          id: 'reshuffle',
          title: 'An empty deck',
          text: 'When a card is needed and the deck is empty, shuffle the discards into a new deck, even in the middle of a reveal. Cards in play stay out.',
        },
        {
          id: 'dry-dungeon',
          title: 'No cards left at all',
          text: 'If the deck and discards together cannot fill an encounter and leave a card for each player to loot, everyone discards down to seven cards, then reshuffle.',
          house: true,
        },
      ],
    },
  ],
  glossary: [
    { term: 'Active player', text: 'Reveals the encounter, declares and plays first, and wins ties.', rule: 'reveal' },
    { term: 'Ally', text: 'A monster played on your side for one encounter.', rule: 'allies' },
    { term: 'Boss', text: 'A great monster. Defeat its encounter to win the game.', rule: 'boss-win' },
    {
      term: 'Encounter',
      text: 'The row of cards that everyone faces, and the whole round spent on it.',
      rule: 'reveal',
    },
    { term: 'Fighter', text: 'A player who chose to face this encounter.', rule: 'fight-or-loot' },
    { term: 'Foe', text: 'An ability that works while its monster is in the encounter.', rule: 'reveal-abilities' },
    { term: 'Leader', text: 'Whoever has the most levels, ties included.', rule: 'leader' },
    { term: 'Looter', text: 'A player who drew a card instead of fighting.', rule: 'fight-or-loot' },
    { term: 'Margin', text: 'How far your total exceeds the encounter’s.', rule: 'relic-order' },
    { term: 'Power', text: 'Strength, Agility or Magic.', rule: 'highest-power' },
    { term: 'Relic', text: 'Gear that stays on a hero.', rule: 'equipping' },
    { term: 'Trap', text: 'A card that changes the encounter or hinders its fighters.', rule: 'playing-traps' },
    { term: 'Turn', text: 'One player’s chance to play cards within an encounter.', rule: 'turns' },
    { term: 'Unleash', text: 'Play a boss from your hand into the encounter.', rule: 'playing-bosses' },
  ],
} as const satisfies Rulebook;
