import type { JSX } from 'preact';
import { HEROES, MARKER_ICONS, MONSTERS, TERRAIN } from '../../../../rules/hexfall/engine/content.ts';
import { backlashOf, heroOf, monsterOf, turnOf } from '../../../../rules/hexfall/engine/figures.ts';
import { damageTaken } from '../../../../rules/hexfall/engine/harm.ts';
import { chanceInWords, hitChance, sealChance, slayChance } from '../../../../rules/hexfall/engine/odds.ts';
import type { Hero, Move, Siege } from '../../../../rules/hexfall/engine/state.ts';
import { TEMPLE_HEALS } from '../../../../rules/hexfall/engine/turns.ts';
import { labelOf } from '../../../../rules/hexfall/text/labels.ts';
import { heroName, monsterName, orderedTarget } from '../../../../rules/hexfall/text/names.ts';
import { Art } from '../../../ui/Art.tsx';
import { alike } from '../shared/alike.ts';
import styles from './Play.module.css';

type Face = readonly [icon: string, title: string, odds?: string];

function actionFace(siege: Siege, hero: Hero, move: Move): Face | undefined {
  switch (move.type) {
    case 'attack': {
      const monster = monsterOf(siege.state, move.monster);
      const [slay, hit] = [slayChance(siege, hero, monster), hitChance(siege, hero, monster)];
      const odds = [
        slay > 0 && `slay ${chanceInWords(siege.state, slay)}`,
        (slay === 0 || (hit > slay && hit < 1)) && `hit ${chanceInWords(siege.state, hit)}`,
        `${monster.health} Health`,
      ];
      return [MONSTERS[monster.kind].icon, `Attack ${monsterName(monster)}`, odds.filter(Boolean).join(' · ')];
    }
    case 'seal': {
      const chance = sealChance(siege, hero);
      const cost = damageTaken(hero, backlashOf(hero), 'portal');
      const failure = cost >= hero.health ? 'fall' : `lose ${cost}`;
      return [
        TERRAIN.portal.icon,
        'Seal',
        chance === 1 ? 'certain' : `${chanceInWords(siege.state, chance)}, or ${failure}`,
      ];
    }
    case 'loot':
      return [MARKER_ICONS.shard, 'Loot', hero.hasShard ? 'a power-up' : 'shard and power-up'];
    case 'rest':
      return [TERRAIN.temple.icon, 'Rest', `heal ${TEMPLE_HEALS}`];
    case 'inspire':
      return [HEROES.bard.icon, `Inspire ${heroName(move.hero)}`, '+2 Attack, free'];
    default:
      return undefined;
  }
}

function faceOf(siege: Siege, move: Move): Face {
  const { state } = siege;
  if (move.type === 'defend')
    return [HEROES[move.hero].icon, heroName(move.hero), `${heroOf(state, move.hero).health} Health`];
  if (move.type === 'order')
    return [MARKER_ICONS.overseer, move.aim === 'nobody' ? 'Pass through' : `Attack ${orderedTarget(siege, move)}`];
  const turn = turnOf(state);
  return (turn && actionFace(siege, heroOf(state, turn.hero), move)) ?? [MARKER_ICONS.overseer, labelOf(siege, move)];
}

/** A button for each move, with its exact odds. Monsters that are alike share one. */
export function Choices({
  siege,
  moves,
  onPlay,
}: {
  siege: Siege;
  moves: readonly Move[];
  onPlay(move: Move): void;
}): JSX.Element {
  const targets = moves.flatMap((move) => (move.type === 'attack' ? monsterOf(siege.state, move.monster) : []));
  const spokesmen = alike(targets).map(([first]) => first?.id);
  const isDistinct = (move: Move): boolean => move.type !== 'attack' || spokesmen.includes(move.monster);
  return (
    <fieldset class={styles.choices} aria-label="Actions" data-place="actions">
      {moves.filter(isDistinct).map((move) => {
        const [icon, title, odds] = faceOf(siege, move);
        return (
          <button key={JSON.stringify(move)} type="button" class="button" onClick={() => onPlay(move)}>
            <Art set="hexfall" name={icon} />
            <span>
              {title} <small>{odds}</small>
            </span>
          </button>
        );
      })}
    </fieldset>
  );
}
