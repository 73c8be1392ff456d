import type { Phrasings } from '../../core/rulebook.ts';
import type rulebook from './rulebook.ts';

export default {
  slang: `
    shard, crystal, gem, jewel, stone, fragment, diamond, orb, key
    portal, gate, rift, gateway, tower, spawner, vortex, door, spawn point
    village, town, city, house, settlement, hamlet, building, villager, base, hut
    ruin, chest, rubble, dungeon
    seal, close, shut, plug, shut down, deactivate
    tile, hex, space, square, spot, hexagon, cell
    board, map, layout, battlefield
    boss, final bad guy, last monster, main monster, big guy, big one, big bad, big monster, final monster, big dude, bbeg, large monster, biggest monster, big baddie, huge one
    grunt, minion, little guy, small guy, little one, small one, little monster, small monster, mook, goon, little black
    brute, medium guy, medium one, medium monster, bigger monster, bigger one, bigger guy, medium sized, elite
    mage, wizard, sorcerer, sorceress, magician, caster, witch, white guy, white one, white meeple, magic user
    ranger, archer, hunter, elf, blue guy, blue one, blue meeple, bow guy
    warrior, knight, fighter, paladin, yellow guy, yellow one, yellow meeple
    barbarian, barb, berserker, red guy, red one, red meeple
    rogue, thief, assassin
    powerup, power up, buff, boost, upgrade, perk, bonus, boon, blessing
    loot, search, explore, raid, scavenge, rummage
    temple, shrine, church, altar, chapel
    overseer, overlord, dm, gm, dungeon master, game master, monster player
    expansion, add on, addon, dlc, shadows
    figure, meeple, mini, miniature, piece, pawn, model, token
    rage, angry, anger, fury, enrage, berserk, mad
    shoot, shot, fire, snipe, arrow, bow
    move, walk, step, run, travel, movement, advance
    health, ring
    destroy, burn, raze, wreck, flatten, overrun
    roll, dice, d6, throw
    luck, reroll, re roll, lucky, roll again
  `,
  asked: {
    overview: `what is this game about; what kind of game is it; is it cooperative or competitive; are we all on the
      same team; do we work together or against each other; what age is it for; is it suitable for kids; can a young
      child play; how old must you be; explain the game in short; how do you play; what is the story or theme; does
      somebody have to control the monsters; is it hard to learn; never played this before, what's the idea; is everyone
      on one side; is there a traitor; would my seven year old manage it; is it a family game; give me the gist; who are
      we playing against; do we win or lose as a group; is there a single winner`,
    winning: `how do we win; what is the goal; what are we trying to do; victory condition; what is the objective of the
      game; must we kill all the monsters to win; do we have to clear the board; we sealed all three portals, did we
      win; we killed the boss, is the game over; do we need to kill the boss as well as close the portals; can we kill
      the boss before the last portal is sealed; there are still monsters left, do we win anyway; how do you beat the
      game; how many portals must we close; what do we actually have to do to win this thing; all the gates are shut but
      the boss is still walking around, are we done; the boss just died and there are grunts everywhere, is it a win; is
      closing the portals enough on its own; what's the point of the game; when have the heroes won; does it matter
      which we do first, boss or portals; do we win as soon as the boss goes down; what's our mission; do the remaining
      monsters need to be dead for it to count; how do the heroes win; what do we need to do to win; can we win without
      killing the boss; can we win with a portal still open; is it over once all the portals are closed; how do we
      finish the game; how do I win; how to win`,
    losing: `how do we lose; when is it game over; how many villages can we lose; a village was destroyed, did we lose;
      two villages are gone; what if everyone is dead; party wipe; what ends the game badly; do we lose if one village
      falls; do all three villages have to be destroyed; how do the monsters win; loss condition; can we keep playing
      after losing a village; what if all the heroes die; we just lost our second town, is it over; only one village is
      left, have we lost; how many towns can get wrecked before we're done; can we afford to let a village go; what
      would make us lose; one town is gone already, can we still win; what are the ways we can fail; if all of us get
      killed is that the end; is it okay to sacrifice one village; when do the bad guys win; how many villages have to
      survive; how many villages must we protect; what happens if two villages are destroyed; what happens if a village
      dies, do we lose; when do we lose the game; is losing one village the end; what happens if all the heroes are
      killed; can we lose a village and still win; a town just burned down, is that it for us; how many towns must we
      keep alive`,
    'game-end': `do we finish the round first; does the game stop straight away; do the monsters get one last turn after
      we win; does it end immediately or at the end of the round; do we get a last turn after the second village falls;
      do we play out the rest of the phase; exactly when is the game over; the second village fell halfway through the
      monster turn, do we stop there; we won in the middle of the round, do the others still go; can we squeeze in one
      more turn after losing; do the remaining monsters still attack once we have won`,
    'win-and-loss': `the mage is the last hero alive and dies closing the last portal; we won and lost at the same time;
      is it a tie; everyone died but the last portal closed; does a final seal win it if nobody is left alive; can the
      game be a draw; who wins a tie; our last hero was the wizard and her death shut the final gate, did we win or
      lose; all dead but every portal sealed, what's the result; which counts if victory and defeat happen together`,
    'no-round-limit': `how long does a game take; how many rounds are there; is there a timer; is there a turn limit;
      play time; how many minutes; can we take as long as we want; do we run out of time; is it a quick game; will it
      take an hour; can we stall forever; how long does it last; how much time do we need for a game; about how long
      will this go on; is there a set number of turns; do we lose if we take too long; can we finish in half an hour; is
      it a long game; typical length of a session; is there any rush; how many rounds do we get to do it in`,
    players: `how many players; how many people can play; can we play with two; we are only three players; fewer than
      four players; can I play alone; is there a solo mode; how many heroes do we use; do we still use all four heroes
      with two people; can one person control two heroes; who plays the spare hero; player count; can we leave a hero
      out; minimum and maximum number of players; does it scale for fewer people; it's just the two of us, does that
      work; can I play it on my own; we have three people, does somebody double up; do we each take two characters in a
      two player game; do we need four people; is it any good for a couple; how many can join in; must all the
      characters be in the game; can we play with only two heroes; what changes with fewer of us; what if there are only
      two players; what if we have three players; do we need all four heroes; can one person play more than one hero;
      how many people do you need; can you play it by yourself; can five people play`,
    components: `what is in the box; what comes with the game; list of components; contents; am I missing pieces; which
      colour is which hero; which meeple is which; what are the rings for; what are the heart tokens for; how do we keep
      track of health; what dice do we need; how many figures come with it; what are the black pieces; how do I tell
      grunts and brutes apart; what should I find when I open the box; what are all these bits; which one is the
      warrior; who is the red piece; what do the little rings do; which black figure is the brute; how many of each
      piece are there; what's included; what do I need to play; what kind of die does it use`,
    'building-the-board': `how do we set up; how do we build the map; how do we lay out the tiles; can we arrange the
      board in any shape; do the tiles go face down; is the board random; how many tiles are there; must all the tiles
      touch; can we make our own map; can we look at the tiles while placing them; is there a standard layout; how many
      villages, ruins and portals are there; how do the hexes get put together; how do I get the game ready; can the
      board have holes or be a long line; do we choose where the portals and towns go; is the map the same every game;
      do we shuffle the tiles first; what shape should the board be; how is the table set up before we start; can a tile
      be off on its own; when do we turn the tiles over; setup; how do I set up the game; setup instructions`,
    'unfair-boards': `bad random map; this layout is impossible; can we redeal the board; portals came up right next to
      the villages; can we redo the map; the setup looks unwinnable; can we rearrange the tiles after flipping them; is
      it legal for a portal to touch a village; do we have to play a terrible board; we flipped the tiles and it looks
      hopeless, can we start over; all three portals ended up together beside a town; is it cheating to make a new map;
      this board seems really unfair; are we stuck with the layout we got`,
    'starting-pieces': `what goes on the board at the beginning; how many grunts do we start with; where do the shards
      go in setup; do monsters start on the board; what do we put on the portals and ruins at the start; do we begin at
      full health; do heroes start with a shard; where do the monsters start; do any bad guys go out before the first
      turn; what sits on the ruins when the game begins; how many crystals go on the map at setup; does each gate get a
      monster to begin with; what else do we put out once the map is made`,
    'starting-tiles': `where do we begin; where do I place my hero at the start; can we start on the same village; do we
      have to start in different villages; which tile do heroes start on; can I start anywhere; starting position; can I
      choose my starting spot; must we spread out at the beginning; where do our guys go at the beginning; do we all
      start together; can two of us begin in one town; which space do I put my piece on to start; does each player need
      their own village to start in; four heroes and three villages, where does the fourth go; can I begin on a ruin or
      a portal; where do the players spawn; where do our pawns go before the first round`,
    'hero-stats': `how much health does a hero have; hero stats; what is my maximum health; can I heal above my starting
      health; overheal; what is the warrior's attack; how much health does the mage have; what is the ranger's defense;
      barbarian stats; which hero is strongest; how much life do I start with; what are my attack and defense values;
      which character has the most health; how many hearts does my character get; how many rings do I put on my hero;
      what are the numbers for each character; how tough is the barbarian; does the wizard have any armour; what's the
      archer's health; can my health go past the top; who hits hardest; what is my guy's attack bonus; how much damage
      can I take before I die; is there a cap on my hit points; how much health do we start with; what are the heroes'
      stats; how much health does my character have; which hero has the least health; who is the weakest hero; who has
      the best defense; how much attack does the ranger have`,
    difficulty: `monster stats; how much health does the boss have; how much health does a brute have; how many hits to
      kill a grunt; what is a grunt's defense; what is the boss's attack; how do we make it easier; how do we make it
      harder; what changes on hard mode; difficulty levels; easy, normal, hard or extreme; how strong is a brute; what
      is the difference between grunts and brutes; we keep losing, is there an easier setting; how much damage to kill
      the boss; how many hearts do the monsters have; how many rings go on a grunt; how much life has the big guy got;
      what are the numbers for the enemies; how much armour does the boss have; what does it take to bring down a brute;
      we won too easily, can we turn it up; is there a beginner setting; what does extreme do; how much tougher are the
      medium ones; what do the monsters add to their roll; which level should we start on; how much health do grunts
      have; how much health do monsters have; how much damage kills a grunt; how many hits does a brute take to kill;
      how many hits does the boss take; what are the boss's stats; what are the brute's stats; how hard is the boss to
      kill; can we change the difficulty; how strong are the monsters`,
    round: `who goes first, heroes or monsters; what are the phases; sequence of play; how does a round go; do the
      monsters move before us; what happens each round; when do the monsters take their turn; do monsters go after each
      player or after everyone; steps of the monster phase; what do we do first; what happens on the monsters' turn; do
      monsters spawn before or after they move; who acts first at the start of the game, us or them; when is it the bad
      guys' go; what order does everything happen in; do all of us go and then all the monsters; walk me through a
      round; what comes after the monster phase; do the enemies get a turn after every hero; what do we do for the
      monsters each round; is it spawn then move then attack; how is a round structured; do heroes or monsters start the
      game; what is the order of a round; do we move first or the monsters; when do monsters act; does the game begin
      with the monsters' turn; what is the order of play`,
    distance: `holes in the map; can I jump a gap; how do we count range; straight line or walking distance; how do we
      measure who is closest; can I move diagonally; can monsters cross empty space where there is no tile; do we count
      around the gap; can I go off the edge; what counts as adjacent; missing tile in between; there's a hole between me
      and the monster, how far apart are we; can I hop over the bit with no tile; do monsters go round gaps or straight
      across; do I count as the crow flies; is a tile across a gap next to me; can the ranger shoot over a hole; how do
      you count spaces on this map; do tiles touching at a corner count`,
    stacking: `how many fit on one tile; can two heroes share a space; can I walk through monsters; can I move past an
      enemy; can I run away from a monster; do monsters block movement; do I have to stop when I enter a monster's tile;
      attack of opportunity; do they get a free hit if I leave; am I stuck in combat; can several monsters be on the
      same tile; is there a stacking limit; can I move onto a tile with a monster; can I disengage; can I block a
      monster's path; can I stand where another player is; can I slip by the monsters without fighting; there's a brute
      in my way, can I go through it; can I just walk off when something is attacking me; do I get hit for running past
      them; can we all pile onto one hex; is there room for more than one piece on a space; can my guy stand on the same
      spot as my friend; do I stop a monster by standing in its way; can monsters walk through each other; am I trapped
      if I'm surrounded; can I pass through another player; does it cost extra to leave a tile with enemies; how many
      monsters can crowd into one space; can all of us be on the same tile; can more than one hero be in a space; can I
      end my move on a monster's tile; can I leave a tile that has a monster on it; can heroes and monsters share a
      tile; can I move through a tile with monsters; can I escape from a monster; is there a limit to figures on a tile;
      do monsters stop me moving; can we sneak past the monsters; can all four heroes stand on one tile`,
    'end-of-round': `what happens at the end of the round; cleanup step; when do abilities reset; when do once per round
      things refresh; upkeep; all heroes have gone, what next; is there anything to do between rounds; everyone's had a
      turn, is there anything to do before the monsters go; what resets each round; when do I get my once a round
      ability back; what's in the end of round step; what happens once everybody has had their go; what do we do at the
      end of a round`,
    spawn: `how many monsters come out each round; when do brutes appear; do grunts turn into brutes; when do monsters
      stop spawning; where do new monsters come from; what comes out of the portals; what spawns after we seal one
      portal; do monsters appear every round; does closing a portal make the monsters stronger; do we replace the grunts
      already out; does a monster still spawn if I stand on the portal; do we get grunts and brutes together; how do we
      add enemies; when do the tougher monsters show up; how many new bad guys do we put out each turn; we closed one
      gate, what comes out of the others now; when do we switch from the little ones to the bigger ones; does every
      portal make a monster every round; do the small ones stop coming after the first seal; does a closed gate still
      make monsters; do they keep coming forever; where do I place the new enemies; can I block a portal by standing on
      it; do the grunts on the board get upgraded; do we roll to see what spawns; all portals are shut, does anything
      else come; what makes brutes start appearing; how many monsters spawn; what spawns each round; when do brutes
      start spawning; how does spawning work; do monsters spawn every turn; what changes once a portal is sealed; which
      monsters come out of the portal; how often do new monsters appear`,
    'first-spawn': `do monsters spawn on the first turn; do we skip spawning in round one; are there two grunts per
      portal in the first round; do we add more on top of the setup grunts; is six grunts in the first round right; do
      the monsters go in the very first round; there are already grunts on the portals from setup, do we spawn again
      right away; it's the first round, do more come out; do we get a free round before anything spawns; should there be
      three or six monsters on turn one`,
    'new-monsters': `can a monster that just spawned move; do new monsters attack straight away; do they act the same
      turn they appear; summoning sickness; does the boss move on the turn it arrives; do fresh spawns wait a round;
      does it attack me immediately if it spawns on my tile; it only just came out of the gate, can it already hit me;
      do the ones we just placed move too; does a monster get to act on the round it's put on the board; the boss just
      arrived, does he attack now or next round; do newly placed enemies sit still for a turn; a monster appeared right
      on top of me`,
    'out-of-figures': `no more grunts left; what if we run out of grunts; not enough figures to spawn; we ran out of
      brutes; all the monster pieces are already on the board; the supply is empty; is there a maximum number of
      monsters; do dead monsters go back in the supply; should we use a stand-in when the pieces are used up; none left
      to place; we need another grunt and the box is empty; all eight little ones are out, what do we do; there aren't
      enough brutes for every portal; can there be more monsters than there are pieces; do we skip the spawn if there's
      no meeple; can killed monsters be used again; short of minis; what if there are no monster figures left to spawn;
      we have no more brutes to put out; what happens when all the grunts are in play; can we have more than eight
      grunts; there are not enough monsters in the box; we have run out of monsters`,
    'boss-arrives': `when does the boss show up; where does the boss spawn; what makes the boss come; how do we summon
      the boss; all portals closed before the boss appeared; we sealed the second portal, what now; where do we put the
      boss; does the boss come immediately; does the boss come back; we closed two portals in one round; which ruin does
      the boss start on; how many portals until the boss; at what point does the big guy enter the game; how do we get
      the boss to come out; two gates are shut, is it boss time; which tile does the big one go on; there's no open
      portal for the boss to come from; is the boss on the board from the start; when do we use the large piece; does
      the boss turn up right when we seal or next round; what happens after the second portal is closed; can there be a
      second boss after we kill it; when does the boss appear; when does the boss come out; where does the boss appear;
      what triggers the boss; when do we fight the boss; where does the boss start; what if all three portals are
      sealed, where does the boss come`,
    'after-the-boss': `do brutes keep coming once the boss is out; does anything else spawn with the boss; do monsters
      still spawn after the boss is dead; does the last portal keep spawning; does spawning stop when the boss arrives;
      do other monsters appear while the boss is alive; the big guy is out, do we still add normal monsters; does the
      open gate make a brute the same round as the boss; we killed the boss, does the last portal stop; do
      reinforcements keep arriving during the boss fight`,
    targets: `who do monsters attack; who do they chase; which way do the monsters go; target priority; a hero and a
      village are the same distance; do monsters prefer heroes or villages; how do monsters decide where to move; will
      it go for me or the village; aggro; can I lure a monster away; do monsters change target; the village is closer
      than any hero; which direction; what do the enemies head toward; monster AI; where does this monster go; who will
      the grunt go after; how do we know who they're heading for; does it come for me or carry on to the town; I'm two
      away and the town is two away, which does it pick; do they always go for the closest thing; can I draw them away
      from the village; do they go for the weakest hero; nobody is near it, does it still move; does it keep chasing the
      same person; will they ignore me if a town is nearer; do we get to choose where the monsters go; what are the bad
      guys trying to reach; does the boss target differently; who does a monster go after; what do monsters move toward;
      how do monsters choose a target; which way does a monster move; do monsters go for heroes or villages first; a
      monster is between me and a village; who do the monsters target; where do monsters move to; what if a hero and a
      village are equally close`,
    'shielding-villages': `I am standing in a village, does it get hit; how do we defend a village; can I guard a town;
      does the village take damage with a hero in it; do monsters hit me or the village I am on; is a village protected
      while I stay there; how do we stop them destroying the villages; the boss is on a village with a hero; if my guy
      stays in the town, do they attack him instead; can I take the hits for the village; does sitting on a town keep it
      safe; monster, hero and village all on one tile, what gets damaged; do they hurt both me and the town; how can I
      keep a town from losing hearts; does being in a village protect it from the boss; do monsters attack the village
      if a hero is there; is the village safe if one of us is on it; can a hero protect a village; will the village
      still be damaged while I am in it; what happens if I am in the village when monsters arrive`,
    ties: `two heroes are the same distance from a monster; two villages are equally close; which path does the monster
      take; who decides when it is tied; equidistant targets; two routes of the same length; both of us are just as
      near, who does it go for; can we choose the monster's route; tiebreaker for targets; there is more than one way to
      get there; it's the same distance to me and my friend, who does it pick; the monster could go either way round;
      two towns are both three away; which of two players does it chase when neither is closer; do we get to steer it
      when there are two shortest paths; how do we break a tie between heroes; left or right, both are the same length;
      what if two heroes are equally close; what if two villages are the same distance away; who chooses when a monster
      has two targets; which way does it go if both paths are equal; the monster is the same number of steps from two of
      us`,
    'monster-movement': `monster speed; how many spaces does the boss move; how far do grunts move; how far does a brute
      move; how many steps do the monsters take; does the boss have to move its full two; does a monster move if it is
      already on my tile; is the boss faster; do monsters stop when they reach someone; how do monsters move; can we
      make the boss go slower; how many hexes do the bad guys go each turn; are brutes quicker than grunts; does the big
      guy move further than the others; do we roll for monster movement; can the boss overshoot; can I outrun them; how
      quickly do the enemies advance; do the little ones go one space or two; does a monster keep walking past its
      target; how far do monsters move; how fast is the boss; how many tiles does a monster move each round; do all
      monsters move at the same speed; how far can the boss go`,
    'monster-attacks': `how do monsters attack; how much damage do I take from a monster; work out monster damage; what
      does the grunt's minus two mean; negative attack; which monsters attack first; do monsters roll dice; who rolls
      for the monsters; how does my defense work; can a monster miss; do monsters attack from the next tile; how hard
      does a brute hit me; do I roll to defend; can monsters move and attack in the same round; a monster landed on my
      space, what happens; a grunt is on my space, how much do I lose; how do I work out what they do to me; does my
      armour come off their roll; do they hit automatically or roll; the grunt rolled a one, do I take anything; what do
      we roll for the bad guys; can they hurt me from an adjacent hex; can I dodge or block when I'm attacked; do the
      small ones or the big ones strike first; does each monster get its own roll; what does defense do; can damage come
      out negative and heal me; when do monsters attack me; how many times does a monster attack; how much damage do
      monsters do; how do monsters damage us; how do monsters hurt heroes; how much damage does a grunt do to me; how
      much damage does a brute do to a hero; what happens when a monster attacks me; how is a monster's attack worked
      out; does my defense reduce damage; what happens when a monster reaches me`,
    'assigning-attacks': `two heroes on the same tile, who gets hit; can I tank the hits; can I take the hit for someone
      else; do we split the attacks between us; several monsters and several heroes on one tile; can one hero soak all
      the damage; who chooses which hero is attacked; do we decide before or after the roll who takes it; does a grunt
      hit both of us; we're both on the hex with a brute, which of us does it hit; can the warrior take the blow instead
      of the mage; can I protect a weak friend on my tile; do we have to share the hits evenly; four monsters and two of
      us, how are the attacks divided; can we put all the attacks on the toughest guy; do we pick who gets hurt`,
    'boss-attacks': `does the boss hit everyone; does the boss roll once or for each hero; do we split the boss's
      damage; how does the boss attack; can one hero take the boss's hit for the rest; several of us are on the boss's
      tile; is the boss an area attack; how much damage does the boss deal to heroes; does the big guy hurt all of us on
      his space; is it one roll for everybody when the boss swings; does each of us take the full amount from the boss;
      is it dangerous to bunch up near the boss; can we choose who the boss hits; two of us are with the boss, do we
      both take damage`,
    'village-damage': `how much health does a village have; do monsters roll against a village; how much damage does a
      village take; how many hits before a village is destroyed; a monster reached an empty village; can the boss
      destroy a village in one hit; does a village have defense; what does a brute do to a village; how do monsters
      attack villages; a grunt is in the town with nobody there; do villages fight back; how many hearts does a town
      have; monsters got into the town, how much does it lose; two grunts are on a village, how many hearts come off; do
      we roll when they attack a town; how long can a town hold out; what happens when the bad guys reach a village;
      does the big guy flatten a town in one go; is damage to towns automatic; how does a village get destroyed; how
      much does each kind of monster take off a town; how many hit points does a village have; how much damage do
      monsters do to villages; what happens when a monster reaches a village; how many hits can a village survive; how
      much damage does the boss do to a village; does a village survive a brute`,
    'destroyed-villages': `can we heal a village; can we repair or rebuild a village; what happens to a destroyed
      village; do villages regain health; can we walk on a burned village; do monsters still go for a dead village; does
      sealing a portal heal the villages; can a village be restored; can I spend my action to fix the town; the town is
      down to one heart, can we patch it up; what's left when a town is wrecked; is a ruined town just a normal space;
      do towns get their hearts back over time; can we get a lost village back; where do monsters go after they've
      destroyed a town; is damage to a village permanent; can villages be healed; can we fix a damaged village; do
      villages heal; what happens to the tile after a village is destroyed`,
    'target-gone': `the hero died before the other monsters attacked; do they retarget; what happens to the remaining
      attacks; its target is already dead; do the rest attack the village once I fall; the village was destroyed before
      they all attacked; are the leftover attacks wasted; the first monster killed me, what do the other two do; the guy
      they were after is dead now, do they hit someone else; there are attacks left but nobody alive on the tile; do
      they switch to the town when the hero in it dies`,
    'turn-order': `which hero goes first; can we change the order each round; do we go clockwise; can we interleave our
      turns; can I split my turn around another player's; is the player order fixed; who starts among the players; can
      we take turns at the same time; whose turn is it; can I go last this time; can I do half my turn and finish it
      later; does it matter which of us goes first; do we have to go round the table; can the ranger go before me this
      round; must we keep the same order all game; can I move, wait for my friend, then attack; who takes the first turn
      of the players; can we pick who goes next; is there initiative; what order do the players go in; who goes first in
      the hero phase; can we go in any order; do we have to take turns in order; which player goes when`,
    'hero-movement': `how far can I move; how many spaces can I go; can I move after attacking; can I split my movement;
      move, attack, move again; do I have to move; can I stay where I am; must I move before my action; does moving use
      my action; can I move twice instead of attacking; do I roll to move; can I move just one tile; hit and run; can I
      seal and then walk away; can I give up my action to go further; how does movement work; how many steps does my guy
      get; how far can my character walk in one turn; can I go one, hit something, then go one more; is it move then act
      or can I act first; can I move and attack in the same turn; am I allowed to stand still; do I need to use all my
      movement; can I run further if I don't do anything else; can unused steps be saved; do all the characters move the
      same distance; can I attack first and then run; is it two spaces each; can I walk to the portal and seal on the
      same turn; does any terrain slow me down; how many tiles can I move; how far can a hero move; can I move before
      and after my action; can I move after looting; can I move after sealing; can I attack and then move; can I split
      up my move; can I skip moving; how many hexes do I get each turn`,
    actions: `what can I do on my turn; how many actions do I get; can I seal with a monster on my tile; can I loot
      while enemies are there; can I attack and seal in the same turn; can I attack twice; can I skip my action; can I
      pass; do I have to clear the monsters before sealing; what are my options; can I loot and attack both; can I try
      to seal twice in one turn; must I fight a monster on my space; how does a turn work; what am I allowed to do when
      it's my go; is it only one thing per turn; can I fight and grab the crystal in one turn; there's a grunt sitting
      on the gate with me, can I still try to close it; do I need to kill the guards before searching the ruin; can I
      hit two times if I don't move; can I do nothing; what counts as an action; can I have another try at the portal
      this turn; do enemies on my space stop me doing stuff; can I kill a monster and then seal; can I do two actions;
      can I attack more than once in a turn; can I loot a ruin with a monster on it; can I seal a portal that has
      monsters on it; do I have to kill the monsters on a ruin first; can I attack two monsters in one turn; can I do
      more than one thing on my turn; what actions are there`,
    'hero-attacks': `how does combat work; how do I attack; how do I work out my damage; how do I kill a monster; can I
      attack an adjacent monster; melee range; do I have to be on the same tile to attack; what do I add to my roll; can
      I hit all the monsters on my tile; can my attack do zero; how do I fight; does the monster's defense come off my
      roll; can I choose which monster to hit; is there a critical hit on a six; can we attack together; I rolled a
      three, how much damage is that; what do I need to roll to hit; how do I hurt the bad guys; can I swing at
      something one space away; do I need to be on top of a monster to fight it; how is my damage calculated; is it the
      die plus my attack; there are three grunts here, do I hit one or all; can I miss; how many dice do I roll when I
      attack; how close do I need to be to hit; what does my attack number do; how do we damage the boss; how do I
      attack a monster; how much damage do I do; can I attack a monster on the next tile; can my warrior hit something
      adjacent; what do I roll to attack; how do heroes fight; can I attack from a distance if I am not the ranger; how
      does attacking work`,
    wounds: `does damage on a monster carry over; do monsters heal between rounds; overkill; does leftover damage go to
      another monster; do monsters counterattack; does it hit back when I attack; does the boss regenerate; I hurt it
      but did not kill it; can another hero finish off a wounded monster; must we kill it in one hit; does excess damage
      spill over; does the damage stay; can we wear the boss down over several turns; can one hit kill two grunts; the
      brute has one life left, does it stay that way next round; does the boss go back to full health; I did way more
      than it had, can the extra hit its friend; do I get hurt when I attack and don't kill it; do we keep track of
      damage on monsters; can two of us add our damage on the same brute; do injured monsters recover; does the monster
      retaliate; is extra damage wasted; do monsters keep their damage; do monsters get their health back; what if I do
      not kill it in one attack; does extra damage carry over to the next monster; does a monster attack back; does the
      boss heal`,
    'hero-defeat': `I died, what now; can we revive a hero; do I respawn; can a dead hero come back to life; what
      happens at zero health; is death permanent; am I out of the game; do we lose if one hero dies; player elimination;
      can I take a new hero; knocked out; can the others carry on without me; do I lose my power-ups when I die; can we
      rescue a fallen teammate; my guy got killed, do I just watch; I'm out of hearts, what happens to me; is there any
      way to bring someone back; do I start again at a village after dying; my friend's character went down, can I pick
      him up; is the game over when one of us dies; what happens when a character is killed; can a dead player rejoin;
      do I take my piece off the board at zero; is there permadeath; what happens when my hero dies; what happens if I
      die; can I come back after dying; can dead heroes be revived; what happens when I run out of health; is my
      character gone for good`,
    sealing: `how do I close a portal; what do I need to roll to seal; can I seal without a shard; do I need a shard to
      close it; can anyone seal or only the mage; do I have to stand on the portal; can I seal from the next tile; what
      number closes a portal; what are the odds with a shard; how do we destroy a portal; how do we stop the portals;
      how does a shard help; is sealing an action; how do I get rid of a portal; I'm on the gate, what do I do now; how
      do the portals get turned off; what do I have to get on the die to shut it; can the warrior close a gate; can we
      close one without a crystal; is a five enough to seal; do I have to be on it or just beside it; what do I need if
      I'm holding a crystal; can I attack the portal; is it really only on a six; how hard is it to close a rift; who is
      allowed to close portals; does having the crystal make it easier; can I try again next turn; how do we seal a
      portal; what roll do I need to close a portal; what does a hero need to roll without a shard; can any hero seal a
      portal; can the barbarian or the ranger seal a portal; what do I need with a shard; I am at the portal with no
      shard; how does closing portals work`,
    'failed-seal': `I missed the seal roll; how much damage when I fail to seal; does armour help on a failed seal; what
      if I roll too low at the portal; penalty for failing; can a failed seal kill me; does the portal hurt me;
      backlash; does shield wall work on a failed seal; do I take less with a shard when I fail; I botched closing the
      portal; does a failed seal give rage; what is the risk of trying to seal; the portal did not close; I tried to
      close the gate and rolled badly, what happens; do I get hurt if it doesn't work; how much health do I lose for a
      bad portal roll; I didn't get the six, now what; does my defense count against the portal damage; can I die trying
      to close it; is it five damage or two; does the crystal soften the blow when I miss; what happens if the sealing
      goes wrong; is there a downside to attempting the portal; what happens if I fail to close a portal; what happens
      if I do not make the roll at a portal; do I take damage for failing; how much does a failed seal hurt; does
      defense reduce the damage from a portal; what if the seal fails`,
    'shard-use': `do I lose the shard if I fail; is the shard used up; must I use my shard; can I save the shard for
      later; can I reuse a shard on another portal; what happens to the shard after sealing; what is a shard for; what
      does a shard do; do I keep the shard; is it single use; does the shard go back on the ruin; does the crystal
      disappear once the gate is shut; I failed the roll, do I still have my crystal; can one crystal close all three;
      why do we want the crystals; can I seal without spending the one I'm carrying; is the gem consumed; how many times
      can a shard be used; what's the point of the gems; do I discard the shard after a successful seal; what do shards
      do; what are the shards for; is the shard gone after I use it; can a shard be used again; do I lose my shard when
      I seal a portal; do I keep the shard if the seal fails`,
    'seal-healing': `how do we heal; how do I get health back; who heals after closing a portal; does everyone heal or
      just the sealer; what is the reward for sealing a portal; can I rest to recover; do dead heroes come back when a
      portal is sealed; can I heal in a village; are there potions; do I heal even if I am far away; can I heal another
      player; what happens when we close a portal; do heroes heal between rounds; I am low on health; is there any way
      to recover hearts; we shut a gate, do we get anything; does the whole team get the five health; is there a healer;
      can I skip a turn to heal up; do towns heal me; I'm nearly dead, how do I get my life back; does the heal reach
      people on the other side of the map; does closing a gate revive my friend; how much do we heal for a portal; can
      the mage heal people; how can I heal; can heroes heal; do we heal when a portal is sealed; how do I recover
      health; my hero is badly hurt, what can I do; who gets the 5 health from a portal; is there any healing in this
      game`,
    'sealed-portals': `can a portal open again; can I walk on a closed portal; what happens to monsters on a portal when
      it is sealed; does sealing kill the monsters there; is a seal permanent; can the boss reopen a portal; does it
      stay closed; can monsters unseal it; once it's shut is it shut for good; do we need to guard a gate we closed; can
      I stand on a sealed gate; do the monsters on the portal vanish when it closes; can closed portals come back; what
      does the tile become after sealing; can a sealed portal reopen; do monsters still come out of a closed portal; can
      monsters open a portal we already sealed; is a closed portal closed forever`,
    looting: `how do I get a shard; where do I find shards; how do I search a ruin; can a ruin be looted twice; power-up
      table; what do ruins do; how do I get a power-up; what are the power-ups; does picking up the shard take an
      action; do I get it just by walking onto the ruin; what do I roll at a ruin; do ruins refill; can two heroes loot
      the same ruin; can I choose my power-up; how do I get stronger; is there levelling up or equipment; how do I pick
      up the crystal; what are the ruins for; I'm on a ruin, what do I do; someone already took this ruin's crystal, can
      I still search it; is grabbing the gem free; what can I find in the ruins; what does each number give on the loot
      roll; where do the crystals come from; do I get both a crystal and a bonus; does a new shard appear on the ruin;
      can I keep looting for more upgrades; how do I upgrade my character; can I grab it as I walk past; how does
      looting work; what do I get for looting a ruin; how many shards does a ruin have; can each ruin be looted only
      once; can I loot a ruin that was already looted; what bonuses can I get from a ruin; do I need an action to loot`,
    'second-shard': `can I hold two shards; I already have a shard; can I loot another ruin while carrying one; how many
      shards can I carry; more than one shard; what happens to the extra shard; shard limit; do I still get the power-up
      if my hands are full; can one hero collect all the shards; I've got one crystal, can I take another; can my guy
      carry two gems at once; is there a limit to how many crystals one person has; what if I loot when I'm already
      holding one; where does the spare crystal go; is it worth a second ruin if I have a shard`,
    trading: `can I give my shard to the mage; can I pass a shard to another hero; can we swap shards; can I hand it to
      a friend on my tile; can we trade items; can I give away my power-up; can I drop a shard for someone else; can I
      take a teammate's shard; can we share a shard; can I throw it to another player; can I borrow his shard; can I
      pass the crystal to whoever's going to the gate; we're on the same space, can I give him my gem; can the wizard
      have my crystal; is trading allowed; can I leave my crystal on the floor for her; can I give my bonus to someone
      who needs it more; can players exchange things; can someone else use the shard I'm carrying; does it take an
      action to hand over a shard; can I give my shard to another player; can I trade a shard; can I get my shard to
      someone else; can heroes share shards; can I toss the shard over to him`,
    'dropped-shards': `a hero died holding a shard; can I pick up a dead hero's shard; what happens to my shard when I
      die; is the shard lost if its carrier falls; can monsters take a shard; do I get a power-up from a dropped shard;
      a shard is lying on the ground; can I loot the body; the guy with the crystal got killed, can we get it back; does
      the crystal stay where he died; how do we recover a fallen friend's gem; does picking up a dropped crystal cost an
      action; do monsters destroy a crystal left on the board; where does the shard go when its holder is killed`,
    'power-ups': `do I keep the power-up after using the shard; are power-ups permanent; I rolled the same power-up
      twice; do power-ups stack; can I have more than one power-up; how long does the bonus last; can I use a power-up
      right away; does the buff wear off; is it one use only; duplicate power-ups; is my bonus for the whole game; do I
      lose the upgrade when I spend the crystal; I got the same bonus again, does it add up; how many upgrades can one
      character have; does the boost start this turn; is the plus two only for one round; can I have strength and speed
      together; does a new power-up replace my old one; do power-ups expire; do bonuses from ruins last; do two of the
      same bonus stack; I rolled strength twice, is it plus four; can I have two power-ups; do I lose my power-up; do
      the bonuses ever run out; is the plus two defense for the rest of the game; I got plus two attack twice, does it
      add up`,
    'power-ups-need-shards': `variant where the power-up goes with the shard; what does the power-ups need shards switch
      do; option for only one power-up; house rule for losing power-ups`,
    strength: `what does strength do; I rolled a 1 at the ruin; the attack power-up; plus two attack`,
    shield: `what does the shield power-up do; I rolled a 2 at the ruin; the defense power-up; plus two defense`,
    vitality: `what does vitality do; regeneration; when does vitality heal; the healing power-up; I rolled a 3 at the
      ruin; plus three health each round; does vitality raise my maximum; do I get the three health at the start or the
      end of the round; does the regen happen every round; can the healing bonus take me over my max`,
    endurance: `what does endurance do; the extra action power-up; can I attack twice with endurance; two actions; I
      rolled a 4 at the ruin; does the extra action let me move more; can I do the same action again with my bonus
      action; with the bonus action can I hit twice; can I try the portal two times with endurance; do I get a whole
      extra turn from endurance`,
    speed: `what does speed do; the extra movement power-up; can I move three; I rolled a 5 at the ruin; plus one move;
      how can I go faster; how far do I go with the speed bonus; does the movement boost make it three spaces`,
    luck: `what does luck do; can I reroll a monster's die; can I reroll someone else's roll; how often can I reroll; I
      rolled a 6 at the ruin; must I keep the second roll; can I reroll a failed seal; can I pick the better of the two
      rolls; the reroll power-up; can I use luck for a friend; can I use my reroll on the boss's attack; does the lucky
      bonus work on other people's dice; is the reroll once a game or once a round; what if the reroll is worse; which
      dice can be rerolled; can I roll again if I don't like it`,
    'shield-wall': `warrior ability; what does the warrior do; how does the warrior reduce damage; can the warrior
      protect other heroes; is shield wall every hit or once a round; does the warrior's block cover a village; the
      warrior's special power; how often can the warrior block; what's the knight good at; the warrior was hit twice,
      does he reduce both; can the yellow guy shield the people with him; how does shield wall work; does the warrior
      take less damage; is the warrior's minus one on top of his defense`,
    'ranged-shot': `ranger ability; what does the ranger do; how far can the ranger shoot; can the ranger move and
      shoot; can the ranger attack the next tile; can the ranger attack on her own tile; who can attack from a distance;
      ranged attack; does the ranger have to stand still; can the ranger hit two tiles away; line of sight; the ranger's
      special power; does the archer need to be on the monster's space; what's the archer's range; can the blue guy fire
      and then walk; can the ranger shoot something he's standing with; do monsters hit back when I shoot from next
      door; does shooting use up the ranger's movement; how does the bow work`,
    'arcane-seal': `mage ability; what does the mage do; mage with a shard; is it an automatic seal; does the mage have
      to roll; why is the mage better at portals; what does the mage need to roll; who is best at sealing; the mage's
      special power; can the mage cast spells; how much does the mage take on a failure; what's the wizard good for; the
      wizard has a crystal, does it just work; does the mage need a crystal to close gates; what number does the wizard
      seal on; is the mage guaranteed to close it with a gem; how does arcane seal work; does the mage use up the
      shard`,
    'last-stand': `the mage died; what happens when the mage dies; final seal; can we kill the mage on purpose; can we
      sacrifice the mage; which portal closes when the mage falls; does the mage's death close a portal; do we heal from
      the mage's dying seal; must the dying mage be near the portal; free seal on death; the wizard just got killed,
      doesn't something happen; the mage hit zero health; do we get to close any gate when the wizard goes down; is it
      allowed to let the wizard die deliberately; does it work if the mage dies from a failed seal; how does last stand
      work; can the mage suicide to shut a portal`,
    rage: `barbarian ability; what does the barbarian do; how many rage markers; when does rage go away; how do I get
      rage; is rage per hit or per point of damage; does the barbarian get stronger when hurt; maximum rage; does rage
      stack; do I get rage if the attack does no damage; the barbarian's special power; the barbarian took four damage,
      how many tokens does he get; how does the red guy power up; how much extra attack does rage give; does rage wear
      off; can he have three rage; when do I take a rage token off; what are the rage markers for; does he lose rage if
      he doesn't attack`,
    overseer: `can someone play as the monsters; is there a competitive mode; one versus many; what is the overseer; can
      a player control the enemies; how does the overseer win; how many people for the overseer; can I be the villain;
      PvP variant; do the monsters get stronger with an overseer; can a fifth player join; my friend wants to run the
      monsters; can we play against each other; is there a way for one person to be the enemy; how does the versus mode
      work; do we need a dungeon master; can two people play with one as the monsters`,
    'overseer-moves': `what can the overseer do; can the overseer target anyone; must the overseer go for the nearest;
      can the overseer attack a village with a hero in it; can the overseer move monsters further; who picks who is hit
      with an overseer; can the overseer choose where to spawn; can the monster player ignore the heroes; does the
      person running the monsters have to follow the normal targeting; can the monster player send them anywhere; what
      decisions does the overseer get; can the overseer walk past a hero to hit a town`,
    'overseer-boss': `does the overseer's boss hit the village and the heroes; how does the boss attack with an
      overseer; can the overseer's boss pick one hero`,
    'heroes-shield-villages': `the overseer is too strong; the overseer always wins in round two; what does the heroes
      shield villages switch do; balance the overseer`,
    expansion: `what is shadows of hexfall; can we play with five or six players; what changes with the expansion; what
      does the expansion add; expansion setup; how many monsters spawn in the expansion; extra heroes; there are six of
      us, can we all play; what's in the add-on; is there an expansion; how is the expansion different; do we use all
      six heroes in the expansion`,
    dodge: `rogue ability; what does the rogue do; how does dodge work; rogue stats; can the rogue ignore an attack; can
      the rogue dodge the boss; evade a hit`,
    inspire: `bard ability; what does the bard do; how does inspire work; can the bard buff himself; bard stats; does
      the bard's song take an action; how does the bard boost a friend`,
    temples: `what does a temple do; how do I heal at a temple; pray; can a temple be destroyed; how many monsters
      destroy a temple; can I use a temple more than once; how much does the shrine heal; do monsters attack temples;
      does healing at the temple take my action; what are the temple tiles for`,
    'ancient-arrives': `ancient one stats; when does the ancient one show up; where does the ancient one spawn; what is
      the ancient one; is there a second boss; how far does the ancient one move; how much health has the ancient one`,
    'ancient-attacks': `how does the ancient one attack; area damage; splash damage; does the ancient one hit adjacent
      tiles; what does the ancient one do to villages; am I safe next to the ancient one`,
    'ancient-must-die': `do we have to kill the ancient one; how do we win with the expansion; can we ignore the ancient
      one and still win; is the boss the end in the expansion`,
    unrefereed: `quick mode; what is the referee; how do I drag figures in the app; do I have to enter every move in the
      app; how do I tell the app what we did; how does the table helper work; why did the app not ask for a die`,
    corrections: `fix a mistake; I entered the wrong number; how do I edit; how do I undo; the app does not match the
      table; I tapped the wrong thing; change a die I typed; the app has the wrong health; take back a move; I put the
      wrong roll in by accident; how do I go back a step in the app; the screen shows a monster in the wrong place; we
      messed up, can we change it`,
  },
} satisfies Phrasings<typeof rulebook>;
