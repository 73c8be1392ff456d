/** How players talk, whatever the game. */

/** Words that shape a question but name no subject. They help to rank answers, and never make one. */
export const SMALL_WORDS = new Set(
  `a about actually allow allowed also am an and any anyone anything are as at be because been being but by can cant could
  did didnt do does doesnt doing dont even ever exactly for from get gets getting got had happen happened happens has have he
  her here hers hes hey him his how i id if ill im in into is isnt it its ive just kind let lets like many me mean means mine
  much must my need needs not now of ok okay on or our ours please pls really rule rules say says she shes should so some somebody
  someone something still stuff such supposed than that thats the their theirs them then there theres these they theyre thing
  things this those to u up ur us very want wants was way we well were weve what whats when where which while who whos why will with wont
  work works would you your youre yours`.split(/\s+/),
);

/** Forms that a stemmer does not bring together, and short ways of typing. */
export const IRREGULAR = new Map(
  `ran:run bought:buy drew:draw drawn:draw won:win lost:lose loose:lose fell:fall fallen:fall dead:die died:die dies:die
  dying:die death:die took:take taken:take gave:give given:give kept:keep spent:spend chose:choose chosen:choose
  beaten:beat fought:fight slain:slay went:go goes:go came:come held:hold ties:tie tied:tie paid:pay threw:throw
  thrown:throw stood:stand dealt:deal began:begin built:build made:make saw:see seen:see found:find everybody:everyone
  defence:defense neighbor:neighbour thru:through ppl:people lives:life allys:ally heros:hero thieves:thief
  1:one 2:two 3:three 4:four 5:five 6:six 7:seven 8:eight 9:nine 10:ten 0:zero 0s:zeros 50:fifty 1st:first 2nd:second 3rd:third`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

/** As a game's own `slang`, which overrules it. */
export const COMMON_SLANG = `
  attack, hit, strike, swing, punch, smack, whack, stab
  damage, dmg, hurt, harm, wound, injure
  die, perish, eliminated, knocked out, ko
  kill, defeat, beat, slay, take down, take out, finish off
  health, life, heart, hp, hitpoint, hit point, life point
  heal, regain, restore, regenerate, regen
  revive, resurrect, respawn, rez
  tie, equal, even with, dead even
  exceed, higher, greater, more than, above
  monster, enemy, foe, baddie, baddy, bad guy, creature, mob, beast, critter, villain, creep, demon, zombie
  opponent, rival, other player, other guy, other person
  hero, character, my guy, our guy, my dude, adventurer, toon, char
  player, people, person, of us, folks
  friend, teammate, partner, buddy, mate, wife, husband, brother, sister, son, daughter, dad, mum, mom, girlfriend, boyfriend
  kid, child, children, year old, age
  team, group, party, squad
  cooperative, coop, co op
  start, begin, beginning, opening, initial, kick off
  setup, set up
  end, finish
  win, victory, winner
  lose, loss, loser
  fail, miss, botch, whiff, flub, fluff, unsuccessful, failure, come up short, came up short, fall short
  fight, battle, combat
  shuffle, reshuffle, mix
  discard, dump, toss, ditch, throw away, throw out, chuck, graveyard
  give, hand over, lend, donate, transfer, gift
  swap, trade, switch, exchange
  limit, max, maximum, cap, ceiling, at most
  solo, alone, by myself, on my own, single player, solitaire, just me
  keep, save, hold, retain, hang on, hold on, bank, stockpile, hoard
  stay, remain, persist, stick around, hang around, linger
  carry over, roll over, rollover, carryover, spill over, carry forward
  leftover, left over, unused, unspent, excess, spare, surplus, remaining, overkill
  choose, pick, decide, select, choice
  pick up, grab, collect
  twice, again, double, second time, two times
  several, multiple, more than one, a bunch
  all, everyone, every, everything, whole, entire
  nobody, no one, none
  appear, spawn, arrive, show up, come out, turn up, pop up, emerge
  return, come back, go back
  defense, armour, armor, def, toughness
  protect, defend, block
  look, see, peek, view
  ability, effect, text, special
  adjacent, neighbouring, next to, beside, next door
  nearest, closest, closer, nearer
  immediately, right away, straight away, at once, instantly, right now
  permanent, forever, for good
  run out, used up, empty, depleted
  trigger, go off, set off, proc, kick in
  mandatory, forced, compulsory, required, obliged
  penalty, punishment, downside, consequence, drawback
  cost, price, pay
  combine, pool, add together, team up, join forces, chip in
  mistake, error, accident, oops, misclick, by accident
  app, helper, phone, screen
  hard, tough, difficult, difficulty
  bad, terrible, awful, crap, crappy, rubbish, lousy, sucks, useless
  goal, objective, aim
  mode, variant, format
  box, component, contents
`;
