import type { JSX } from 'preact';
import type { Controller } from '../../../../rules/core/seating.ts';
import { capitalised, signed } from '../../../../rules/core/words.ts';
import { boxOf, MONSTER_KINDS, MONSTERS, POWER_UPS } from '../../../../rules/hexfall/engine/content.ts';
import { isAlive, sealsOn, statsOf } from '../../../../rules/hexfall/engine/figures.ts';
import { type Move, siegeOf } from '../../../../rules/hexfall/engine/state.ts';
import { abilitiesOf, facesFrom, MONSTER_NOTES } from '../../../../rules/hexfall/text/abilities.ts';
import { describeHero, heroName, monsterName, tileName } from '../../../../rules/hexfall/text/names.ts';
import { SeatRow } from '../../../shell/setup/SeatRow.tsx';
import { Art } from '../../../ui/Art.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { RefereeSwitch } from '../table/RefereeSwitch.tsx';
import { hasBotHeroes, isRefereed } from '../table/refereeing.ts';
import type { HexfallSession } from './lines.ts';
import { HeroMark } from './Party.tsx';

/** Every figure's numbers and abilities, whose dice are rolled, and the way to the other mode. */
export default function Details({ session, onClose }: { session: HexfallSession; onClose(): void }): JSX.Element {
  const { view: state, content, seating } = session;
  const siege = siegeOf(state, content);
  const isAtTable = state.options.mode === 'table';
  const toOtherMode = session.offers.find(({ type }) => type === 'set-mode');

  const changeMode = (move: Move): void => session.reseat({ byHand: !isAtTable }, move);
  const hasBots = hasBotHeroes(session);

  function endTurn(): void {
    const move = session.choice?.moves.find(({ type }) => type === 'end-turn');
    if (move) session.play(move);
  }

  function reseat(seat: number, controller: Controller): void {
    const controllers = session.summary.names.map((_, each) =>
      each === seat ? controller : session.controllerOf(each),
    );
    session.reseat({ controllers });
  }

  return (
    <Sheet title="Details" onClose={onClose}>
      {isAtTable && !hasBots && <RefereeSwitch isOn={isRefereed(session)} onOff={endTurn} />}
      {isAtTable && hasBots && (
        <fieldset class="field">
          <legend class="eyebrow">Turns are refereed while a bot has a hero</legend>
          {state.heroes.map(({ id }, seat) => (
            <SeatRow
              key={id}
              seat={heroName(id)}
              controller={session.controllerOf(seat)}
              onController={(chosen) => reseat(seat, chosen)}
            />
          ))}
        </fieldset>
      )}
      {isAtTable && (
        <Switch
          label="We roll our own dice"
          checked={seating.byHand}
          onChange={(byHand) => session.reseat({ byHand })}
        />
      )}
      {state.heroes.map((hero) => (
        <section key={hero.id} class="small">
          <h3 class="row">
            <HeroMark hero={hero.id} /> {heroName(hero.id)}
          </h3>
          <p>
            {capitalised(describeHero(siege, hero).slice(heroName(hero.id).length + 2))}.{' '}
            {isAlive(hero) &&
              `On ${tileName(siege.board, hero.tile)}. Seals ${sealsOn(siege, hero) > 1 ? `on ${facesFrom(sealsOn(siege, hero))}` : 'with no roll'}.`}
          </p>
          {[...abilitiesOf(hero.id, content), ...hero.powerUps.map((powerUp) => POWER_UPS[powerUp])].map(
            ({ name, text }, index) => (
              <p key={index} class="muted">
                <b>{name}:</b> {text}
              </p>
            ),
          )}
        </section>
      ))}
      {MONSTER_KINDS.filter((kind) => boxOf(state.options.expansion).monsters[kind] > 0).map((kind) => {
        const { attack, defense, health } = statsOf(siege, kind);
        return (
          <section key={kind} class="small">
            <h3 class="row">
              <Art set="hexfall" name={MONSTERS[kind].icon} /> {MONSTERS[kind].name}
            </h3>
            <p>
              {signed(attack)} Attack, {defense} Defense, {health} Health. {MONSTER_NOTES[kind]}
            </p>
            {state.monsters
              .filter((monster) => monster.kind === kind)
              .map((monster) => (
                <p key={monster.id} class="muted">
                  {monsterName(monster)}: {monster.health} Health, on {tileName(siege.board, monster.tile)}
                </p>
              ))}
          </section>
        );
      })}
      {toOtherMode && !session.isReadOnly && (
        <section class="stack">
          <p class="small muted">
            {isAtTable
              ? 'Packing up? Finish this game on the screen, with the app’s dice.'
              : 'Have the pieces? Lay this game out, and the app will run the monsters as you roll.'}
            {hasBots && !isAtTable && ' Bots keep their heroes: you move the figures and roll for them.'}
          </p>
          <button type="button" class="button" onClick={() => changeMode(toOtherMode)}>
            {isAtTable ? 'Carry on as a digital game' : 'Carry on at the table'}
          </button>
        </section>
      )}
    </Sheet>
  );
}
