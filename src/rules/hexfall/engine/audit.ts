import { isEqual } from '../../core/json.ts';
import { unique } from '../../core/lists.ts';
import { boxOf, type Content, type HeroId, MONSTER_KINDS } from './content.ts';
import { statsOf, supplyOf } from './figures.ts';
import { endingOf } from './harm.ts';
import { promptFor } from './prompts.ts';
import { type State, type Step, siegeOf } from './state.ts';
import { currentStep } from './steps.ts';

function heroesNamedBy(step: Step): HeroId[] {
  return [step, 'check' in step ? step.check : {}].flatMap((part: { hero?: HeroId; heroes?: HeroId[] } | object) => [
    ...('hero' in part && part.hero ? [part.hero] : []),
    ...(('heroes' in part && part.heroes) || []),
  ]);
}

export function audit(state: State, content: Content): string[] {
  const siege = siegeOf(state, content);
  const { heroes, monsters, villages, steps } = state;
  const { tiles, sites } = siege.board;
  const box = boxOf(state.options.expansion);
  const party = box.heroes;
  const placed = [
    ...[...heroes, ...monsters].map(({ tile }) => tile),
    ...steps.flatMap((step) => (step.step === 'arrive' ? step.sites : [])),
    ...state.shards,
    state.bossGrave,
  ];
  const isStackSound = steps.every(({ step }, index) =>
    index === 0
      ? step === 'muster' || step === 'party'
      : step !== 'muster' && step !== 'party' && (step !== 'turn' || index === 1),
  );

  const faults = Object.entries({
    'The heroes are not those in the box': !isEqual(
      heroes.map(({ id }) => id),
      party,
    ),
    'A piece is off the board': placed.some((tile) => tile >= tiles.length),
    'The portals are not the board’s': !isEqual(
      [...state.openPortals, ...state.sealedPortals].sort((left, right) => left - right),
      sites.portal,
    ),
    'The villages are not the board’s': !isEqual(
      villages.map(({ tile }) => tile),
      sites.village,
    ),
    'A Temple is not the board’s':
      state.temples.some((tile) => !sites.temple.includes(tile)) || unique(state.temples).length < state.temples.length,
    'Two monsters share an id': unique(monsters.map(({ id }) => id)).length < monsters.length,
    'Two monsters share a standee':
      unique(monsters.map(({ kind, number }) => `${kind} ${number}`)).length < monsters.length,
    'A monster has a number that no standee has': monsters.some(({ kind, number }) => number > box.monsters[kind]),
    'Two monsters share an origin': unique(monsters.map(({ origin }) => origin)).length < monsters.length,
    'There are more monsters than figures': MONSTER_KINDS.some((kind) => supplyOf(state, kind) < 0),
    'The Boss or the Ancient One is misplaced': (['boss', 'ancient'] as const).some(
      (kind) => (state[kind] === 'here') !== monsters.some((monster) => monster.kind === kind),
    ),
    'Something has more than its full Health':
      heroes.some(({ id, health }) => health > content.heroes[id].health) ||
      monsters.some(({ kind, health }) => health > statsOf(siege, kind).health) ||
      villages.some(({ health }) => health > content.villageHealth),
    'The steps are out of order': !isStackSound,
    'A step names a hero who is not playing': steps.flatMap(heroesNamedBy).some((id) => !party.includes(id)),
  }).flatMap(([fault, isFound]) => (isFound ? [fault] : []));

  if (faults.length === 0 && !endingOf(state) && !promptFor(siege, currentStep(state)))
    return ['The game is waiting for nothing'];
  return faults;
}
