import type { Rulebook } from '../../core/rulebook.ts';

/** The publisher's text has no headings, so its five paragraphs stand for them. */
type Heading =
  | 'paragraph 1, on setting up'
  | 'paragraph 2, on the objective'
  | 'paragraph 3, on a turn'
  | 'paragraph 5, on the end of the game';

const NOTES = 'the designer’s notes at brokenmillgames.com';

export default {
  sections: [
    {
      title: 'The game',
      rules: [
        {
          id: 'goal',
          title: 'Winning and losing',
          answer: 'You win or lose together, against the boss.',
          text: 'You all win by beating the four stages of the boss, and you all lose if one stage holds. Before that you raid dungeons, where each enemy you beat becomes a better card for a deck. Nobody scores alone.',
          statedIn: 'paragraph 5, on the end of the game',
        },
        {
          id: 'party',
          title: 'How many heroes',
          answer: 'One to four people can play, with two to four heroes.',
          text: 'A party has two, three or four heroes, run by one to four people. A solo player runs at least two, so that there are still totals to pool and loot to steer.',
          house: true,
        },
        {
          id: 'length',
          title: 'The length of a game',
          text: 'Allow 30 to 45 minutes. That is our estimate: the track limits how many trips you make before the boss.',
          house: true,
        },
        {
          id: 'components',
          title: 'What is in the box',
          text: 'The published game has 4 hero, 4 skill, 48 basic, 70 dungeon, 20 reward and 16 boss cards, and a track with its markers. The heroes are the Barbarian, the Bard, the Cleric and the Thief. There are four bosses, and no dice.',
          statedIn: 'paragraph 1, on setting up',
          publishedIn: NOTES,
        },
        {
          id: 'duplicate-heroes',
          title: 'The same hero twice',
          text: 'No hero may be in the party twice. The box has one hero card and one skill card for each.',
          readFrom: 'paragraph 1, on setting up',
        },
        {
          id: 'information',
          title: 'What you may see and say',
          answer: 'You can show your cards and look through discards, but not peek at what is face down.',
          text: 'Hands, discard piles and what each deck holds are open to everyone. The order of a deck and the face-down enemies are hidden. If the party disagrees, the first player decides.',
          readFrom: 'paragraph 2, on the objective',
        },
        {
          id: 'corrections',
          title: 'Correcting the helper',
          text: 'Any number in the table helper can be changed at any time, as the cards on the table are the authority. Use Correct for the track, the dungeons, the loot and the first player, and the log for an earlier entry. A correction does nothing until Done.',
          house: true,
        },
      ],
    },
    {
      title: 'Setting up',
      rules: [
        {
          id: 'starting-deck',
          title: 'Starting decks',
          text: 'Each hero starts with 13 cards: six 0s, six 1s and their hero card. Shuffle them, and lay the hero’s skill card face up beside the deck.',
          partlyIn: 'paragraph 1, on setting up',
        },
        {
          id: 'layout',
          title: 'Laying out the dungeons',
          text: 'Make ten dungeons, two for each of the five levels. Each is four shuffled cards of its level with the top one face up, and has a face-up reward of the same level beside it. The cards left over go back in the box unseen.',
          statedIn: 'paragraph 1, on setting up',
        },
        {
          id: 'boss-stages',
          title: 'The boss’s stages',
          text: 'Choose one boss, shuffle its four stages into a pile and turn only the top one face up. They are fought in that order.',
          statedIn: 'paragraph 1, on setting up',
          publishedIn: NOTES,
        },
        {
          id: 'track',
          title: 'The track and difficulty',
          text: 'Difficulty sets how many steps the token starts from the skull: Easy is furthest and Hard nearest. Each trip to a dungeon moves it closer, and it stops on the skull if it would pass it. The lengths are ours, set by simulation; the table helper takes any length.',
          house: true,
        },
      ],
    },
    {
      title: 'A fight',
      rules: [
        {
          id: 'strength',
          title: 'Enemy strength',
          text: 'An enemy shows three strengths, for parties of two, three and four. Count heroes, not people. A larger party has more turns, so it faces a larger number.',
          house: true,
        },
        {
          id: 'turn',
          title: 'Your turn',
          text: 'Draw three cards, then keep them or redraw. Play all of the hand that you keep, and add its power to the party’s total. Nobody holds cards between turns.',
          statedIn: 'paragraph 3, on a turn',
          publishedIn: NOTES,
        },
        {
          id: 'redraw',
          title: 'Redrawing',
          answer: 'You can redraw as often as your deck allows, but only the whole hand.',
          text: 'You may discard your whole hand and draw three new cards, as many times as your deck allows. You cannot keep part of a hand, and a discarded hand does nothing. Your deck has to last the whole trip, so every redraw costs stamina.',
          publishedIn: NOTES,
        },
        {
          id: 'odds',
          title: 'The odds shown',
          text: 'Each button in a fight gives the chance of winning this fight if you tap it and the party plays on sensibly, redrawing and using skills as a veteran bot would. It comes from 400 trials of the fight; only a certainty reads 0% or 100%. “One redraw” is exact, and compares the power of one new hand with the one you hold.',
          house: true,
        },
        {
          id: 'short-deck',
          title: 'Fewer than three cards left',
          text: 'Draw what remains of your deck. A redraw needs at least one card in it.',
          house: true,
        },
        {
          id: 'empty-deck',
          title: 'An empty deck',
          answer: 'You do not reshuffle: with no cards you add 0, and the others fight on.',
          text: 'A hero with no cards to play adds 0, whatever help an earlier hero gave, and the others may still win the fight. Do not reshuffle. An unused skill can still be played alone.',
          house: true,
        },
        {
          id: 'running-total',
          title: 'Adding up',
          answer: 'Matching the enemy’s strength is enough, and everyone’s power adds together.',
          text: 'The enemy is beaten when the party’s running total equals or passes its strength. Check at the end of each turn, once all of that hero’s cards are played.',
          partlyIn: 'paragraph 3, on a turn',
        },
        {
          id: 'one-turn-each',
          title: 'One turn each',
          answer: 'Nobody gets a second turn against the same enemy.',
          text: 'Each hero has one turn against an enemy, clockwise from the first player. If the total is still short after the last hero, the fight is lost.',
          publishedIn: NOTES,
        },
        {
          id: 'final-blow',
          title: 'The final blow',
          text: 'The hero whose turn it is when the total is reached deals the final blow, even if an ability supplied the last point.',
          readFrom: 'paragraph 3, on a turn',
        },
        {
          id: 'saved-turns',
          title: 'Heroes after the final blow',
          answer: 'Once the enemy falls, the remaining heroes do not draw or play.',
          text: 'Heroes who have not had their turn when the enemy falls draw nothing, and so save their cards.',
          readFrom: 'paragraph 3, on a turn',
        },
        {
          id: 'holding-back',
          title: 'Holding back',
          answer: 'You cannot hold a card back, but you can choose to keep a weak hand.',
          text: 'You must play every card of the hand that you keep. You may keep a weak hand on purpose, or redraw a strong one, to leave the loot for someone else.',
          partlyIn: 'paragraph 3, on a turn',
        },
        {
          id: 'after-a-fight',
          title: 'After a fight',
          answer: 'Spare power does not carry over, and played cards are discarded.',
          text: 'Played cards go to their owners’ discard piles, those with abilities on top. Power beyond the enemy’s strength is lost.',
          readFrom: 'paragraph 3, on a turn',
        },
        {
          id: 'first-player',
          title: 'Who starts the next fight',
          text: 'The first-player marker passes one seat clockwise after every fight, won or lost. This spreads the loot.',
          house: true,
        },
        {
          id: 'loot',
          title: 'Loot',
          answer: 'Loot goes to whoever dealt the final blow, and cannot be given away or used this trip.',
          text: 'The hero who deals the final blow takes the enemy’s card, turns it round to its loot end and puts it in their discard pile. It joins their deck at the next reshuffle. It cannot be refused or handed over.',
          partlyIn: 'paragraph 3, on a turn',
        },
      ],
    },
    {
      title: 'Cards',
      rules: [
        {
          id: 'skills',
          title: 'Skills',
          text: 'Each hero may use their skill once a trip, and once in the whole boss fight. Play it as one more card with a hand that you keep, then turn it face down until the party is back in the village. It never joins a deck.',
          house: true,
        },
        {
          id: 'order-of-play',
          title: 'Order of play',
          answer: 'You can play cards in any order, but must use an ability unless it says “may”.',
          text: 'Play your cards in any order. Abilities are compulsory unless they say “may”. With our cards the order never changes the total: count every bonus once all your cards are down.',
          readFrom: 'paragraph 3, on a turn',
        },
        {
          id: 'extra-draws',
          title: 'Cards drawn by an ability',
          text: 'A card drawn by an ability must be played, and cannot be redrawn. Draw only after you have kept your hand.',
          readFrom: 'paragraph 3, on a turn',
        },
        {
          id: 'recover',
          title: 'Recovering discards',
          text: 'To recover, shuffle the discard with the highest printed power into your deck; of equals, take the topmost. Do it after the played cards are discarded and before the new loot is taken. Loot from an earlier fight can be recovered.',
          house: true,
        },
        {
          id: 'draw-loops',
          title: 'Playing a card twice',
          text: 'No card is played twice in one fight. Played cards stay in play until it ends, so nothing can bring them back sooner.',
          readFrom: 'paragraph 3, on a turn',
        },
        {
          id: 'enemy-rules',
          title: 'Enemy rules',
          text: 'An enemy’s rule applies only while that enemy is being fought, and again in a rematch. Face-up cards elsewhere do nothing, the boss included. A rule that changes what a card adds covers its bonus too, but does not stop its draws or its help for others.',
          readFrom: 'paragraph 3, on a turn',
        },
        {
          id: 'forced-discards',
          title: 'Forced discards',
          text: 'A forced discard takes cards from the top of your deck, or as many as are there. Their abilities do nothing.',
          readFrom: 'paragraph 3, on a turn',
        },
        {
          id: 'power-floor',
          title: 'Power below zero',
          text: 'A card or a turn never adds less than 0, whatever an enemy takes from it.',
          readFrom: 'paragraph 3, on a turn',
        },
      ],
    },
    {
      title: 'Dungeons and the track',
      rules: [
        {
          id: 'choosing',
          title: 'Choosing a dungeon',
          answer: 'You can take the dungeons in any order: no level is locked.',
          text: 'From the village, enter any dungeon that is not cleared, of any level and in any order. Once inside, you must fight its top enemy.',
          readFrom: 'paragraph 2, on the objective',
        },
        {
          id: 'going-on',
          title: 'Going on',
          answer: 'You can go on after a win, but you never have to.',
          text: 'After a win, you may turn over the next enemy and fight it. Nobody reshuffles, so the party fights with what is left of its decks.',
          partlyIn: 'paragraph 3, on a turn',
        },
        {
          id: 'retreat',
          title: 'Retreating',
          answer: 'You can leave a dungeon early after any win, but never in the middle of a fight.',
          text: 'You may retreat only after a win, before seeing the next enemy, and it moves the token one step. There is no fleeing from a fight that has begun.',
          partlyIn: 'paragraph 3, on a turn',
        },
        {
          id: 'lost-fight',
          title: 'Losing a fight',
          answer: 'Losing a dungeon fight does not lose the game or your loot: it costs two steps.',
          text: 'A lost fight drives the party out and moves the token two steps in all. You keep the loot won earlier, and the game goes on.',
          partlyIn: 'paragraph 3, on a turn',
        },
        {
          id: 'unfinished',
          title: 'A dungeon left unfinished',
          answer: 'You can come back to a dungeon later, and beaten enemies do not return.',
          text: 'Beaten enemies stay gone. After you leave, turn the top card face up. An enemy that beat you stays on top at full strength.',
          readFrom: 'paragraph 3, on a turn',
        },
        {
          id: 'clearing',
          title: 'Clearing a dungeon',
          text: 'When the fourth enemy falls, take the reward, leave and move the token one step. That dungeon is closed, and you cannot go straight on into another.',
          publishedIn: NOTES,
        },
        {
          id: 'rewards',
          title: 'Rewards',
          text: 'The party chooses who gets a reward. It is resolved once, on clearing the dungeon, before the token moves and the decks are reshuffled.',
          house: true,
        },
        {
          id: 'thinning',
          title: 'Thinning a deck',
          text: 'Some rewards remove a hero’s weakest basic cards from the game, 0s first, from deck or discards. There is no minimum deck size: a small deck runs out sooner.',
          house: true,
        },
        {
          id: 'reshuffle',
          title: 'Reshuffling',
          answer: 'You shuffle on leaving a dungeon, never between its fights.',
          text: 'Every hero shuffles deck and discards together whenever the party leaves a dungeon, by choice or not. Never reshuffle inside one, unless a card says so.',
          partlyIn: 'paragraph 3, on a turn',
        },
      ],
    },
    {
      title: 'The boss',
      rules: [
        {
          id: 'skull',
          title: 'Reaching the skull',
          text: 'When the token reaches the skull, the boss must be fought. Finish the reward and the reshuffle first, so the party starts with full decks.',
          partlyIn: 'paragraph 5, on the end of the game',
        },
        {
          id: 'early-boss',
          title: 'Facing the boss early',
          answer: 'You can face the boss early, without clearing every dungeon.',
          text: 'The party may choose the boss whenever it is in the village, and cannot turn back. It has to if all ten dungeons are cleared.',
          partlyIn: 'paragraph 5, on the end of the game',
        },
        {
          id: 'boss-fight',
          title: 'The boss fight',
          answer: 'Against the boss there is no reshuffle, no retreat and no second try.',
          text: 'Fight the four stages as one dungeon, with no reshuffle between them, no retreat and no loot. One lost stage loses the game.',
          house: true,
        },
      ],
    },
    {
      title: 'Switches',
      rules: [
        {
          id: 'sudden-death',
          title: 'Sudden death',
          text: 'With this switch on, any lost fight loses the game. The rules can be read either way; without it, only the boss can end the game.',
          readFrom: 'paragraph 5, on the end of the game',
        },
        {
          id: 'no-redraw',
          title: 'No redraw',
          text: 'With this switch on, each hero must play the first hand that they draw. It makes the game much harder.',
          readFrom: 'paragraph 3, on a turn',
        },
      ],
    },
  ],
  glossary: [
    { term: 'Basic card', text: 'One of the 0s and 1s that every deck starts with.', rule: 'starting-deck' },
    { term: 'Final blow', text: 'The turn that brings the total up to the enemy’s strength.', rule: 'final-blow' },
    {
      term: 'First hero',
      text: 'The hero with the first-player marker. The last hero sits just before them.',
      rule: 'first-player',
    },
    { term: 'Loot', text: 'A beaten enemy’s card, turned round and played for its power.', rule: 'loot' },
    {
      term: 'Power',
      text: 'What a card adds to the total. Printed power is the number alone, without bonuses.',
      rule: 'running-total',
    },
    { term: 'Recover', text: 'Shuffle your strongest discard into your deck after the fight.', rule: 'recover' },
    { term: 'Redraw', text: 'Discard a whole hand for a new one.', rule: 'redraw' },
    { term: 'Skull', text: 'The last space of the track, where the boss must be fought.', rule: 'skull' },
    { term: 'Stage', text: 'One of a boss’s four cards.', rule: 'boss-stages' },
    { term: 'Strength', text: 'The total that beats an enemy.', rule: 'strength' },
    { term: 'Thin', text: 'Remove basic cards from a deck for good.', rule: 'thinning' },
    { term: 'Treasure', text: 'A reward that joins a deck as a card.', rule: 'rewards' },
    { term: 'Trip', text: 'One visit to a dungeon, from entering to leaving.', rule: 'choosing' },
    { term: 'Village', text: 'Where the party is between trips.', rule: 'choosing' },
  ],
} as const satisfies Rulebook<Heading>;
