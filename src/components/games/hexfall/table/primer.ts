/** Hexfall, for a table's first game. */
import { FOLDING } from '../../../../print/hexfall/guide.ts';
import { tableSetUp } from '../../../../print/hexfall/setup.ts';
import { boxOf, type Content } from '../../../../rules/hexfall/engine/content.ts';
import type { Event, RuleId } from '../../../../rules/hexfall/engine/events.ts';
import { phaseOf } from '../../../../rules/hexfall/engine/figures.ts';
import type { Options, State } from '../../../../rules/hexfall/engine/state.ts';
import { setUpSteps } from '../../../../rules/hexfall/text/set-up.ts';
import { hasHappened, type Moment, type Primer } from '../../../shell/first-game/primer.ts';
import { wantsReferee } from './refereeing.ts';

type At = Moment<State, Event, Options>;

const isHeroPhase = ({ view }: At): boolean => phaseOf(view) === 'hero';
const isLaterHeroPhase = (at: At): boolean => isHeroPhase(at) && at.view.round > 1;

export default {
  picture: (content, options) =>
    tableSetUp(content, boxOf(options.expansion).heroes.length, options.board, 'full', options),
  opensCloser: true,
  kitStep: `Fold the standees. ${FOLDING}`,
  steps: setUpSteps,
  stepOf: ({ view, entries }) => (phaseOf(view) === 'monster' ? entries : `${view.round} ${phaseOf(view)}`),
  ideas: [
    {
      title: 'The aim',
      rule: 'winning',
      say: ({ options }) =>
        `Together, seal all three portals and slay the Boss${options.expansion ? ' and the Ancient One' : ''}. You lose if two villages fall, or every hero does.`,
    },
    {
      title: 'The monsters',
      rule: 'targets',
      isFor: ({ overseer }) => !overseer,
      isDue: ({ view }) => phaseOf(view) !== 'muster',
      say: () =>
        'Portals spawn, then each monster steps towards the nearest hero or village. Move the real pieces to match the screen.',
    },
    {
      title: 'The Overseer',
      rule: 'overseer-moves',
      isFor: ({ overseer }) => overseer,
      isDue: ({ view }) => phaseOf(view) !== 'muster',
      say: () =>
        'Portals spawn, then the Overseer sends each monster towards any hero or village. Move the real pieces to match the screen.',
    },
    {
      title: 'Their attacks',
      rule: 'monster-attacks',
      isDue: (at) => phaseOf(at.view) === 'monster' || hasHappened(at, 'monster-attacked') || at.view.round > 3,
      say: () =>
        'A monster that reaches a hero attacks: a die, plus its Attack, minus the hero’s Defense. The app does the sum.',
    },
    {
      title: 'A portal is sealed',
      rule: 'seal-healing',
      isDue: ({ view }) => view.sealedPortals.length > 0,
      say: () =>
        'Every living hero heals 5. Portals now spawn Brutes, and the second seal brings the Boss, so be ready.',
    },
    {
      title: 'The Boss',
      rule: 'boss-arrives',
      isDue: ({ view }) => view.sealedPortals.length > 1,
      say: () =>
        'Two seals bring it at the next spawn. It moves two tiles, hits every hero on its tile, and flattens a village in one blow.',
    },
    {
      title: 'A hero’s turn',
      rule: 'actions',
      isDue: isHeroPhase,
      say: () =>
        'Heroes go in any order. Each moves up to two tiles and takes one action: attack, loot or seal. The move may be split.',
    },
    {
      title: 'Attack',
      rule: 'hero-attacks',
      isDue: isHeroPhase,
      say: () =>
        'Pick a monster on your tile. It takes a die, plus your Attack, minus its Defense. The Ranger also reaches the next tile.',
    },
    {
      title: 'Loot',
      rule: 'looting',
      isDue: isHeroPhase,
      say: () => 'On a ruin, take its shard and roll for a power-up. A shard makes a portal far easier to seal.',
    },
    {
      title: 'Seal',
      rule: 'sealing',
      isDue: isHeroPhase,
      say: () =>
        'On a portal, roll a 6, or lose 5 Health. With a shard, or as the Mage, 4 or more seals it and a failure costs only 2.',
    },
    {
      title: 'Villages',
      rule: 'village-damage',
      isDue: isHeroPhase,
      say: ({ options }) =>
        `A Grunt takes one heart from a village, and a Brute two. ${options.overseer && !options.heroesShieldVillages ? 'The Overseer may attack one even with a hero in it.' : 'A hero who ends the turn there is attacked in its place.'}`,
    },
    {
      title: 'Take your turns',
      rule: 'turn-order',
      isDue: isHeroPhase,
      say: ({ options }) =>
        wantsReferee.value || options.overseer
          ? 'Tap a hero, then a lit tile or an action. When all have played, tap Monster phase.'
          : 'Play on the table. Here, drag each hero to where they end up and tap what they did. Then tap Monster phase.',
    },
    {
      title: 'A round',
      rule: 'round',
      isDue: ({ view }) => phaseOf(view) !== 'monster',
      say: () =>
        'In every round the monsters go first, and then the heroes. When the heroes are in place, tap Monster phase.',
    },
    {
      title: 'Warrior and Barbarian',
      rule: 'rage',
      isDue: isLaterHeroPhase,
      say: () => 'The Warrior’s first wound each round is 1 less. Each wound gives the Barbarian +1 Attack, up to +2.',
    },
    {
      title: 'The Mage',
      rule: 'last-stand',
      isDue: isLaterHeroPhase,
      say: () =>
        'With a shard the Mage seals without a roll. A fallen hero is out for good, but the Mage’s fall seals any one portal.',
    },
    {
      title: 'Rogue and Bard',
      rule: 'inspire',
      isFor: ({ expansion }) => expansion,
      isDue: isHeroPhase,
      say: () =>
        'Once a round, the Rogue ignores a monster’s attack, and the Bard gives another hero on the same tile +2 Attack.',
    },
    {
      title: 'Temples',
      rule: 'temples',
      isFor: ({ expansion }) => expansion,
      isDue: isHeroPhase,
      say: () =>
        'An action there heals 3, and three monsters destroy one. When the Boss dies, the Ancient One rises on a Temple.',
    },
  ],
} satisfies Primer<At, Content, RuleId>;
