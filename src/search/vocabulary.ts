/** How players talk, whatever the game. */

/** Words that say nothing about which rule is wanted. */
export const FILLER = new Set(
  `a about actually allowed am an and any anyone anything are as at be been being but by can cant could did didnt do does doesnt doing dont
  for from get gets getting got guy guys had happen happens has have he her hes him his how i if im in into is isnt it its ive
  just let me mean means much must my now of ok okay on or our please pls really rule she should so some someone something still that thats
  the their them then there theres these they theyre thing this those to u ur us was we were what whats which whos why will with
  work works would you your youre`.split(/\s+/),
);

/** Forms that a stemmer does not bring together. */
export const IRREGULAR = new Map(
  `ran:run bought:buy drew:draw drawn:draw won:win lost:lose loose:lose fell:fall fallen:fall dead:die died:die dies:die dying:die death:die
  took:take taken:take gave:give given:give kept:keep spent:spend chose:choose chosen:choose beaten:beat fought:fight slain:slay
  went:go goes:go came:come held:hold ties:tie tied:tie dice:die everybody:everyone people:player defence:defense armor:armour
  color:colour neighbor:neighbour hp:health dmg:damage champ:champion champs:champion powerup:power powerups:power
  1:one 2:two 3:three 4:four 5:five 6:six 7:seven 0:zero 1st:first 2nd:second`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

/** Each line's words can stand in for one another. */
export const SYNONYMS: readonly (readonly string[])[] = `
  attack hit strike damage hurt
  die defeated killed eliminated fall
  kill defeat beat slay destroy stun
  health life hearts hitpoints
  heal recover regain restore
  tie equal same
  buy purchase acquire afford
  gold money coins
  cost price pay
  enemy monster foe baddie
  opponent rival enemy
  hero character
  start begin first opening setup
  end finish
  win victory winner
  lose loss fail
  move walk step
  shuffle reshuffle
  discard throw dump toss
  sacrifice trash scrap remove thin cull banish
  retreat leave flee escape exit
  redraw mulligan
  give trade pass swap share
  max maximum limit cap
  solo alone myself
  team teammate partner friend
  expend tap exhaust
  prepare untap ready
  spawn appear arrive
  tile hex space square
  defense armour
  guard block shield protect
  keep stay carry save
  choose pick decide select
  twice again
  two both multiple several
  relic item equipment gear weapon artifact
  village town
  seal close shut
  portal gate rift
  see look peek
  ability effect skill
  faction colour
  market shop store
  adjacent neighbouring next
  nearest closest
  reveal flip
  turn round
  die roll
`
  .trim()
  .split('\n')
  .map((line) => line.trim().split(' '));
