import type { Phrasings } from '../../core/rulebook.ts';
import type rulebook from './rulebook.ts';

export default {
  slang: `
    relic, helmet, dagger, boots, cloak, item, equipment, gear, weapon, artifact, artefact, treasure, sword, armour, armor, axe, wand, ring, staff, amulet, bow
    encounter, middle, center, centre, row, room, wave, lineup
    ally, helper, buddy, pet, sidekick, minion, companion, henchman, summon, recruit, backup
    loot, looter, sit out, sitting out, sat out, sit this one out, sitting this one out, skip the fight, not fighting, stay out, opt out, scavenge
    boss, big bad, big guy, big one, dragon, bbeg, big monster
    power, stat, attribute, colour, color, type, suit
    icon, symbol, pip
    level, lvl, upgrade, rank, xp, experience, promote
    equip, wear, attach, wield, put on
    line, tier
    trap, hazard, curse, pit
    hero, wizard, rogue, warrior, mage, knight
    monster, goblin, orc, troll, skeleton
    reveal, flip, turn over, lay out, deal
    strength, str, might
    agility, agi, dex, dexterity
    full, max, maxed, maximum
    deck, draw pile
    sabotage, screw, mess with, backstab, hinder, grief
  `,
  asked: {
    goal: `how do I win; what is the objective; when does the game end; what are we trying to do; is it cooperative or
      competitive; are we on the same team; what is this game about; what kind of game is it; how do you play; what are
      the ways to win; can there be more than one winner of the game; victory condition; are we racing each other; are
      there points; what am I aiming for; never played, what's the idea; give me the gist; are we working together or
      against each other; what's the point of the game; how does somebody win the whole thing; is it every player for
      themselves; what ends the game; do we all win together; how do we win; how do you win the game; how to win`,
    players: `player count; maximum players; how many people can play; how many players; can we play with two; can seven
      play; does it work with a big group; minimum number of players; there are five of us, is that ok; is it any good
      with two; how many can join in; what's the most people; can eight of us play; how many do we need; how many can
      play this`,
    length: `how long does a game take; play time; how many minutes; how many rounds are there; is it a quick game; is
      there a turn limit; how long does it last; how much time do we need; about how long will this go on; can we finish
      in half an hour; is it a long game; typical length of a session`,
    components: `what is in the box; what comes with the game; list of components; contents; do we need dice or tokens;
      what do we need to play; is there a board; what are the blank cards for; do I roll anything; what should I find
      when I open the box; what's included; is it only cards; are there miniatures; do we need pen and paper`,
    'dungeon-deck': `do we each have our own deck; which deck do we draw from; what is in the dungeon deck; is there one
      shared deck; what kinds of cards are there; do my cards come from the same pile as the monsters; which dungeon do
      we use; are the bosses shuffled in; how do we set up; where do my hand cards come from; is there a separate pile
      for treasure; do we build our own decks; do monsters, traps and relics all get shuffled together; how do I get the
      game ready; how many decks are there; setup; how do I set up the game`,
    'choosing-heroes': `how many heroes do I get; how do we pick characters; do we draft; can two players have the same
      hero; are heroes random or chosen; how do I build my party; can I choose my own team; can I change heroes during
      the game; how are the heroes handed out; how many characters does each person control; do I pick my guys or get
      dealt them; can we both have the same character; do we take turns choosing heroes; how big is my party; who picks
      heroes first; can I swap a hero for a new one`,
    'hero-power': `do I add up all the lines on a hero; which line counts; what is the cover card for; do earlier levels
      still count; how do I read a hero card; only the bottom row or all rows; are levels cumulative; how do I track a
      hero's level; how do I show that a hero levelled; what do the rows of icons mean; which way does the card slide;
      after sliding down do I still get the top row's symbols; my guy is level two, is it both lines or just the second;
      which row do I use; how strong is my hero right now; why is part of my character covered up; do the levels stack;
      where do I put the blank card; how do I mark what level he is; is it just the lowest line showing; when I level up
      do I keep the old icons; do I count every line or only the last; which icons on my hero count; how do the levels
      on the card work`,
    'hero-levels': `what is the max level; how many levels does a hero have; how many level-ups do I need; how many wins
      to max out; level cap; what is the highest level; how many times can a hero level up; how far can one character be
      upgraded; when is a hero full; how many fights do I have to win in total; is level four the top; can a hero go
      past the last line`,
    'starting-levels': `do we get free levels at the start; bonus levels with three or more players; do we start at
      level one; extra levels with four players; can I put my starting levels on one hero; what level do heroes begin
      at; what changes in setup with more players; with five players do we begin higher; how many free upgrades do we
      get before the first round; does everyone get the bonus level or only the third player; can I spread the extra
      starting levels; do we get a head start in a bigger game; do two players get starting levels`,
    'opening-hand': `how many cards do we start with; starting hand; can I show my hand; can I mulligan; is my hand
      hidden; my first hand is bad, can I redraw; how many cards are dealt to each player; can others see my cards; what
      size hand do we begin with; how many do I get dealt; do I keep my cards to myself; can I swap my starting cards;
      do we play with hands open; is it seven cards each; can I look at someone else's hand; how many cards do we each
      draw at the beginning; how many cards do I start the game with; how big is the starting hand`,
    'first-player': `who starts; who begins; who goes first; how do we choose the starting player; who is the first
      active player; does the youngest start; who takes the first turn; how do we pick who leads off; is the first
      player random; who flips the first encounter`,
    reveal: `how many cards do we flip; encounter size; how many cards for four players; what is an encounter; who turns
      over the cards; what does the active player do; how many monsters come out; does the encounter grow with more
      players; how does a round start; how many cards go in the middle; how many do we reveal with two; three of us are
      playing, how many get laid out; how many cards make up a fight; do we turn over more with more people; is it
      always three cards; how many do I put out from the deck; what happens at the start of each round; whose job is it
      to flip; what's an active player; how big is the row for six`,
    'reveal-abilities': `when do monster effects trigger; which monster ability goes first; what does reveal mean on a
      card; what does foe mean; do abilities happen before we choose; does an added card trigger too; the flipped
      monster has text; order of monster abilities; when do we read the monster's text; the monster we flipped says
      something, when does it happen; do we resolve each card as it's turned or after all are out; two monsters both
      have effects, what order; does its ability go off before people decide; does the monster's effect last the whole
      fight; it says add a card, does that one trigger`,
    'immediate-traps': `a trap was revealed; when does a flipped trap go off; does a trap hit before we choose to fight;
      a trap came out of the deck into the encounter; can I avoid a revealed trap by looting; does a trap happen right
      away; we flipped a trap with the monsters, what happens; does a trap in the row go off before we decide; who gets
      hit by a trap that came off the deck; is a revealed trap instant`,
    'conditional-traps': `when does a trap trigger; the trap says if; a trap's condition is not met; does an untriggered
      trap stay; can a trap go off twice; the condition became true later; when do we check a trap's condition; this
      trap only works if something is true, when do we check; the trap didn't go off, is it thrown away; can playing a
      card set off a trap that's waiting; does an if trap keep triggering`,
    'fight-or-loot': `what does looting do; how many cards do I get for looting; can I skip the fight; does a looter
      level up; what are my options each round; do I have to fight; can I fight and loot both; why would I loot; can a
      looter take a relic; difference between fighting and looting; the monsters are too strong for me; what do I get if
      I do not fight; can I run away; can I loot every turn; must the active player fight; when does a looter draw; what
      do I do on my turn; what's looting; if I sit out can I still have one of the items; what's the benefit of not
      fighting; do I have a choice about fighting; I can't beat this, what else can I do; do I draw from the deck or
      take from the middle when I loot; is it one card or more for looting; can I level by looting; what does fight or
      loot mean; can I pass on this encounter; do I get anything for staying out; I flipped the cards, do I have to
      fight them; how does looting work; can I do both; what is the point of looting; am I allowed to skip a fight that
      is too hard; can I fight and also draw a card; what happens when I loot; do I have to fight every encounter; what
      if I do not want to fight; can I avoid a fight; what do looters get; should I fight or loot`,
    declaring: `can I change my mind; can I switch from fight to loot; who decides first; do we declare at the same
      time; is the choice secret; can I back out of a fight; what order do we choose fight or loot; I looted, can I join
      the fight after all; can I wait to see what others choose; am I locked in; can I retreat once traps are played;
      who has to say first if they're going in; I said I'd fight but now I want out; do we announce together or one by
      one; can I loot after seeing a trap played; is my decision final; I chose loot and drew something great, can I
      fight now; can I flee once I've committed; do we pick in secret; can I take back my choice; do we all say at once
      whether we are in; can I change from looting to fighting; can I change my mind after saying fight; who chooses
      fight or loot first; when do we decide to fight or loot`,
    'looters-and-traps': `do traps hurt me when looting; am I safe from traps if I loot; are looters immune to traps;
      can a trap hit someone who is not fighting; does the trap apply to a looter; I took a card instead of fighting, so
      the trap misses me; can he trap me while I'm looting; do traps only get the people fighting; I'm not in the fight,
      does the trap still count for me; does looting dodge traps`,
    'looters-and-monsters': `do monsters hurt me when looting; do monster abilities affect looters; is a looter safe
      from everything; the monster's effect says all players, does that include looters; am I immune to monster text if
      I loot; the monster says everyone discards, even me if I looted; does staying out protect me from monster effects;
      can a monster's ability get someone who isn't fighting`,
    'everyone-loots': `everybody looted; nobody fights; no one wants to fight; we all loot; what if all players skip the
      encounter; do the monsters stay if nobody fights; none of us is fighting; the whole table chickened out; what if
      not one person goes in; we all chose to draw a card, what happens to the monsters; nobody is brave enough; is it
      allowed for everyone to loot`,
    turns: `how many cards can I play; is there a limit per turn; can I play more than one card; what order do we play
      cards in; can I play several cards at once; when can I play cards; who plays first in the fight; can I play all my
      cards; does it cost anything to play a card; is it one card each and then the next person; can I put down three
      things at once; how many cards am I allowed in one fight; whose turn is it to play cards; can I play a trap and a
      monster together; is there a maximum I can play; which way round do we go; can I play my whole hand in one go; how
      many cards can I play in one turn; can I play multiple cards; is there a limit to the cards I play in a fight`,
    passing: `can I play again after I passed; when is the round over; can I jump back in; does passing lock me out;
      when do we stop playing cards; how many times does it go round; do looters have to pass too; what does passing do;
      I passed and then someone played; when does the fight end; if I don't play now do I get another chance; can I come
      back in after saying pass; how do we know everyone is finished; does it keep going round until nobody plays; is
      passing final; he boosted after I passed, can I answer; when do we stop and count; can I pass and wait to see what
      they do; if I pass can I play later; I passed and then he played a trap, can I respond; when is the card playing
      done; once I pass am I out; when does the round end`,
    'opening-turn': `what does starting with the second player mean; does the active player's first pass count; does the
      active player get another chance; the first player passed and so did everyone else; why does the active player go
      again; why does passing start from the second player; I'm active and passed first, is it over when the rest pass;
      does the person who flipped get the last word`,
    'no-interrupts': `can I counter a card; can I react; can I play out of turn; is there a stack; can I cancel a trap;
      can I block what someone plays; can I interrupt; instant speed; can I play a card during someone else's turn; can
      I stop his ability; can I slap down a card in response before his takes effect; is there a way to negate a card;
      do I have to wait for my turn to answer; can I jump in when it's not my go; can I say no to his trap; are there
      reactions; can I play during another person's turn; can I respond to a card; can I stop another player's card; can
      I play cards when it is not my turn`,
    allies: `how do I use a monster from my hand; how many allies can I play; can I help another player with a monster;
      what are the monsters in my hand for; can monsters fight for me; does an ally have to match my hero; how do I
      boost my power; can I play a monster on my side; can I give an ally to someone else; what is an ally; I am short,
      how can I add to my total; can the monster I'm holding fight on my team; what do I do with monster cards; how do
      monsters in my hand help me; is there a limit to how many monsters I put on my side; can I play a creature for my
      friend; do the monster's icons add to mine; how do allies work; does a monster need a hero to go on; how can I get
      more power for this fight; why do I have monsters in my hand; can I use monster cards to make myself stronger; can
      I play monsters from my hand; how do I play a monster as an ally; how many monsters can I play; what are monster
      cards for; can I play monsters to help me`,
    'ally-abilities': `does an ally's ability trigger; do I get the monster's text when I play it as an ally; does the
      reveal effect work from my hand; which ability does an ally use; does my own monster's effect happen; my monster
      has a reveal effect, do I get it when I play it; does the writing on a monster count when it's on my side; will my
      ally's nasty effect hit me; what does the ally line on a monster do`,
    'allies-leave': `do I keep my allies; do my monsters stay after the fight; do I get my allies back; are allies
      permanent; how long does an ally last; do I lose the monsters I played if I lose; are allies one use; does an ally
      stick around for the next round; is the monster I played mine for the rest of the game; do my helpers go away
      after the battle; I won, do I get to keep the monsters I used; do played monsters return to my hand; can I use the
      same ally next time; where do allies go afterwards; do the monsters I played go back to my hand; do allies stay
      for the next encounter; what happens to my allies after the fight; do I keep monsters I play`,
    'playing-traps': `does my own trap hit me; can I target one player with a trap; how do I play a trap; who does a
      trap affect; how do I sabotage the others; what do traps do; do a trap's icons add to the encounter; can I play a
      trap while fighting; am I immune to my own trap; how can I stop someone winning; where does my trap go; does a
      trap hit everybody; if I set a trap and I'm in the fight do I suffer too; can I put a trap on only the leader;
      what are the trap cards in my hand for; how do I mess with other players; do I choose who the trap hits; can a
      trap backfire on me; when can I play a trap; how do traps work; does a trap make the monsters stronger; how do I
      make it harder for him`,
    'playing-monsters': `can I make the encounter harder with a monster; can I play a monster against an opponent; can I
      add a monster to the middle; can I throw a monster from my hand into the encounter; can I sabotage with monsters;
      can I put a monster on the dungeon's side; he's about to win, can I pile extra monsters on against him; can I give
      the dungeon one of my monsters; can monsters from my hand join the enemy side; can I play a monster on another
      player to hurt them; can I beef up the encounter with a creature`,
    'playing-bosses': `I have a boss in my hand; can I use a boss as an ally; can I play a boss into the encounter; do I
      win if my boss ally wins; what does unleash mean; I drew a boss card; can I play my own boss and beat it; can
      others steal the win from a boss I played; boss in my starting hand; there's a boss among my cards, is that meant
      to happen; what can I do with a boss I'm holding; can the boss fight for me; can I drop the boss in when I know
      I'll beat it; does playing a boss on my side win the game; I looted a boss; can I bring out the boss myself`,
    'looter-plays': `can I play a monster if I looted; can I play a trap while looting; can I equip a relic while
      looting; can I use my ability while looting; what can a looter do; can I play the card I just looted; can I still
      play cards if I am not fighting; can a looter interfere; can a looter play a boss; can I sabotage when I loot; I
      chose loot, can I put an item on my guy; I'm sitting out, can I still throw in a trap; can I use the trap I just
      drew; do looters get a turn to play cards; can I mess with the fighters if I'm not in it; do my hero powers work
      when I'm not fighting; can a looter use allies; which cards are allowed when looting`,
    'hero-abilities': `how often can I use a hero's ability; can I use it twice; is it once per turn or once per game;
      when can I use my hero's skill; do abilities work at level one; what does passive mean; can I use all three
      heroes' abilities; how long does an ability last; do abilities refresh; my character's special power; is my
      character's trick a one time thing; can I use the same power every fight; does my hero's ability need unlocking;
      how do hero abilities work; can I use more than one hero's power in a fight; is the ability always on; do I have
      to pay to use my hero; when does my special come back`,
    leader: `who is in the lead; who counts as the leader; who is ahead; tied for leader; the card mentions the leader;
      is the leader the active player; the trap hits the leader, who is that; how do we tell who's winning; we have the
      same number of levels, who leads`,
    'each-player-effects': `the card says each winner; what does each loser mean; when do effects on losers happen; a
      card that names looters; does a looter count as a loser`,
    'card-words': `what does here mean; which is the last card; what is a rival; does a boss count as a monster; wording
      on the cards`,
    discarding: `who chooses what I discard; I must discard but have no cards; can I look through the discard pile; is
      the discard random; is the discard pile face up; discard to pay for an ability; it says discard a card, do I pick;
      can I search the discards; my hand is empty and I'm told to discard; are discards public`,
    'highest-power': `which stat do we need to beat; how does combat work; how do we add up the encounter; do I need to
      beat all three powers; strength, agility or magic; do we fight the monsters one at a time; what number do I have
      to beat; do I add my three powers together; can I use magic against strength; is it the biggest card or the total;
      how do I win a fight; what do the icons mean; can I choose which power to use; do the other stats matter; how
      strong is the encounter; can I attack just one monster; they've got 6 strength, 4 magic and 2 agility, what am I
      up against; I have loads of magic but they're mostly strength, does it help; do I add all the symbols together;
      how do we work out what we need to beat; is it each monster on its own or the whole row; which colour do we
      compare; do I only need to win in one stat; what are the three symbols; how do I know if I beat the monsters; does
      my best stat count or theirs; what does highest power mean; how does fighting work; do we sum the monsters' icons;
      can I win with a lower stat; how is a fight decided; which power do we use; how do we know which stat to fight
      with; how do I beat an encounter; how do we calculate the monsters' power; do I have to beat every stat`,
    'party-power': `how do I work out my total; what counts toward my power; do all my heroes fight; do I add my heroes
      together; do I pick one hero to fight; how strong is my party; do relics and allies add to my number; calculate my
      side; is my score just my best character or the whole crew; what do I add up on my side; do all three guys count;
      does my gear count toward my total; how much power do I have; do I send one hero or everyone; how do I count my
      strength; do my three heroes add their icons together; do all three of my heroes fight or just one; how do I
      calculate my power; how do I add up my party; which of my heroes fight`,
    'must-exceed': `is a tie a win; same number as the monsters; is matching enough; equal to the encounter; meet or
      beat; I got exactly the number; who wins a tie; do I need to be higher; I tied with the monsters; do ties go to
      the player or the dungeon; it is a draw with the encounter; 7 against 7; do I have to go over; I'm dead level with
      the dungeon, is that good enough; they have 8 and I have 8; does equal count as beating it; do I need one more
      than the monsters; what happens on a draw; is it greater than or equal; my total matches theirs, did I win; do I
      level up on a tie; do the monsters win ties; what if it's a tie; monsters have 9 and I have 9, did I get it; what
      if my power equals the encounter's; do I win if I tie; do I have to beat the number or just match it; what if I
      have the same total as the monsters; does a tie count`,
    'tied-powers': `two stats are both highest; which one do I use when powers tie; do I need to beat both; strength and
      magic are equal; all three powers are the same in the encounter; the encounter has a tie for its top power; can I
      pick between tied stats; two totals in the middle are the same; agility and magic came out level on the monsters;
      there's no single highest stat; they have 5 strength and 5 magic, which do I fight; is beating one of the two
      enough; two colours are tied for the most; which power counts when the encounter is tied between two; what if two
      powers are tied for highest; two of the encounter's stats add up to the same; what if the monsters have equal
      strength and agility`,
    'when-measured': `can the highest power change; can a total go negative; below zero; when do we compare totals; a
      trap changed which power is highest; is the power to beat locked in at the reveal; I was winning before he played
      a trap; do we recount after cards are played; someone's trap made another stat the biggest, do we switch; does the
      target change during the fight; do we check at the start or after everyone has played; can traps lower a power
      under nothing; when is the winner worked out`,
    'order-of-effects': `which effect applies first; two traps conflict; swap before or after bonuses; order of
      modifiers; several effects at once; do bonuses come before a swap`,
    'no-icons': `the encounter has no icons; only traps were revealed; no monsters came up; the encounter's power is
      zero; is an empty encounter a free win; nothing to fight; we only flipped cards with no symbols; there's not a
      single monster in the row; do we win automatically if there's no power; it's all traps, is there still a fight`,
    'no-pooling': `can we team up; can we combine our power; can we cooperate on a fight; can more than one player win
      the encounter; can I help a friend fight; do we add our totals together; do we fight together or separately; do we
      all level up if we all beat it; does only the highest player win the fight; can we take on the boss together; am I
      fighting the other players; I have 4 and she has 5, can we take the 8 together; can two of us join forces; do we
      each fight it separately; if he beats it can I still beat it too; can several people win the same fight; can I
      lend my power to someone; do I have to beat the other players' totals; does everybody who beats it get a level; is
      it a group fight; can we share the win; can we gang up on the monsters; can players work together; can we help
      each other in a fight; can two players both win an encounter; can we add our powers together`,
    losing: `what if I lose a fight; what happens if I fail; is there a punishment; do heroes die; do I take damage; do
      I lose a level; penalty for losing; do heroes have health; can I be eliminated; do I lose my relics if I am
      beaten; any risk in fighting; do I get a card if I lose; I did not beat the monsters; I went in and got stomped,
      what does it cost me; is there any reason not to fight; can my guys get hurt; do I drop a level when I fail; what
      happens if the monsters are stronger than me; can I be knocked out of the game; do I have to discard if I lose;
      can I lose a character; is it bad to lose; do the monsters attack me; can my characters get killed; what happens
      if I lose; what happens if I do not have enough power; is there a penalty if I fail a fight; do I lose anything if
      I cannot beat the encounter; can my heroes die`,
    'level-up': `how many levels for winning; I won by a lot; can I gain two levels at once; which hero levels up; what
      is the reward for winning a fight; how do I level up; do all my heroes level; one level per monster; can I level
      the same hero again; do I have to level evenly; how do heroes get stronger; do I keep the monsters I beat; I beat
      the encounter, what now; I killed three monsters at once, is that three levels; what do I get when I win; does the
      whole party go up; do I pick which guy gets the level; can I put all my levels on one character; does winning by
      more give more; when do I slide the card down; how do I upgrade my heroes; do I get a level and a relic both; how
      do I gain experience; does the hero have to match the power to level; do all my heroes go up or only one; what do
      I get for beating an encounter; how many heroes level up when I win; how does levelling work; can I choose which
      hero levels up; when do I level up`,
    'next-encounter': `clean up; who is next; do unbeaten monsters stay; what happens after the fight; who reveals the
      next encounter; does the active player rotate; do traps stay for the next round; where do the encounter cards go;
      nobody won the fight; do effects carry over; what gets thrown out when the battle's done; we all failed, are the
      same monsters there next time; whose turn is it to flip now; do we get a fresh set of monsters each round; does
      the winner go next; does a trap last into the next fight; how does the turn pass; do surviving monsters pile up;
      if nobody beats the monsters do we fight them again; what happens to the monsters if no one wins; do the monsters
      stay if we all lose; what happens at the end of an encounter; who is the next active player`,
    'relics-in-encounter': `do revealed relics add to the monsters; does a relic in the middle make it harder; do the
      monsters use the relic; does a revealed relic's ability work; can I play a relic into the encounter; do we count
      the item's icons in the total to beat; a relic was flipped; why is the item in the row helping the bad guys; do we
      count treasure as part of the enemy total; there's a weapon among the monsters, what does it do; are relics in the
      middle just prizes; does the text on an item in the encounter apply`,
    claiming: `how do I get a relic; can I take two relics; how many relics can I claim; can I use a relic right away
      after winning it; what happens to leftover relics; does a won relic go to my hand; do I have to take a relic; can
      I take all the treasure; do I get a relic if I lost; not enough relics for every winner; I won and there's an item
      in there, is it mine; I'm the only winner, can I have both relics; how do I get equipment; does the treasure I win
      go on my hero or in my hand; what happens to items nobody takes; is it one relic per winner; when can I use the
      item I just won; can a loser take a leftover relic; can I take a relic I can't use`,
    'relic-order': `who picks a relic first; who gets the relic; two winners want the same relic; we won by the same
      amount, who chooses; tie for the relic; what is the margin; only one relic and several winners; how do we split
      the treasure; we both won and both want the same item; who has first pick of the treasure; does the biggest win
      choose first; we beat it by the same, who takes the sword; three winners and one relic; what order do we take
      items in; if more than one of us wins, who gets the relic; who chooses a relic first; what if two players want the
      same relic; who gets the item when we both win`,
    equipping: `when can I play a relic; are relics permanent; how do I equip a relic; does a relic stay after the
      encounter; does a relic count the turn I play it; can I equip in the middle of a fight; do relics in my hand
      count; what do relics do; can I equip relics from my starting hand; do I keep my equipment; does the weapon go
      away after one use; how do I put an item on my guy; can I gear up between fights; do I keep relics from round to
      round; can I play a relic whenever I want; does the item help in this fight; do relics get discarded like
      monsters; how do relics work; is equipping free; can I equip before the first encounter; do I lose my relic after
      the fight; when am I allowed to put a relic on someone; do relics stay equipped; when can I equip an item; how do
      I use a relic`,
    matching: `can any hero use this relic; what are the requirements to equip; does the relic have to match; must all
      the icons match or just one; my hero does not have that symbol; do covered lines count for matching; can a
      strength hero take a magic relic; do the icons that do not match count; which hero can wear it; does it matter
      which character I put the item on; my guy has no magic, can he hold a magic item; are there restrictions on who
      uses what; the relic has two symbols and my hero has one of them; what does matching a power mean; can anyone
      equip anything; none of my heroes fit this relic; he only gets that icon at a later level, can he equip it now;
      can I put any relic on any hero; does a relic need to match my hero's power; which heroes can use which relics;
      why can't I equip this relic`,
    replacing: `two relics on one hero; how many relics can a hero hold; can I swap a relic for a better one; what
      happens to the old relic; my hero already has a relic; can I stack items; relic limit; can I replace my equipment;
      can one guy have a sword and a shield; how many items per character; I found something better than what he's
      wearing; does the old item go back to my hand or get discarded; can I have more than three relics out; can I
      double up gear on my best hero; how do I change a hero's weapon`,
    'moving-relics': `can I give a relic to another hero; transfer a relic; can I switch relics between my heroes; can I
      take a relic back into my hand; can I unequip; can I trade relics with another player; I put it on the wrong hero;
      can I move the old relic to someone else; can I take the item off one character and put it on another; can my
      heroes trade gear; is a relic stuck on that hero; can I rearrange my equipment; can I give an item to another
      player; can I pass the old sword down to a different guy; can I shift a relic from one hero to another; can I move
      a relic once it is equipped; can I swap relics between heroes`,
    'relic-abilities': `how do relic abilities work; how often can I use a relic's effect; does a relic's ability work
      when looting; can I use the text on my relic right after equipping; does the effect end when the relic is
      replaced; my item has text, when can I use it; is a relic's power once per fight; do I get the item's effect if I
      sit out`,
    'boss-win': `I killed the boss; does the game end when the boss dies; how do I beat a boss; several of us beat the
      boss, who wins; two bosses at once; do I have to beat just the boss or the whole encounter; what happens when a
      boss is revealed; do I need to be max level to fight the boss; is beating a boss an instant win; we both defeated
      the boss; when does the boss appear; three of us all beat the boss, who takes the game; do I win straight away if
      I beat the big one; a boss came up, what's different; does it matter what level I am when I kill the boss; who
      wins if more than one beats the boss; how does the boss fight work; do the other monsters count with the boss; do
      I need to kill both bosses; what do I get for killing a boss`,
    'boss-tie': `both beat the boss by the same amount; boss tiebreaker; we tied against the boss; equal margins on the
      boss; same total as another player on the boss; who wins a tie between players; we each beat the boss by exactly
      three; dead heat on the boss, who gets it; two players with identical totals beat the boss; how is a boss tie
      broken; both of us beat the boss by 2, who takes it; what if two players tie on the boss; who wins if we beat the
      boss by the same margin`,
    'unbeaten-boss': `nobody beat the boss; does the boss stay; we all lost to the boss; does the boss come back; what
      if no one fights the boss; is it game over if the boss wins; where does the boss go if it survives; the boss
      survived, is he there next round; none of us could take the boss; does everyone lose if the boss isn't killed; do
      we get another shot at the boss; is the boss shuffled back in; we all looted on the boss; what happens to the boss
      if we cannot kill it; what if nobody defeats the boss; what happens if we lose to the boss; does the boss stay
      until someone beats it`,
    'early-boss': `boss on the first turn; a boss right at the start; can someone win in the first round; do we
      reshuffle an early boss; the boss came out too soon; does a first round boss count; the very first flip had a boss
      in it; can the game really end on turn one; should we put the boss back if it's too early; can I play my boss in
      the opening round`,
    'full-level': `all my heroes are maxed; can I win by levelling; do I still need to beat a boss at full level; what
      happens at max level; do all three heroes need to be full; is one maxed hero enough to win; all my guys are on
      their bottom row, now what; can I win without ever seeing a boss; I've fully levelled everybody; is maxing out my
      party a win; do I have to max one hero or all of them; can I win without killing a boss; what happens when all my
      heroes are fully levelled; do I win by maxing my heroes`,
    'full-level-tie': `two of us max out at the same time; tiebreaker for levels; we both finished levelling together;
      both reach full level in one encounter; who wins if we both get our last level; we both finished our last hero in
      the same fight; two players are fully levelled at once, who takes it; does the bigger margin matter if we both max
      out`,
    'boss-before-levels': `one player beats the boss and another maxes out; boss win or level win, which comes first;
      both ways of winning at once; does the boss kill beat a full party; I got my final level in the fight where she
      beat the boss by more; which wins, the boss or the levels; he maxed out just as I killed the boss`,
    solo: `can I play alone; one player; by myself; high score; solo rules; how do I score solo; can I lose in single
      player; what is a good solo score; can it be played without anyone else; how does it work on my own; is there a
      one player mode; what's the goal when playing alone; how many cards do I flip solo; can you play by yourself; how
      do I play solo; is there a single player game`,
    helper: `fix a mistake; I entered the wrong number; what is the question mark; the app keeps asking for my total;
      quick or full bookkeeping; how do I undo; how does the table helper work; I put in the wrong total by accident;
      how do I go back a step in the app; we messed up, can we change it`,
    drawing: `do I draw back up to seven; do I refill my hand; do I draw each turn; how do I get more cards; I have no
      cards left in my hand; when do I draw; do fighters draw a card; do I replace the cards I played; do I draw after
      winning; I used five cards that fight, do I get new ones; do we draw at the start of a round; is looting the only
      way to get cards; my hand is running low; does my hand go back to seven; do I pick up a card if I fight; how do I
      restock; does everyone draw between encounters; when do I draw new cards; do I draw cards every round; how do I
      refill my hand`,
    'hand-limit': `maximum hand size; too many cards; can I hold more than seven; is there a hand limit; do I have to
      discard down; how many cards can I keep; can I hoard cards; is there such a thing as holding too much; I've got
      ten cards, is that allowed; can I keep looting and pile up cards; what's the most I can have in my hand; must I
      throw cards away at the end of a round`,
    reshuffle: `the dungeon deck ran out; when do we shuffle the discards; the deck is empty; not enough cards to finish
      the reveal; does the game end when the deck runs out; we went through the whole pile; there's nothing left to
      flip; the pile is finished, what now; we need four cards and there are two in the deck; do we reuse the discards;
      I want to loot but the deck is gone`,
    'dry-dungeon': `the deck and the discard pile are both empty; everyone is holding all the cards; nothing left to
      reshuffle; no cards anywhere to make an encounter`,
  },
} satisfies Phrasings<typeof rulebook>;
