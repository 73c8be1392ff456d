import type { Rulebook } from '../../core/rulebook.ts';

/** As the publisher's rulebook has them. */
type Heading =
  | '1. Game Overview'
  | '2. Objective'
  | '3. Components'
  | '4. Setup'
  | '5.1 Hero Stats'
  | '5.2 Hero Abilities'
  | '6. Round Structure'
  | '7. Monster Phase, Step 1 – Spawn'
  | '7. Monster Phase, Step 2 – Target Priority'
  | '7. Monster Phase, Step 3 – Move'
  | '7. Monster Phase, Step 4 – Attack'
  | '7. Monster Phase'
  | '7.1 Optional Rule: The Overseer'
  | '8. Hero Phase'
  | '8.1 Attack'
  | '8.2 Sealing a Portal'
  | '8.3 Loot a Ruin'
  | '10. Hero Defeat'
  | '13. End of Game';

const WEBSITE = 'the publisher’s rules pages at roll-again-games.com';
const EXPANSION = 'the publisher’s pages for The Shadows of Hexfall';

export default {
  sections: [
    {
      title: 'The aim',
      rules: [
        {
          id: 'overview',
          title: 'What the game is',
          text: 'Hexfall is cooperative: everyone plays heroes, and the rules run the monsters. You defend three villages while you seal the portals that the monsters come from. It is meant for ages 10 and up.',
          statedIn: '1. Game Overview',
        },
        {
          id: 'winning',
          title: 'Winning',
          answer: 'You need every portal sealed and the Boss dead; other monsters may live.',
          text: 'The heroes win once all three portals are sealed and the Boss has appeared and been slain. Either may come first, and any other monsters left on the board do not matter.',
          partlyIn: '2. Objective',
        },
        {
          id: 'losing',
          title: 'Losing',
          text: 'The heroes lose as soon as two villages are destroyed or every hero has fallen.',
          statedIn: '2. Objective',
        },
        {
          id: 'game-end',
          title: 'When the game ends',
          answer: 'The game stops the moment it is won or lost: you do not finish the round.',
          text: 'The game ends at once, even in the middle of a phase. Finish the attack or seal that caused it, including any Last Stand, and stop.',
          readFrom: '13. End of Game',
        },
        {
          id: 'win-and-loss',
          title: 'Winning and losing at once',
          answer: 'A win and a loss at the same moment count as a win.',
          text: 'If the Mage is the last to fall, the Boss is dead and the Last Stand closes the last portal, the sacrifice saves Hexfall.',
          house: true,
        },
        {
          id: 'no-round-limit',
          title: 'The length of a game',
          text: 'A game takes 30 to 45 minutes. There is no limit on rounds: play goes on until it is won or lost.',
          partlyIn: '1. Game Overview',
        },
      ],
    },
    {
      title: 'Setting up',
      rules: [
        {
          id: 'players',
          title: 'Players and heroes',
          answer: 'It is made for two to four players, and can be played alone.',
          text: 'All four heroes always play, however many people there are. Share them out; one person can run all four and play solo with no change to the rules.',
          partlyIn: '1. Game Overview',
        },
        {
          id: 'components',
          title: 'What is in the box',
          text: 'There are 19 tiles, 9 buildings, 4 heroes, 8 Grunts, 4 Brutes, the Boss, 3 shards and one six-sided die. Health is kept with 12 hearts, 32 small rings and 8 large ones. The Warrior is yellow, the Ranger blue, the Mage white and the Barbarian red; monsters are black, in three sizes.',
          statedIn: '3. Components',
        },
        {
          id: 'building-the-board',
          title: 'Building the board',
          text: 'Shuffle the 19 tiles, lay them face down in any connected shape, then flip them. There are 3 portals, 3 villages, 3 ruins and 10 plains. You may copy a published map instead.',
          statedIn: '4. Setup',
          publishedIn: WEBSITE,
        },
        {
          id: 'unfair-boards',
          title: 'Unfair boards',
          answer: 'A bad board is legal, but you are free to deal another.',
          text: 'Any connected board is legal, even a hopeless one. If you do not like what you flipped, deal again.',
          readFrom: '4. Setup',
        },
        {
          id: 'starting-pieces',
          title: 'Starting pieces',
          text: 'Put one shard on each ruin and one Grunt on each portal. Heroes and villages begin at full Health.',
          partlyIn: '4. Setup',
        },
        {
          id: 'starting-tiles',
          title: 'Where heroes start',
          answer: 'Heroes start in any villages they like, together or apart.',
          text: 'Each hero starts in any village, chosen after the tiles are flipped, and several may share one. Beware an empty village beside a portal: unless a hero is as near to that portal, it loses 2 or more of its 3 Health in round 1, before any hero acts.',
          partlyIn: '4. Setup',
        },
        {
          id: 'hero-stats',
          title: 'Heroes’ figures',
          text: 'As Attack, Defense and Health: Warrior 3, 2, 12; Ranger 2, 1, 10; Mage 2, 1, 8; Barbarian 4, 0, 14. Nobody heals above their starting Health.',
          statedIn: '5.1 Hero Stats',
          publishedIn: WEBSITE,
        },
        {
          id: 'difficulty',
          title: 'Difficulty and monsters’ figures',
          text: 'On Normal, as Attack, Defense and Health: Grunt −2, 2, 2; Brute 0, 3, 4; Boss 2, 4, 8. Easy takes 1 from their Defense, Hard adds 1 to their Attack, and Extreme adds 2. The expansion’s Ancient One has its own figures.',
          publishedIn: WEBSITE,
        },
      ],
    },
    {
      title: 'The round and the board',
      rules: [
        {
          id: 'round',
          title: 'The order of a round',
          text: 'Monsters go first, then the heroes, then the round ends. The monster phase has four steps: spawn, target, move and attack.',
          statedIn: '6. Round Structure',
        },
        {
          id: 'distance',
          title: 'Counting distance',
          answer: 'Nothing can cross a gap: count the steps round it.',
          text: 'Distance is the shortest walk from tile to tile across their edges. Nothing crosses or counts across a gap in the board.',
          readFrom: '7. Monster Phase, Step 2 – Target Priority',
        },
        {
          id: 'stacking',
          title: 'Sharing a tile',
          answer: 'Tiles have no limit, and you can walk past or away from monsters freely.',
          text: 'Any number of heroes and monsters may share a tile. Nothing blocks movement, and leaving or passing through monsters costs nothing.',
          readFrom: '8. Hero Phase',
        },
        {
          id: 'end-of-round',
          title: 'The end of the round',
          text: 'Vitality heals, and everything that works once a round is ready again: Shield Wall, Luck, Dodge and Inspire.',
          readFrom: '6. Round Structure',
        },
      ],
    },
    {
      title: 'Spawning',
      rules: [
        {
          id: 'spawn',
          title: 'What spawns',
          text: 'Each open portal spawns one Grunt a round while none is sealed, and one Brute once any is. Grunts already on the board stay as they are. With all portals sealed, no more Brutes come.',
          partlyIn: '7. Monster Phase, Step 1 – Spawn',
        },
        {
          id: 'first-spawn',
          title: 'Spawning in round 1',
          text: 'Monsters spawn in the first round too, on top of the starting Grunts. Six Grunts move before the first hero turn.',
          readFrom: '6. Round Structure',
        },
        {
          id: 'new-monsters',
          title: 'New monsters act at once',
          answer: 'A monster moves and attacks in the round that it appears.',
          text: 'A monster targets, moves and attacks in the same phase that it appears. So does the Boss.',
          readFrom: '7. Monster Phase',
        },
        {
          id: 'out-of-figures',
          title: 'Running out of figures',
          text: 'A spawn with no figure left is skipped. There are 8 Grunts and 4 Brutes, and slain ones return to the supply. The players, or the Overseer, choose which portal misses out; the app’s default spawns farthest from the villages.',
          house: true,
        },
        {
          id: 'boss-arrives',
          title: 'When and where the Boss arrives',
          text: 'The Boss comes once a game, at the first Spawn step with at least two portals sealed. It appears on the open portal or, if there is none, on the ruin nearest the portal sealed last, looted or not. The players, or the Overseer, break a tie.',
          partlyIn: '7. Monster Phase, Step 1 – Spawn',
        },
        {
          id: 'after-the-boss',
          title: 'Spawning after the Boss',
          answer: 'Brutes skip the round that the Boss arrives, then keep coming from any open portal.',
          text: 'Nothing else spawns in the round that the Boss arrives. From the next round an open portal spawns a Brute again, whether the Boss is alive or dead.',
          partlyIn: '7. Monster Phase, Step 1 – Spawn',
        },
      ],
    },
    {
      title: 'Monsters’ targets and moves',
      rules: [
        {
          id: 'targets',
          title: 'Whom a monster goes for',
          text: 'A monster goes for the nearest hero or village, and prefers a hero when both are equally near. Every monster picks afresh each round, before any of them moves.',
          partlyIn: '7. Monster Phase, Step 2 – Target Priority',
        },
        {
          id: 'shielding-villages',
          title: 'Protecting a village',
          answer: 'A village takes no damage from ordinary attacks while a hero stands in it.',
          text: 'A hero standing in a village shields it, because heroes win ties for the nearest target. Monsters there, even the Boss, attack the heroes and leave the village alone.',
          readFrom: '7. Monster Phase, Step 2 – Target Priority',
        },
        {
          id: 'ties',
          title: 'Ties between targets or routes',
          text: 'The players choose between equally near heroes, equally near villages and equally short routes. The app’s default is the hero who stands to lose the smallest share of their Health, or the healthiest village, by the route farthest from the villages. Tap Change for another.',
          partlyIn: '7. Monster Phase, Step 2 – Target Priority',
        },
        {
          id: 'monster-movement',
          title: 'How far monsters move',
          text: 'Grunts and Brutes move 1 tile and the Boss moves 2, stopping on reaching the target. Every step must shorten the walk, and the players cannot make the Boss dawdle.',
          partlyIn: '7. Monster Phase, Step 3 – Move',
        },
      ],
    },
    {
      title: 'Monsters’ attacks',
      rules: [
        {
          id: 'monster-attacks',
          title: 'How monsters attack',
          text: 'A monster on its target’s tile attacks once: damage to a hero is a die, plus the monster’s Attack, minus the hero’s Defense, and never below 0. A Grunt’s negative Attack does lower its roll. Grunts attack first, then Brutes, then the Boss.',
          partlyIn: '7. Monster Phase, Step 4 – Attack',
        },
        {
          id: 'assigning-attacks',
          title: 'Who takes an attack',
          answer: 'You choose who is hit, and one hero may take every attack on the tile.',
          text: 'The players choose which hero on the tile takes each attack, one monster at a time and before its die is rolled. One hero may take them all. The app’s default is whoever stands to lose the smallest share of their Health.',
          partlyIn: '7. Monster Phase, Step 4 – Attack',
        },
        {
          id: 'boss-attacks',
          title: 'The Boss’s attack',
          text: 'The Boss rolls once and hits every hero on its tile. Each subtracts their own Defense; the damage is not divided, and it all lands together.',
          partlyIn: '7. Monster Phase, Step 4 – Attack',
        },
        {
          id: 'village-damage',
          title: 'Damage to villages',
          text: 'A village has 3 Health and takes 1 from a Grunt, 2 from a Brute and 3 from the Boss. No die is rolled.',
          statedIn: '7. Monster Phase, Step 4 – Attack',
          publishedIn: WEBSITE,
        },
        {
          id: 'destroyed-villages',
          title: 'Destroyed villages',
          text: 'Villages never heal and cannot be repaired. A destroyed village is plain ground, and monsters no longer go for it.',
          readFrom: '7. Monster Phase, Step 4 – Attack',
        },
        {
          id: 'target-gone',
          title: 'When the target is already gone',
          answer: 'The monster turns on another hero on its tile, but never on the village.',
          text: 'A monster whose hero has just fallen attacks another hero on its tile, or else nobody. It does not turn on the village. Attacks on a village that is already destroyed are lost.',
          readFrom: '7. Monster Phase, Step 4 – Attack',
        },
      ],
    },
    {
      title: 'Heroes’ turns',
      rules: [
        {
          id: 'turn-order',
          title: 'Turn order',
          answer: 'Heroes act in any order you like, one whole turn at a time.',
          text: 'Heroes go in any order, chosen anew each round. Each has one turn, and finishes it before the next begins.',
          partlyIn: '8. Hero Phase',
        },
        {
          id: 'hero-movement',
          title: 'Moving',
          answer: 'You can move 2 tiles, split before and after your action if you like.',
          text: 'A hero moves up to 2 tiles a turn: before the action, after it, or one step on each side. Giving up the action does not give up the movement.',
          partlyIn: '8. Hero Phase',
        },
        {
          id: 'actions',
          title: 'Actions',
          answer: 'You get one action a turn, and monsters on your tile do not stop it.',
          text: 'A hero takes one action a turn: attack, loot or seal, or pass. Monsters on the tile do not prevent looting or sealing.',
          partlyIn: '8. Hero Phase',
        },
        {
          id: 'hero-attacks',
          title: 'Attacking',
          text: 'Attack one monster on your own tile: damage is a die, plus your Attack, minus its Defense, and never below 0.',
          partlyIn: '8.1 Attack',
        },
        {
          id: 'wounds',
          title: 'Wounded monsters',
          answer: 'Monsters do not heal or hit back, and spare damage is lost.',
          text: 'Wounds stay on a monster from round to round. Spare damage does not spill over to another, and monsters do not strike back.',
          readFrom: '8.1 Attack',
        },
        {
          id: 'hero-defeat',
          title: 'When a hero falls',
          answer: 'A fallen hero cannot come back, but the others play on.',
          text: 'A hero at 0 Health leaves the game for good and the others play on. Their power-ups are lost, and any shard drops on their tile.',
          partlyIn: '10. Hero Defeat',
        },
      ],
    },
    {
      title: 'Portals',
      rules: [
        {
          id: 'sealing',
          title: 'Sealing a portal',
          answer: 'Any hero can seal a portal: on a 6, or on 4–6 with a shard.',
          text: 'Stand on the portal, spend your action and roll: a 6 seals it, or a 4–6 if you hold a shard or are the Mage.',
          statedIn: '8.2 Sealing a Portal',
          publishedIn: WEBSITE,
        },
        {
          id: 'failed-seal',
          title: 'Failing to seal',
          text: 'A failed seal costs 5 Health, or 2 if you hold a shard or are the Mage. Defense does not reduce it, but Shield Wall does. It gives Rage, and it can kill.',
          partlyIn: '8.2 Sealing a Portal',
        },
        {
          id: 'shard-use',
          title: 'Spending a shard',
          answer: 'A shard is used up by a successful seal, and kept after a failed one.',
          text: 'A shard is spent when its holder seals a portal, and kept if the roll fails. You cannot choose to hold it back.',
          partlyIn: '8.2 Sealing a Portal',
        },
        {
          id: 'seal-healing',
          title: 'Healing after a seal',
          answer: 'Every seal heals all living heroes by 5, but revives nobody.',
          text: 'Every living hero, wherever they are, heals 5 when a portal is sealed, up to their maximum. The fallen do not come back.',
          partlyIn: '8.2 Sealing a Portal',
        },
        {
          id: 'sealed-portals',
          title: 'Sealed portals',
          text: 'A sealed portal never reopens. It is ordinary ground, and monsters on it stay there.',
          publishedIn: WEBSITE,
        },
      ],
    },
    {
      title: 'Shards and power-ups',
      rules: [
        {
          id: 'looting',
          title: 'Looting a ruin',
          text: 'Spend your action on a ruin to take its shard and roll for a power-up: 1 Strength, 2 Shield, 3 Vitality, 4 Endurance, 5 Speed, 6 Luck. Each ruin can be looted once.',
          statedIn: '8.3 Loot a Ruin',
        },
        {
          id: 'second-shard',
          title: 'A second shard',
          answer: 'You cannot carry two shards, but you can still loot for the power-up.',
          text: 'A hero carries only one shard. You may still loot another and roll for its power-up; the spare goes to a hero on your tile who has none, and who does not roll, or else leaves the game.',
          partlyIn: '8.2 Sealing a Portal',
        },
        {
          id: 'trading',
          title: 'Trading shards',
          text: 'Heroes cannot give or swap shards or power-ups. The only exception is a spare shard at the moment it is looted.',
          readFrom: '8.2 Sealing a Portal',
        },
        {
          id: 'dropped-shards',
          title: 'Dropped shards',
          answer: 'Any hero can pick up a dropped shard, for an action, and rolls for a power-up.',
          text: 'A dropped shard stays where it fell until a hero spends an action to pick it up and rolls for a power-up. Monsters ignore it, and several may lie on one tile.',
          partlyIn: '8.3 Loot a Ruin',
        },
        {
          id: 'power-ups',
          title: 'Keeping power-ups',
          answer: 'Power-ups last after the shard is spent, and they stack.',
          text: 'A power-up works at once and stays with the hero who rolled it, even after the shard is spent. A hero may have several, and copies stack.',
          readFrom: '8.3 Loot a Ruin',
        },
        {
          id: 'power-ups-need-shards',
          title: 'Option: power-ups need shards',
          text: 'With this switch on, a hero has one power-up at most and loses it when the shard is spent. A new roll replaces the old one.',
          house: true,
        },
        {
          id: 'strength',
          title: 'Strength',
          text: 'Strength adds 2 to your Attack.',
          statedIn: '8.3 Loot a Ruin',
        },
        {
          id: 'shield',
          title: 'Shield',
          text: 'Shield adds 2 to your Defense.',
          statedIn: '8.3 Loot a Ruin',
        },
        {
          id: 'vitality',
          title: 'Vitality',
          text: 'Vitality heals you by 3 at the end of every round, including the round you gain it, up to your maximum.',
          partlyIn: '8.3 Loot a Ruin',
        },
        {
          id: 'endurance',
          title: 'Endurance',
          answer: 'Endurance gives a second action, which may be the same as the first.',
          text: 'Endurance gives one more action in your turn, which may repeat the first. It adds no movement, but you may split your steps around both actions.',
          partlyIn: '8.3 Loot a Ruin',
        },
        {
          id: 'speed',
          title: 'Speed',
          text: 'Speed lets you move 3 tiles a turn in place of 2.',
          partlyIn: '8.3 Loot a Ruin',
        },
        {
          id: 'luck',
          title: 'Luck',
          answer: 'Luck can reroll anyone’s die, even a monster’s, once a round.',
          text: 'Luck rerolls any one die a round, a monster’s or another hero’s included, after you have seen it. The second result stands. It cannot reroll the die that granted it. In the app, tap Reroll beside the roll.',
          partlyIn: '8.3 Loot a Ruin',
        },
      ],
    },
    {
      title: 'Abilities',
      rules: [
        {
          id: 'shield-wall',
          title: 'Shield Wall (Warrior)',
          answer: 'Shield Wall stops 1 damage a round, for the Warrior alone.',
          text: 'The first damage that the Warrior takes each round is 1 less, after Defense. It protects only the Warrior, and a miss does not use it up.',
          partlyIn: '5.2 Hero Abilities',
        },
        {
          id: 'ranged-shot',
          title: 'Ranged Shot (Ranger)',
          answer: 'The Ranger can shoot one tile away, and still move that turn.',
          text: 'The Ranger’s attacks reach one tile away, with no need to step in. It is the Ranger’s action; moving as usual and attacking on the same tile are still allowed.',
          partlyIn: '5.2 Hero Abilities',
        },
        {
          id: 'arcane-seal',
          title: 'Arcane Seal (Mage)',
          text: 'The Mage seals on 4–6 and takes only 2 on a failure. With a shard the Mage needs no roll: one action seals the portal and spends the shard.',
          partlyIn: '5.2 Hero Abilities',
        },
        {
          id: 'last-stand',
          title: 'Last Stand (Mage)',
          text: 'When the Mage dies, from any cause, the players at once seal one open portal anywhere. It spends no shard and counts as any other seal, healing those who survived the same blow. Sacrificing the Mage on purpose is allowed. The app’s default is the portal farthest from the survivors.',
          partlyIn: '5.2 Hero Abilities',
        },
        {
          id: 'rage',
          title: 'Rage (Barbarian)',
          text: 'The Barbarian gains one Rage marker each time damage is taken, however much, up to 2. Each is +1 Attack. One comes off at the end of every Barbarian turn, even an idle one, and even a marker just gained.',
          partlyIn: '5.2 Hero Abilities',
        },
      ],
    },
    {
      title: 'The Overseer',
      rules: [
        {
          id: 'overseer',
          title: 'Playing with an Overseer',
          answer: 'One player can run the monsters against the rest.',
          text: 'One player, the Overseer, runs the monsters and wins if the heroes lose. It is meant for 3 to 5 people, still with four heroes. The monsters’ figures do not change; Easy or Normal is a fair first game.',
          partlyIn: '7.1 Optional Rule: The Overseer',
        },
        {
          id: 'overseer-moves',
          title: 'The Overseer’s choices',
          answer: 'The Overseer can send a monster at any hero or village, even a guarded one.',
          text: 'The Overseer gives each monster any hero or village as its target and any path of its usual length, stopping on reaching the target. A village may be attacked with heroes in it. The Overseer also picks which hero on a tile is hit, and chooses between spawn points.',
          partlyIn: '7.1 Optional Rule: The Overseer',
        },
        {
          id: 'overseer-boss',
          title: 'The Overseer’s Boss',
          text: 'The Boss hits every hero on its tile, as always. If its target is the village there, the village takes 3 as well.',
          readFrom: '7.1 Optional Rule: The Overseer',
        },
        {
          id: 'heroes-shield-villages',
          title: 'Option: heroes shield villages',
          text: 'With this switch on, the Overseer cannot target a village that has a hero in it. It starts on where portals touch two or more villages, because there the Overseer otherwise wins in round 2 whatever the heroes do.',
          house: true,
        },
      ],
    },
    {
      title: 'The Shadows of Hexfall (expansion)',
      rules: [
        {
          id: 'expansion',
          title: 'Playing with the expansion',
          text: 'All six heroes play, with 2 to 6 people, on 27 tiles: add 2 Temples and 6 plains. Each portal starts with 2 Grunts and spawns two Grunts or Brutes at a time, from a supply of 16 and 8.',
          publishedIn: EXPANSION,
        },
        {
          id: 'dodge',
          title: 'The Rogue',
          text: 'The Rogue (3 Attack, 1 Defense, 9 Health) ignores one monster attack a round. We call it Dodge, and the app spends it on the first attack that would hurt. It does not help with a failed seal.',
          publishedIn: EXPANSION,
        },
        {
          id: 'inspire',
          title: 'The Bard',
          text: 'Once a round the Bard (2 Attack, 2 Defense, 10 Health) gives another hero on the same tile +2 Attack for that hero’s turn this round. We call it Inspire. It costs no action, and may be done on either hero’s turn.',
          publishedIn: EXPANSION,
        },
        {
          id: 'temples',
          title: 'Temples',
          text: 'An action on a Temple heals that hero by 3. A Temple is destroyed when 3 or more monsters stand on it once they have all moved.',
          publishedIn: EXPANSION,
        },
        {
          id: 'ancient-arrives',
          title: 'When the Ancient One arrives',
          text: 'The Ancient One spawns at the Spawn step after the Boss dies, on the Temple nearest to where the Boss fell, destroyed or not. It picks targets like any monster and moves 2. It has 10 Health; its Attack and Defense are 3 and 5 on Easy, 3 and 6 on Normal, 4 and 6 on Hard, and 5 and 7 on Extreme.',
          publishedIn: EXPANSION,
        },
        {
          id: 'ancient-attacks',
          title: 'The Ancient One’s attack',
          text: 'One roll hits every hero on its own tile and the neighbouring ones. A village on its tile is destroyed outright, and each neighbouring village takes 1. It attacks last, after the Boss.',
          publishedIn: EXPANSION,
        },
        {
          id: 'ancient-must-die',
          title: 'Winning with the expansion',
          text: 'The heroes must slay the Ancient One too before they win.',
          house: true,
        },
      ],
    },
    {
      title: 'With the app',
      rules: [
        {
          id: 'unrefereed',
          title: 'Heroes at the table',
          text: 'Play the hero phase on the table, and tell the app only how it ended: drag each hero to their tile, and tap each wound, seal or loot. What follows is done for you, such as the healing after a seal and the Mage’s Last Stand. To have steps and actions counted, turn on the referee in Details. The app asks for no die whose six faces would all do the same.',
          house: true,
        },
        {
          id: 'corrections',
          title: 'Correcting the app',
          text: 'The table is always right: tap Correct to move any figure or set any Health, shard, power-up, portal or village. Done sets what you changed and nothing else, in whatever order you changed it: a portal sealed there heals nobody, and a hero set to 0 Health drops nothing. To change a die that was typed wrongly, tap it in the row of dice or in the log.',
          house: true,
        },
      ],
    },
  ],
  glossary: [
    { term: 'Attack', text: 'What a figure adds to its die when it attacks.', rule: 'hero-attacks' },
    { term: 'Defense', text: 'What a figure takes off each attack on it.', rule: 'monster-attacks' },
    { term: 'Grunt', text: 'The smallest monster, spawned while no portal is sealed.', rule: 'spawn' },
    { term: 'Brute', text: 'The larger monster, spawned once a portal is sealed.', rule: 'spawn' },
    {
      term: 'Boss',
      text: 'The monster that comes when two portals are sealed, and must be slain.',
      rule: 'boss-arrives',
    },
    { term: 'Portal', text: 'A tile that spawns monsters until it is sealed.', rule: 'sealing' },
    { term: 'Ruin', text: 'A tile that holds a shard.', rule: 'looting' },
    { term: 'Shard', text: 'A crystal that makes sealing easier and safer.', rule: 'shard-use' },
    { term: 'Power-up', text: 'A lasting bonus, rolled on picking up a shard.', rule: 'power-ups' },
    { term: 'Village', text: 'A tile to defend. Losing two loses the game.', rule: 'village-damage' },
    { term: 'Overseer', text: 'A player who runs the monsters.', rule: 'overseer' },
    { term: 'Temple', text: 'An expansion tile where heroes heal.', rule: 'temples' },
    { term: 'Ancient One', text: 'The expansion’s last monster, which follows the Boss.', rule: 'ancient-arrives' },
  ],
} as const satisfies Rulebook<Heading>;
