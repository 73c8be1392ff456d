import type { Rulebook } from '../../core/rulebook.ts';

export default {
  sections: [
    {
      title: 'Setting up',
      rules: [
        {
          id: 'winning',
          title: 'Winning',
          text: 'You win by being the last player with any health. A player brought to 0 health is out at once. Team formats and First Blood have their own endings.',
        },
        {
          id: 'starting-deck',
          title: 'The starting deck',
          text: 'Each player starts with ten cards: seven Gold, a Ruby, a Dagger and a Shortsword. Shuffle them into your own face-down deck, and start on 50 health.',
        },
        {
          id: 'market',
          title: 'The market',
          text: 'Five cards from the shuffled market deck lie face up for anyone to buy, with the 16 Fire Gems in a stack beside them. A gap in the row is filled straight away.',
        },
        {
          id: 'first-hands',
          title: 'First player and first hands',
          text: 'The first player, chosen at random, draws only three cards. In a duel the other draws five. With three or more, the second player draws four and the rest five. In Hydra, both players on the first team draw three and their rivals five.',
        },
      ],
    },
    {
      title: 'A turn',
      rules: [
        {
          id: 'main-phase',
          title: 'The Main Phase',
          text: 'Play cards, use abilities, buy and attack in any order, as often as you can. Each ability is finished before you do anything else. Play then passes to the left.',
        },
        {
          id: 'playing',
          title: 'Playing a card',
          text: 'Playing a card from your hand is free. An action or item gives its main ability at once and stays in play until your Discard Phase. A champion stays in play until it is stunned.',
        },
        {
          id: 'pools',
          title: 'Gold and combat',
          text: 'Unspent gold and combat are lost at the end of your turn. Until then they build up in two pools, which you may spend a little at a time.',
        },
        {
          id: 'buying',
          title: 'Buying cards',
          text: 'Pay a card’s cost in gold and put it in your discard pile. Buy as many as you can afford, from the market row or the Fire Gem stack. The row refills after each purchase, so the new card may be bought too.',
        },
        {
          id: 'discard-phase',
          title: 'The Discard Phase',
          text: 'At the end of your turn, discard your whole hand and every action and item that you played. No card is kept for next turn, apart from champions in play.',
        },
        {
          id: 'draw-phase',
          title: 'The Draw Phase',
          text: 'After discarding, draw five cards. They are your hand for your next turn.',
        },
        {
          id: 'reshuffle',
          title: 'When your deck runs out',
          text: 'Shuffle your discard pile into a new deck only when you must draw and your deck is empty, even in the middle of drawing. Cards in play stay out. If both piles are empty, you draw what there was.',
        },
        {
          id: 'no-turn-limit',
          title: 'The length of a game',
          text: 'There is no limit on turns. A game goes on until somebody wins.',
        },
      ],
    },
    {
      title: 'Combat and champions',
      rules: [
        {
          id: 'attacking',
          title: 'Attacking a player',
          text: 'Each point of combat spent on a player takes 1 from their health. You may split your combat among players and champions as you like.',
        },
        {
          id: 'health',
          title: 'Health',
          text: 'Health has no maximum: healing can take you past what you started with. It is gained at once, and does not go into a pool.',
        },
        {
          id: 'expend',
          title: 'Expending a champion',
          text: 'Turn a prepared champion sideways to use its expend ability, at any time in your Main Phase, even on the turn you play it. It is then expended until it is prepared again.',
        },
        {
          id: 'preparing',
          title: 'Preparing champions',
          text: 'Your champions are all turned upright in your own Discard Phase. So expending a guard costs you no protection on other players’ turns.',
        },
        {
          id: 'stunning',
          title: 'Stunning a champion',
          text: 'Spend combat equal to a champion’s defense to stun it: it goes to its owner’s discard pile, and can be drawn and played again. Damage never carries over from one turn to the next.',
        },
        {
          id: 'guards',
          title: 'Guards',
          text: 'You cannot attack a player who has a prepared guard, nor attack or target their champions that are not guards. Stun every guard first. Guards do not stop a forced discard.',
        },
        {
          id: 'guard-order',
          title: 'Several guards',
          text: 'The attacker picks which guard to stun first. Guards do not shield each other.',
        },
        {
          id: 'expended-guard',
          title: 'An expended guard',
          text: 'An expended guard shields nothing. This seldom matters, since guards are prepared at the end of their owner’s turn.',
        },
      ],
    },
    {
      title: 'Abilities',
      rules: [
        {
          id: 'allies',
          title: 'Ally abilities',
          text: 'You may use a card’s ally ability when you have another card of its faction in play. Two copies of one card are allies, actions played this turn count, and champions that stay in play qualify again every turn.',
        },
        {
          id: 'ally-order',
          title: 'The order of allies',
          text: 'It does not matter which card was played first: both get their ally abilities. Use each at any moment in your Main Phase, or not at all.',
        },
        {
          id: 'ally-once',
          title: 'Each ally ability once',
          text: 'A card’s ally ability works once a turn, however many allies it has. It does not need the champion to be prepared, and preparing the champion does not bring it back.',
        },
        {
          id: 'ally-lasts',
          title: 'An ally whose partner has gone',
          text: 'Once an ally ability is available it stays so for the turn, even if the other card is sacrificed. Its own card must still be in play.',
          house: true,
        },
        {
          id: 'sacrifice-ability',
          title: 'Sacrifice abilities',
          text: 'Move a card from play to the Sacrifice Pile, for good, to gain its sacrifice ability. You may use its main and ally abilities first, in the same turn.',
        },
        {
          id: 'cull',
          title: 'Sacrificing from your hand or discard pile',
          text: 'A card sacrificed from your hand or discard pile gives you none of its abilities. It just leaves your deck, so that you draw your better cards more often. Such an effect never takes a card from play or from your deck.',
        },
        {
          id: 'fire-gems',
          title: 'Fire Gems',
          text: 'A sacrificed Fire Gem goes back on its stack, however it was sacrificed, and can be bought again. Fire Gems belong to no faction.',
        },
        {
          id: 'either',
          title: 'A choice of two effects',
          text: 'Where an ability says “or”, pick exactly one side each time you use it.',
        },
        {
          id: 'may',
          title: 'Optional effects',
          text: 'You may turn down an effect that says “may”, but you decide there and then: it cannot be saved for later. “If you do” follows only when the first part was really done.',
        },
        {
          id: 'bonus',
          title: '“For each” bonuses',
          text: 'Count your own cards in play, prepared or expended, once, as the ability is used. “Other” leaves out the card itself, but a second copy counts.',
        },
        {
          id: 'drawing',
          title: 'Drawing and discarding',
          text: 'A card drawn during your turn can be played that turn. When an ability makes you discard, you pick any card in your hand, even the one just drawn.',
        },
        {
          id: 'loot',
          title: 'Drawing up to two, then discarding',
          text: 'Say how many cards you will draw before you look at any. Then discard as many as you really drew: with nothing to draw, you discard nothing.',
          house: true,
        },
        {
          id: 'forced-discard',
          title: 'Making an opponent discard',
          text: 'The victim chooses the card. On a real table they discard immediately. The digital game asks them at the start of their next turn, so that a shared phone is not handed over in the middle of yours.',
        },
        {
          id: 'stun-effect',
          title: 'Stun effects',
          text: 'A stun effect removes an enemy champion whatever its defense, and costs no combat. While a player has a prepared guard, only their guards can be picked.',
        },
        {
          id: 'prepare-effect',
          title: 'Prepare effects',
          text: 'Turn one of your own expended champions upright, so that you can expend it again this turn.',
        },
        {
          id: 'recall',
          title: 'From the discard pile to the deck',
          text: 'The card that you pick goes on top of your deck, and is the next one you draw. Unless the ability says “may”, you must pick one if you can.',
        },
        {
          id: 'delivery',
          title: 'Buying to your deck or hand',
          text: 'The next card that you buy this turn goes where the ability says, in place of your discard pile; one taken into your hand can be played at once. It is not optional, does not reach back to earlier purchases and ends with the turn. One that names an action waits for an action.',
        },
        {
          id: 'several-deliveries',
          title: 'Several effects on one purchase',
          text: 'Every waiting effect that fits the card you buy is used up on it, and you pick which of them places it.',
          house: true,
        },
        {
          id: 'no-target',
          title: 'An effect with no target',
          text: 'Skip the part that cannot be done and do the rest. You may always play the card.',
        },
        {
          id: 'empty-market',
          title: 'An empty market deck',
          text: 'Gaps in the market row stay empty. The Sacrifice Pile is never shuffled back in.',
          house: true,
        },
        {
          id: 'endless-prepare',
          title: 'Champions that prepare champions',
          text: 'In a set of your own, a champion whose expend ability prepares a champion cannot itself be prepared by an effect. Otherwise a turn could go on for ever.',
          house: true,
        },
      ],
    },
    {
      title: 'Three or more players',
      rules: [
        {
          id: 'free-for-all',
          title: 'Free-For-All',
          text: 'With three to six players, attack or target anyone, and the last one left wins. A guard protects only its owner.',
        },
        {
          id: 'hunter',
          title: 'Hunter: who you may attack',
          text: 'The only player you may attack or target is the one on your left, who moves next. You may attack or target the champions of both your neighbours.',
        },
        {
          id: 'first-blood',
          title: 'Hunter, First Blood',
          text: 'The game ends when the first player is out. The winner is their hunter, the player on their right.',
        },
        {
          id: 'last-standing',
          title: 'Hunter, Last One Standing',
          text: 'When a player is out, their hunter, on their right, gains 10 health and draws a card. The ring closes, and play goes on until one player is left.',
        },
        {
          id: 'eliminated',
          title: 'A defeated player’s cards',
          text: 'They leave the game, champions and Fire Gems included.',
          house: true,
        },
      ],
    },
    {
      title: 'Teams',
      rules: [
        {
          id: 'hydra',
          title: 'Hydra',
          text: 'Two teams of two each share one score of 75 health and take their turn together. A team at 0 loses. Decks, hands and cards in play stay personal, so a teammate’s cards are never your allies.',
        },
        {
          id: 'hydra-pooling',
          title: 'Hydra: pooling gold and combat',
          text: 'Teammates may put their gold together for a card, which the buyer keeps, and their combat together for an attack. The digital game spends your own first.',
        },
        {
          id: 'hydra-guards',
          title: 'Hydra: guards',
          text: 'Either teammate’s guard shields the team’s health and both players’ other champions.',
          house: true,
        },
        {
          id: 'shared-turn',
          title: 'A shared turn',
          text: 'A team goes through its Main, Discard and Draw Phases together. In the digital game one teammate acts at a time and may hand over to another; the turn ends when all are done.',
        },
        {
          id: 'emperor',
          title: 'Emperor',
          text: 'A team of three loses when its emperor is out, whatever has become of the other two.',
        },
        {
          id: 'emperor-seats',
          title: 'Emperor: seats and health',
          text: 'The teams face each other, each with its emperor between two flanks, and take shared turns. An emperor starts on 60 health and a flank on 50. Everyone on the first team draws a first hand of three, and their rivals five. Health, gold, combat and guards are personal.',
          house: true,
        },
        {
          id: 'emperor-targets',
          title: 'Emperor: who you may attack',
          text: 'A flank may attack or target only the enemy opposite and their champions, and then the enemy emperor once that player is out. An emperor may attack or target any enemy.',
          house: true,
        },
        {
          id: 'emperor-gift',
          title: 'Emperor: passing a card',
          text: 'Pay 1 gold to move a card from your discard pile to that of a teammate next to you.',
          house: true,
        },
        {
          id: 'emperor-bequest',
          title: 'Emperor: a defeated flank',
          text: 'A flank who is out may put any one of their cards in their emperor’s discard pile.',
          house: true,
        },
      ],
    },
    {
      title: 'In this app',
      rules: [
        {
          id: 'automatic',
          title: 'Abilities that use themselves',
          text: 'The digital game uses an expend or ally ability for you when it only gives gold, combat or health and waiting could not make it give more. Every other ability glows until you tap it.',
          house: true,
        },
        {
          id: 'table-turns',
          title: 'Turns at the table',
          text: 'The helper works out whose turn it is. Whoever attacks, heals or adds up has the turn, and an attack ends it unless they have added up more that they can spend. In Free-For-All a blow does not show who struck it, so only End turn moves on. With full bookkeeping, every turn lasts until End turn.',
          house: true,
        },
        {
          id: 'corrections',
          title: 'Corrections at the table',
          text: 'The real table is always right. Correct a score, or fix any entry from the log. A correction gives no Hunter’s reward. A card that has been turned up stays in the market, even if the purchase before it is removed.',
          house: true,
        },
      ],
    },
  ],
  glossary: [
    {
      term: 'Action',
      text: 'A faction card that acts when played and is discarded at the end of the turn.',
      rule: 'playing',
    },
    { term: 'Ally', text: 'Another card of the same faction that you have in play.', rule: 'allies' },
    { term: 'Champion', text: 'A card that stays in play until it is stunned.', rule: 'expend' },
    { term: 'Combat', text: 'What you spend to hurt players and stun champions.', rule: 'attacking' },
    { term: 'Defense', text: 'The combat that it takes to stun a champion.', rule: 'stunning' },
    { term: 'Expend', text: 'Turn a champion sideways to use its ability.', rule: 'expend' },
    { term: 'Faction', text: 'Imperial, Guild, Necros or Wild.', rule: 'allies' },
    { term: 'Fire Gem', text: 'An item that is always for sale beside the market.', rule: 'fire-gems' },
    { term: 'Flank', text: 'One of the two teammates beside an emperor.', rule: 'emperor-seats' },
    { term: 'Gold', text: 'What you spend to buy cards.', rule: 'buying' },
    { term: 'Guard', text: 'A champion that must be stunned before its owner can be attacked.', rule: 'guards' },
    { term: 'Item', text: 'A card with no faction, played like an action.', rule: 'playing' },
    { term: 'Market', text: 'The row of five cards for sale.', rule: 'market' },
    { term: 'Prepared', text: 'Upright, and ready to be expended.', rule: 'preparing' },
    { term: 'Sacrifice', text: 'Remove a card from your deck for good.', rule: 'sacrifice-ability' },
    { term: 'Stun', text: 'Send a champion to its owner’s discard pile.', rule: 'stunning' },
  ],
} as const satisfies Rulebook;
