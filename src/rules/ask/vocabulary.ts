/** How players talk, whatever the game. */

/** Words that say nothing about which rule is wanted. */
export const FILLER = new Set(
  `a about actually am an and any anyone anything are as at be been being but by can cant could did didnt do does doesnt doing dont
  exactly for from get gets getting got guy guys had happen happens has have he her hes him his how i if im in into is isnt it its ive
  just let me mean means much must my of ok okay on or our please pls really rule she should so some someone something still that thats
  the their them then there theres these they theyre thing this those to u ur us was we were what whats when where which who whos why will with
  work works would you your youre`.split(/\s+/),
);

/** Each line's words can stand in for one another. */
export const SYNONYMS: readonly (readonly string[])[] = `
  attack hit strike damage hurt
  die dead death defeated killed eliminated fallen
  kill defeat beat slay destroy stun
  health hp life hearts hitpoints
  heal recover regain restore
  tie draw equal same even exactly
  buy purchase acquire afford
  gold money coins
  cost price pay
  enemy monster opponent foe baddie
  start begin first opening setup
  end over finish
  win victory winner
  lose loss lost fail beaten
  move walk step
  empty run out left exhausted
  shuffle reshuffle
  discard throw dump toss
  sacrifice trash scrap remove thin rid cull banish
  retreat leave flee escape exit
  redraw mulligan
  give trade pass hand swap share
  max maximum limit cap most above
  solo alone myself
  team teammate partner friend
  expend tap exhaust
  prepare untap ready
  spawn appear arrive come
  tile hex space square
  die dice roll
  defense defence armour armor
  guard block shield protect
  keep stay carry save last
  choose pick decide select
  twice again two multiple several
  relic item equipment gear weapon
  village town
  seal close shut
  power strength
  see look peek secret hidden
  hard difficulty easy
`
  .trim()
  .split('\n')
  .map((line) => line.trim().split(' '));
