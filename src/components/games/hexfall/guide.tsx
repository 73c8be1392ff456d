import type { Input } from '../../../rules/core/contract.ts';
import { linesOf } from '../../../rules/core/events.ts';
import { clone } from '../../../rules/core/json.ts';
import { at } from '../../../rules/core/lists.ts';
import { optionsWith } from '../../../rules/hexfall/board/layouts.ts';
import { STOCK } from '../../../rules/hexfall/engine/content.ts';
import type { Event } from '../../../rules/hexfall/engine/events.ts';
import { heroOf } from '../../../rules/hexfall/engine/figures.ts';
import { createGame } from '../../../rules/hexfall/engine/game.ts';
import { addMonster } from '../../../rules/hexfall/engine/spawning.ts';
import { type Move, type Siege, siegeOf } from '../../../rules/hexfall/engine/state.ts';
import { setUpSteps } from '../../../rules/hexfall/text/set-up.ts';
import type { Checklist, Example, Guide } from '../../rules/guide.ts';
import { Arrows } from './board/Arrows.tsx';
import { Picture } from './board/Picture.tsx';

const game = createGame(STOCK);

function basic(): Siege {
  return siegeOf(game.setup(optionsWith({})), STOCK);
}

function checklist(expansion: boolean, overseer: boolean): Checklist {
  return {
    choices: { Game: expansion ? 'With the expansion' : 'Base game', Monsters: overseer ? 'Overseer' : 'Automatic' },
    steps: setUpSteps(STOCK, { expansion, overseer }),
  };
}

/** Arranges a position on an otherwise empty Basic board, and has the engine play it. Ties take their defaults. */
function example(title: string, story: string, arrange: (siege: Siege) => Input<Move>[]): Example {
  const siege = basic();
  siege.state.monsters = [];
  siege.state.steps = [{ step: 'party' }];
  const inputs = arrange(siege);
  const before = siegeOf(clone(siege.state), STOCK);
  const events: Event[] = [];
  const play = (input: Input<Move>): void => game.apply(siege.state, input, (event) => events.push(event));
  for (const input of inputs) {
    play(input);
    for (
      let prompt = game.next(siege.state);
      prompt.kind === 'choice' && prompt.suggested;
      prompt = game.next(siege.state)
    ) {
      play(prompt.suggested);
    }
  }
  return {
    title,
    story,
    lines: linesOf(game, events, siege.state),
    picture: (
      <Picture siege={before} label={story} overlay={(layout) => <Arrows events={events} layout={layout} isThreat />} />
    ),
  };
}

function seal({ state }: Siege, count: number): void {
  state.sealedPortals = state.openPortals.splice(0, count);
}

export default function guide(): Guide {
  return {
    overview: [
      'Monsters pour out of three portals and march on three villages. You play four heroes, together, and you win by sealing every portal and slaying the Boss. You lose if two villages are destroyed or all of you fall.',
      'Each round the monsters go first, by fixed rules: more appear, and each walks towards the nearest hero or village and attacks if it gets there. Heroes win ties, so standing in a village protects it.',
      'Then each hero has two steps and one action, in any order: attack a monster, loot a ruin or try to seal a portal. Sealing is a long shot without a shard from a ruin, and failure hurts.',
      'Every seal heals the party but angers the enemy. After the first, Brutes come in place of Grunts. After the second comes the Boss, so be ready before you close it.',
    ],
    checklists: [false, true].flatMap((expansion) => [false, true].map((overseer) => checklist(expansion, overseer))),
    turn: [
      {
        title: 'Spawn',
        text: 'Each open portal adds a Grunt, or a Brute once one is sealed. Two seals bring the Boss.',
        rule: 'spawn',
      },
      {
        title: 'Target and move',
        text: 'Each monster steps towards the nearest hero or village. The Boss takes two steps.',
        rule: 'targets',
      },
      {
        title: 'Attack',
        text: 'Monsters that reached their targets attack: Grunts, then Brutes, then the Boss.',
        rule: 'monster-attacks',
      },
      {
        title: 'Heroes',
        text: 'In any order, each moves up to two tiles and attacks, loots or seals.',
        rule: 'actions',
      },
      {
        title: 'End of the round',
        text: 'Vitality heals, and once-a-round abilities are ready again.',
        rule: 'end-of-round',
      },
    ],
    parts: [
      {
        title: 'The board',
        picture: <Picture siege={basic()} label="The Basic map, set up" />,
        notes: [
          'Portals, with the swirling arch, spawn monsters. Each starts with a Grunt.',
          'Villages show their hearts. Heroes start there.',
          'Each ruin holds one shard, drawn as a diamond.',
          'Letters tell like tiles apart, and numbers tell monsters apart. A monster’s ring shortens as it is wounded.',
        ],
      },
    ],
    examples: [
      example(
        'A hero shields a village',
        'One portal is sealed, so the other two spawn Brutes. The Ranger has left a village empty; the Mage and Barbarian stand in theirs.',
        (siege) => {
          seal(siege, 1);
          heroOf(siege.state, 'ranger').tile = heroOf(siege.state, 'warrior').tile;
          return [{ type: 'monster-phase' }, 4];
        },
      ),
      example(
        'Step in, strike, step out',
        'A Grunt stands on the portal beside the Warrior’s village. The Warrior deals with it and is home before the monsters move.',
        (siege) => {
          const portal = at(siege.board.sites.portal, 0);
          const { id } = addMonster(siege, 'grunt', portal);
          const home = heroOf(siege.state, 'warrior').tile;
          return [
            { type: 'take-turn', hero: 'warrior' },
            { type: 'walk', tile: portal },
            { type: 'attack', monster: id },
            3,
            { type: 'walk', tile: home },
          ];
        },
      ),
      example(
        'The Mage’s Last Stand',
        'The Mage, down to 2 Health, tries to seal a portal and rolls a 1. The Warrior is wounded.',
        ({ state, board }) => {
          Object.assign(heroOf(state, 'mage'), { health: 2, tile: at(board.sites.portal, 2) });
          heroOf(state, 'warrior').health = 4;
          return [{ type: 'take-turn', hero: 'mage' }, { type: 'seal' }, 1];
        },
      ),
    ],
  };
}
