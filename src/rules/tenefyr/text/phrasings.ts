import type { Phrasings } from '../../core/rulebook.ts';
import type rulebook from './rulebook.ts';

export default {
  slang: `
    dungeon, cave, lair, crypt, room
    boss, dragon, titan, big bad, big guy, final fight, final battle, last fight, last battle, bbeg, endboss, showdown
    stage, phase, form, version
    retreat, leave, flee, escape, exit, bail, quit, withdraw, run away, back out, go home, head home, get out, pull out, head back, chicken out, walk away, give up, abandon, bug out
    redraw, mulligan, re draw, reroll, draw again, new hand, another hand, fresh hand, better hand, redo, fish
    track, timer, clock, countdown, timeline, time track
    token, marker, pawn, meeple, counter, cube
    village, town, home, camp, base, tavern
    reward, prize, treasure, chest
    power, damage, attack, points, value
    thin, trash, cull, scrap, remove, banish, purge, get rid, prune, delete
    skill, special, ultimate, class power, hero power, special power, character power
    trip, run, raid, visit, expedition, delve, dive, outing
    basic, starter, junk, weak, zeros
    clear, complete, finish, empty out, wipe out
    continue, go on, keep going, push on, press on, carry on, go deeper, keep fighting
    hero, class, barbarian, thief, cleric, bard
    enemy, goblin, troll, orc, skeleton, rat, spider
    deck, draw pile, library
  `,
  asked: {
    goal: `how do we win; what is the objective; what are we trying to do; is it cooperative; are we on the same team;
      how do we lose the game; when is it game over; does one player win; is there a score; do we count points at the
      end; what is this game about; what kind of game is it; how do you play; how does the game end; are we playing
      against each other; victory condition; who wins; what's the point of all this; what do we have to do to finish the
      game; never played, what's the idea; do we all win together; is there a winner among us; what makes us lose for
      good; give me the gist; is killing the boss the only way to win; does the person with the most loot win; why are
      we going into dungeons; how do we beat the game; how do you win; how do we lose; what is the aim of the game; can
      we lose before the boss; is this a team game; how do I win; how to win`,
    party: `can I play alone; is there a solo mode; one player; how many players; how many people can play; can we play
      with two; can five or six play; can one person run two heroes; do I need two characters by myself; player count;
      maximum players; can I use just one hero; is it any good with just two of us; there are five of us, can we all
      play; can I play on my own; how many heroes do I control alone; how many can join in; do we need four people; can
      we play with more characters than people; what's the fewest players`,
    length: `how long does a game take; play time; how many minutes; is it a quick game; will it take an hour; how long
      does it last; how much time do we need; about how long will this go on; can we finish in half an hour; is it a
      long game; typical length of a session`,
    components: `what is in the box; what comes with the game; list of components; contents; how many cards are there in
      all; do we need dice; which heroes are there; what characters can I pick; how many different bosses are there; am
      I missing cards; what should I find when I open the box; what's included; what do I need to play; which classes
      can we choose from; how many of each card are there`,
    'duplicate-heroes': `can two people be the same character; can we both be the barbarian; two thieves in the party;
      do we have to pick different heroes; duplicate classes; we both want the same hero; can everybody play the cleric;
      two bards; my friend and I both want the thief; can I be the same class as him; is there only one of each
      character; can we double up on a hero; can the party have two of a kind`,
    information: `can I show my cards to the others; can I look through my deck; can I check my discard pile; is table
      talk allowed; are hands secret; can we discuss what we have; can I peek at the face-down cards; do we play with
      open hands; can I see what is left in my deck; who decides when we disagree; can we look through the dungeon pile;
      can I look at my top card; hidden information; can we give each other advice; we cannot agree; can I tell the
      others what I drew; is it cheating to look at what's coming; can we plan out loud; do I have to hide my cards; can
      I count the cards in my pile; am I allowed to go through my discards; can we sneak a look under the top monster;
      who gets the final say; can I see my teammate's hand; can I rearrange my deck; half of us want to go on and half
      want to leave`,
    corrections: `fix a mistake; I entered the wrong number; how do I edit; how do I undo; the app does not match the
      table; I tapped the wrong button; the helper has the track wrong; take back a move; I put in the wrong thing by
      accident; how do I go back a step in the app; we messed up, can we change it; the screen shows the wrong dungeon`,
    'starting-deck': `which cards do I begin with; how many cards in my starting deck; what does each player get at the
      start; how many 0s and 1s; how do I build my first deck; does my hero card go in the deck; is everyone's deck the
      same; starter cards; what are the zero cards for; I have 13 cards, is that right; what goes in my pile before we
      begin; how big is my deck to start with; what do I get dealt at setup; why do I have cards worth nothing; how many
      ones do I get; what's my character card for`,
    layout: `how do we set up; how many cards in a dungeon; how many dungeons are there; how many enemies per dungeon;
      how do we lay out the table; is the top card face up; where do the reward cards go in setup; what do we do with
      the leftover cards; how many levels are there; how do we make the dungeon piles; how deep is a dungeon; how many
      piles go on the table; how do I get the game ready; how many monsters go in each stack; how is the table set up
      before we start; do we use all the dungeon cards; how many dungeons of each level; are the monsters face up or
      face down; does every dungeon get a reward; setup; how do I set up the game`,
    'boss-stages': `how do we set up the boss; which order are the boss cards in; how many stages does the boss have;
      why are there four boss cards; how do we choose the boss; can we look at the boss's other cards; do we shuffle the
      boss cards; which boss do we fight; is the boss face up from the start; how many cards does the big bad have; do
      we know what the boss will be; are the boss's forms in a set order; do we use one boss or all of them; do we pick
      the dragon or the titan; can we read the later stages in advance; how many times must the boss be beaten`,
    track: `how many trips do we have; how many turns before the boss; is there a time limit; what is the track for;
      what does the token do; easy, normal or hard; how do we change the difficulty; where does the token start; how do
      we make it easier; how do we make it harder; how long is the track; what if the token would go past the end; when
      does the token move; how much time do we get; what does picking hard change; how many runs can we make before the
      end; what's the clock for; how many dungeons can we visit; we keep losing, is there an easier setting; is there a
      beginner level; how does time work; which space does the marker begin on; are monsters stronger on hard; what
      moves the timer; how many rounds do we get; how many dungeon runs do we get; how does the timer work; what does
      the difficulty do; how many times can we go into dungeons; how do we set the difficulty`,
    strength: `which number on the enemy do we use; why are there three numbers; does it scale with players; how strong
      is the enemy; how much do we need to beat it; what number do we need with three players; is it harder with more
      heroes; how much health does a monster have; which value for two players; what do the numbers on the monster mean;
      which strength when I play solo with two heroes; the card shows 3/5/7, what does that mean; which of the numbers
      applies to us; there are four of us, what do we need; do monsters get tougher with a bigger group; how do I know
      how much it takes to kill this; do we count players or characters for the number; what's the target number; how do
      I read the monster card; what do the three numbers mean; how do I know a monster's strength; do enemies get
      stronger with more players; which number do we have to reach`,
    turn: `how many cards do I draw; what do I do on my turn; hand size; how does a turn work; how do I attack; do I
      keep a hand between turns; when do I draw; how does a fight work; do we all draw at the same time; steps of a
      turn; do cards cost anything to play; how does combat work; it's my go, what do I do; how many do I take from my
      pile; do I draw three or five; walk me through a turn; how do we fight a monster; do I hold cards while others
      play; do I draw a new hand for every monster; how do I do damage; do we start with cards in hand; how big is my
      hand; how many cards in a hand; what do I do on my go; how many cards do I play; how many cards do we each draw in
      a fight; how do turns work`,
    redraw: `can I mulligan; I have a bad hand; can I keep one card and swap the others; can I draw again; how many
      times can I redraw; is there a limit on redraws; do I have to discard all three; what does redrawing cost; can I
      throw my hand away; can I go back to my earlier hand; do discarded cards count; I do not like my cards; can I
      replace just one card; my cards are terrible; do I have to keep what I drew; push your luck; why not always
      redraw; I drew all zeros; these three are rubbish, can I get new ones; can I try a third hand; can I keep the good
      one and ditch the rest; what's the catch with drawing again; the new hand is worse, can I have the old one back;
      do the cards I threw away add anything; where do the cards go when I redraw; am I stuck with this hand; can I keep
      digging for better cards; is the mulligan free; is it only once per turn that I can swap my hand; do abilities on
      a hand I toss still happen; can I discard just two; how does redrawing work; can I discard my hand and draw three
      more; how often can I redraw; can I swap some of my cards; if I discard my hand do I draw three again; can I get a
      different hand; can I redraw more than once; what if I get a bad draw; can I redraw only part of my hand`,
    'short-deck': `only one or two cards left; not enough cards to draw three; fewer than three in my deck; can I redraw
      with two cards left; my deck is nearly empty; I cannot draw a full hand; down to my last card; do I draw what is
      there; there's only a couple left in my pile; I need three but have one; do I shuffle to make up a full hand; can
      I play a hand of two; my pile has less than three; what if I can only draw part of a hand`,
    'empty-deck': `my deck ran out; no cards left; I am out of cards; what if I cannot draw at all; do I shuffle when my
      deck is empty; one player has no cards, can the others go on; am I out if my deck is gone; do we have to leave
      when someone runs out; I used up my whole deck; do I skip my turn with no deck; my pile is all gone and it's my
      turn; I've got nothing to draw, what do I add; what happens when I run out in the middle of a dungeon; does the
      whole team lose if I have no cards; can I reshuffle now that my deck's finished; I have zero cards left; can the
      others keep fighting without me; can I still use my skill with no deck; we're all out of cards; what happens when
      my deck runs out; what if I run out of cards in a dungeon; do I reshuffle when I run out of cards; what if I have
      no cards left to draw; what happens if a player's deck is empty`,
    'running-total': `is a tie enough; we got exactly the number; equal to its strength; do we have to match or exceed;
      do we combine our power; how do we beat an enemy; do our cards add together; do we need more than its number; meet
      or beat; does everyone's damage count; who wins a tie; same number as the monster; do I have to beat it by myself;
      when do we check the total; it needs 6 and we've got 6, is it dead; is hitting the number exactly a kill; does my
      damage go on top of hers; is it everyone's cards summed up; do we have to go over; what does it take to kill a
      monster; do ties go to us; how do we know we've won the fight; do we each need to reach the number; how do we
      count up our attack; is the total shared; do we need to beat the number or just match it; what if our total equals
      the monster's; do we add everyone's cards together; do we all attack the same monster; how do we defeat a monster;
      does matching the strength count`,
    'one-turn-each': `do I get a second go; can I take another turn; do we go round again; we are still short after
      everyone played; how many turns do we get against one enemy; can I play another hand; how many tries per monster;
      does everyone get a turn; can I add more cards later in the fight; can I act twice in a fight; we're one short and
      I've got plenty of cards, can I go again; does it come back round to the first player; is it only one hand each
      per monster; can we keep going round until it's dead; do we get another crack at it; how many rounds does a fight
      last; the last player went and it's not enough, do we get more turns; can I attack the same monster twice; can I
      go twice in one fight; do we each only get one turn; can we go around a second time; how many times can I attack`,
    'final-blow': `who got the last hit; killing blow; who killed it; who gets credit for the kill; what counts as the
      final blow; is it who did the most damage or who finished it; an ability finished it off, whose kill is it; kill
      stealing; who counts as the killer; I did most of the damage but he finished it; whose kill is it when we all
      helped; what does final blow mean; is it the last person to play who killed it`,
    'saved-turns': `the enemy died before my turn; do I still draw if it is already dead; do the rest have to play once
      we have enough; we already reached the number, must I go; do later players save their cards; does everyone have to
      play in every fight; it was killed before it got to me; it's already dead, do I have to waste cards; the first
      player beat it on his own, do we still draw; does the fight stop as soon as we have enough; do I lose cards if I
      never got a turn; do the people after the kill skip their go; if the monster dies before I go, do I keep my cards;
      do I have to draw if the monster is already beaten; what if we kill it before everyone has had a turn; do the
      other players still take their turns after the kill`,
    'holding-back': `must I play all my cards; can I hold one back; can I play weak on purpose; can I keep a card for
      later; can I play only some of my hand; can I pass my turn; can I let someone else get the kill; can I skip my
      turn to save cards; do I have to play everything if it is more than we need; can I save a card for the next fight;
      can I sit out a fight; can I deliberately do less; we only need one more, do I have to put down all three; can I
      keep my best card for the next one; can I go easy so my friend gets the card; am I allowed to not play; can I play
      two and keep one; can I throw the fight to someone else on purpose; can I choose not to draw; do I have to use the
      zeros too; may I sandbag`,
    'after-a-fight': `does extra damage carry over; overkill; where do played cards go; does leftover power count for
      the next enemy; what happens to the cards I used; we had more than we needed; is excess power wasted; do my cards
      stay out after the fight; cleanup after a battle; we did way more than needed, is the rest gone; can the spare
      damage hit the next monster; what do I do with my cards once it's dead; do used cards go back in my deck or to the
      discard; does the total reset for each monster; is there a bonus for overshooting; what happens to extra points;
      does excess damage go to the next monster; we overshot, does it count for the next one; what happens to leftover
      power when we beat a monster; what happens to my cards after I play them`,
    'first-player': `who goes first; turn order; who starts the next fight; does the first player change; when does the
      first-player marker pass; can we choose who starts; do we go clockwise; can we play in any order; does the
      starting player rotate; who leads; whose go is it against the new monster; does the one who got the kill start
      next; is it always the same person first; can the strongest player go first; can we change the order we play in;
      who begins the very first fight; what's the first player token for; who starts after a loss; who attacks first;
      who starts a fight; which player goes first; what order do we play in; does the first player move each fight`,
    loot: `who gets the enemy card; can I give my loot to someone else; can we trade cards; can I use the card I won
      right away; can I refuse the loot; where does the defeated monster go; how do I get better cards; how does my deck
      get stronger; why is the card upside down; what is the other end of the monster card; do I have to take the card;
      when can I use my new card; how do I buy cards; who keeps the monster we killed; does the won card go to my
      discard; how do we level up; can we choose who gets the monster; who takes the monster when it's dead; what do I
      do with the monster I killed; can I hand my new card to a friend who needs it; when will I draw the card I just
      earned; do I shuffle the new card in now; can I say no to a bad card; do we share out the cards we win; does
      everyone get a card for the kill; how do I add cards to my deck; do dead monsters become my cards; which way up
      does the monster go in my deck; can we swap cards between decks; does the card go to whoever hit it last; is there
      a shop; what happens to a monster after we beat it; who gets the card when we kill a monster; where does the card
      I won go; can I decline a card I do not want; can I give a card to another player; do I keep the monsters I kill;
      how do I get new cards; can I use loot straight away; how do I improve my deck; what is loot`,
    skills: `how often can I use my skill; special ability; class power; when does my skill refresh; how do I use my
      hero's ability; is the skill once per game; can I use my skill in the boss fight; what is the skill card for; does
      my skill go in my deck; can I use my skill every fight; can I use my skill on another's turn; what does my
      character do; I already used my class card, when do I get it back; how does my hero's special work; is my ability
      once per fight or once per dungeon; what's the face-up card beside my deck; can I use my special twice in one run;
      does my power recharge in town; what's the thief's ability; when can I trigger my character's power; does the
      skill come back between boss stages; how do skills work; how many times can I use my special ability; when can I
      use my skill; when do I get my skill back; what does my hero's power do`,
    'order-of-play': `does the order of my cards matter; do I have to use a card's ability; are abilities optional; can
      I skip an effect; which card do I play first; when do bonuses count; is the card text mandatory; can I ignore what
      my card says; this effect would hurt us, can I leave it out; must I do what the card says; can I lay my three
      cards down in any sequence; am I forced to use the text; does it matter which goes down first; can I take the
      number and not the ability`,
    'extra-draws': `a card lets me draw another; must I play the extra card; can I redraw after a draw effect; bonus
      card; does a draw ability happen before I keep my hand; can I discard the extra card I drew; draw one more card;
      my card says draw a card, do I have to use what I get; can I mulligan after seeing the bonus card; does the extra
      card add to my total; how do draw cards work; can I keep the additional card for later; the card I drew also says
      draw; a card made me draw one and it is bad, can I throw it back; do I have to play cards drawn by an effect`,
    recover: `what does recover do; which card do I recover; get a card back from my discard pile; when does recovering
      happen; can I recover loot; can I choose what to recover; where does a recovered card go; my card says recover,
      what's that; does recover put it in my hand or my deck; can I get my best card back; is recovering before or after
      the fight`,
    'draw-loops': `can I play the same card twice; can I replay a card in one fight; infinite combo; can I get back a
      card I just played; endless loop; reuse a card against the same enemy`,
    'enemy-rules': `what does the text on the monster do; when does an enemy's ability apply; do face-up enemies in
      other dungeons affect us; is the boss's effect active all game; does the monster's effect last after it dies; does
      the rule apply again when we come back; do enemies attack us; does the enemy's effect hit everyone; monster
      special effect; this monster has writing on it, does it count now; does the rule on a monster in another pile
      matter; do we follow the boss's text before we fight him; how long does an enemy's effect last; does the monster's
      ability apply to every player; do I suffer the monster's effect once it's in my deck; do monsters hit back`,
    'forced-discards': `the enemy makes me discard; do I discard from my hand or deck; not enough cards to discard; do
      cards I am forced to discard trigger; mill; can I choose what the monster makes me discard; where do forced
      discards come from; it says discard two but I'm not holding any; the monster makes us lose cards, which ones; do
      they come off the top of my pile; I have to discard more than I have; does a discarded card's ability go off`,
    'power-floor': `can power go negative; minus on a zero card; can a card be worth less than nothing; does a penalty
      take away from the total; below zero; the enemy subtracts more than my card has; minus one on a zero, is that
      minus one; can my turn lower the team's total; can a penalty make my hand negative; what's the lowest a card can
      be`,
    choosing: `must we do dungeons in order; can we skip to a higher level; are levels locked; which dungeon can we
      enter; do we have to start at level one; how do we pick a dungeon; can we go back to an easier level; can we split
      up; can we go to the hardest dungeon first; do we all go into the same dungeon; can we enter and not fight; where
      do we go first; what do we do in the village; is anything stopping us from trying level five first; do we have to
      unlock the harder ones; can we pick any pile; must we finish one dungeon before starting a different one; can we
      do the levels out of order; do we need to beat both level ones first; can two of us take one dungeon and two
      another; which one should we start with; what do the dungeon levels mean; can we switch to another dungeon next
      time; can we skip the easy dungeons; can we go to any dungeon; can we start with a harder dungeon; do we have to
      do level one first; can we choose any level`,
    'going-on': `can we continue after a win; do we have to keep going; when do we flip the next enemy; what happens
      after we beat a monster; how many enemies can we fight in one trip; does it cost time to fight the next one;
      should we push on; must we fight the next enemy; can we stay in the dungeon; we killed the first one, what next;
      can we take on another one before going home; do we flip the next card automatically; how far can we go in a
      single run; can we keep fighting as long as we like; do we get our cards back before the next monster if we stay;
      what are our choices after a kill`,
    retreat: `can we run away; can we leave a dungeon early; can we flee in the middle of a fight; can we go home; what
      does retreating cost; can we look at the next enemy before leaving; when can we retreat; do we have to finish the
      dungeon; can we stop halfway through a dungeon; we flipped the next monster and it is too strong, can we still
      leave; how many steps for leaving by choice; can we leave whenever we want; can one hero leave while the others
      stay; do we keep our loot if we leave; is there a penalty for leaving; can we quit after one fight; how do we get
      out of a dungeon; can we leave before killing all four; are we committed to all four once we go in; can we call it
      a day after one monster; we're low on cards, can we go back to town; what does it cost to leave; how far does the
      timer move if we walk out; this fight looks lost, can we run now; can we see what's next and then decide; is it
      okay to stop partway; are we allowed to get out before the end; is leaving free; can we back out after turning
      over the monster; do we lose anything by going home early; can I drop out on my own; is it one space for
      retreating; can we escape before the last player goes; must we clear the whole dungeon in one go; can we leave
      after the first monster; can we leave a dungeon before it is finished; when are we allowed to leave; what happens
      when we retreat; what happens if we leave a dungeon; how far does the token move when we retreat; can we run from
      a monster; can we leave mid fight; can we kill one or two and get out; does leaving cost time; how does retreating
      work`,
    'lost-fight': `we cannot beat the enemy; what happens if we lose a fight; what if we fail; do we die; do we lose our
      loot if we are beaten; penalty for losing; is it game over if a monster beats us; we did not reach the number;
      forced retreat; how many steps when we lose; is it two steps or three; do we take damage; do heroes have health;
      we got kicked out of the dungeon; not enough power; the monster won; it needed 9 and we only got 6, what now; we
      couldn't kill it; how far does the timer go when we get beaten; do we keep the cards we won before losing; is the
      game lost if we fail one fight; can our characters be killed; what's the punishment for falling short; do we get
      thrown out if we don't make it; we got wiped by a normal monster; everybody played and it is still alive; does the
      marker move two when we fail; do we lose cards when we are defeated; what's the difference between losing and
      retreating; what happens if we cannot beat a monster; what if our cards are not enough; what happens when we lose
      to a monster; what if we do not have enough power; does losing cost more time than leaving; do we lose the game if
      we lose a fight; do we give back what we won if we are beaten; are we dead if we come up short; how far does the
      token move when we lose; what if the monster is too strong`,
    unfinished: `do dead monsters come back; does the dungeon reset; can we go back in later; can we re-enter a dungeon;
      is our progress kept; does the enemy heal; can we try the same monster again; do we pick up where we left off;
      does the dungeon refill; what happens to the enemy that beat us; do we flip the next card after leaving; does
      damage stay on an enemy we failed to kill; return to a dungeon we left; we killed two in there before, are they
      still gone; do we start from the top when we return; can we finish this one off next trip; is the monster that
      beat us still there; does it remember the damage we did; do new monsters fill in after we leave; do we reshuffle
      the dungeon when we go; can we have a rematch; do we see the next monster after going home; can we come back to it
      another time; do monsters respawn; if we leave, do the monsters come back; can we return to a dungeon; does a
      dungeon restart when we come back; do we have to fight the same monsters again; is the dungeon saved when we
      leave`,
    clearing: `we finished a dungeon; we beat all four enemies; does the token still move after clearing; can we go
      straight into another dungeon; what happens when a dungeon is empty; can we do a cleared dungeon again; we killed
      the last monster in the pile; what happens on completing a dungeon; do we have to go home after clearing; how do
      we earn the reward; that was the last card in the dungeon, what now; we emptied the whole pile; can we roll right
      into the next dungeon without going home; does finishing one still cost time; what do we get for beating all four;
      is a finished dungeon replaced; can we farm the same dungeon; does the timer move when we complete it; what
      happens after the fourth monster; what happens when we clear a dungeon; what do we get for finishing a dungeon; do
      we go back to town after the last monster; what if we beat every monster in a dungeon`,
    rewards: `who gets the reward; how do rewards work; does everyone get the reward; when do we use the reward; can we
      save a reward for later; what is the card beside the dungeon; is a reward one time only; who takes the treasure
      for finishing; how do we share the prize; which of us has the prize; does the reward go to whoever killed the last
      one; do we each get a copy of the treasure; how do we decide who takes the bonus; does the reward go in my deck;
      is the reward used immediately; what does the reward card do`,
    thinning: `how do I get rid of my zeros; can I trash weak cards; remove cards from my deck; is there a minimum deck
      size; which cards can I remove; deck thinning; my deck is full of bad cards; can my deck get too small; take cards
      out for good; can I throw out these useless 0s permanently; how do I make my deck leaner; is there a way to lose
      the starting junk; the reward says remove cards, from where; how few cards can I have; can I destroy cards; is it
      good to remove cards`,
    reshuffle: `when do we shuffle; do we shuffle between fights; when do I get my discards back; do we reshuffle after
      leaving; do we shuffle after losing; can I shuffle inside a dungeon; does everyone reshuffle; how do we refill our
      decks; how do we rest; do our decks reset between enemies; do we get all our cards back in the village; we're back
      in town, do I mix everything together; do I get a fresh deck for each monster; when does my discard pile become my
      deck again; do I shuffle even if I still have cards left; do we shuffle at the end of every run; when do we get
      our used cards back; do we reset our decks after retreating; do we start each dungeon with full decks; when do I
      reshuffle; when do my used cards come back; when can I shuffle my discard pile back in; do I shuffle after each
      fight; do we shuffle when we leave the dungeon; when do I get my cards back`,
    skull: `the token hit the skull; end of the track; we are out of time; what is the skull; when do we have to fight
      the boss; do we lose when time runs out; do we shuffle before the boss; when does the boss come; what triggers the
      boss; can we do one more dungeon at the skull; the token reached the last space; do we start the boss with full
      decks; the clock ran out, what happens; the marker's on the last spot; is it game over at the skull; we landed on
      the skull, do we fight right now; are we forced into the final fight; do we get to reshuffle before the final
      battle; when does the dragon show up; no time left, can we still do a dungeon; how does the boss fight start; what
      happens at the end of the track; what happens when time runs out; the token got to the end, did we lose; when do
      we fight the boss; what happens when the marker reaches the skull`,
    'early-boss': `can we go straight to the boss; can we fight the boss now; can we face the boss whenever we want;
      must we clear everything before the boss; do we have to wait for the skull; can we skip the dungeons; we are ready
      for the boss; can we challenge the boss early; we cleared all the dungeons; can we attack the boss before time is
      up; there's still time left but we want to take on the boss; can we start the final battle whenever we like; do we
      need to finish every dungeon first; is there a minimum before we can try the boss; can we rush the dragon on the
      first turn; must the timer run out before the last fight; can we go to the boss from inside a dungeon; can we
      fight the boss before the token reaches the end; can we fight the boss early; can we go for the boss any time; do
      we have to do all the dungeons before the boss; can we choose when to fight the boss`,
    'boss-fight': `do we shuffle between boss stages; can we run from the boss; what if we lose to the boss; can we try
      the boss again; how does the boss fight work; do we get loot from the boss; do we fight all the stages in a row;
      can we rest between stages; we failed one stage; can we retreat from the boss and come back; is the boss different
      from a normal fight; do we have to beat all four boss cards; do we get a break after the first boss card; the
      second boss card beat us, can we regroup; is it over if the boss wins; do our decks have to last the whole boss;
      do beaten boss cards go in our decks; can we leave halfway through the final battle; do we only get one shot at
      the boss; do we get our cards back between the boss's forms; how do we kill the dragon; what happens in the final
      fight; what happens if we lose against the boss; can we retreat during the boss fight; do we reshuffle during the
      boss fight; how do we beat the boss; can we retry the boss; can we heal between boss stages`,
    'sudden-death': `hardcore variant; what is sudden death; permadeath mode; the rulebook says we lose if forced to
      retreat; option where any loss ends the game`,
    'no-redraw': `what does the no redraw switch do; variant without redrawing; turn off mulligans; the rulebook does
      not mention redrawing; option to play the first hand only`,
    odds: `what do the percentages mean; how are the odds worked out; what is the chance shown; is the probability
      accurate; the percent on the button; why does it say 80%; win chance in the app; what's the number with the
      percent sign; can I trust the chance it gives; how does the app know our chances`,
  },
} satisfies Phrasings<typeof rulebook>;
