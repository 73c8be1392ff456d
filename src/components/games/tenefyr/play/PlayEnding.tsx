import type { JSX } from 'preact';
import { at, sumBy } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import { catalogueOf } from '../../../../rules/tenefyr/cards/catalogue.ts';
import { defeatEvent } from '../../../../rules/tenefyr/engine/expedition.ts';
import { fightOf, type Tenefyr } from '../../../../rules/tenefyr/engine/state.ts';
import { Ending } from '../../../shell/review/Ending.tsx';
import { Why } from '../../../shell/Why.tsx';
import { seatColour } from '../shared/parts.tsx';
import type { PlaySession } from '../shared/sessions.ts';

export default function PlayEnding({ session }: { session: PlaySession }): JSX.Element {
  const cards = catalogueOf(session.content);
  const { step, boss, heroes, trips } = session.view;
  const { enemy, site, total, strength, turns } = fightOf(session.view);
  const { name } = cards.enemy(enemy);
  const defeat = defeatEvent(site);
  const measure = ({ heroes: party, fight }: Tenefyr): number[] =>
    party.map(({ deck, discard }, seat) => {
      const inPlay = fight?.result === 'open' ? (fight.turns.find((turn) => turn.seat === seat)?.cards ?? []) : [];
      return sumBy([...deck, ...discard, ...inPlay].map(cards.playable), ({ kind, power }) =>
        kind === 'skill' ? 0 : power,
      );
    });
  return (
    <Ending
      session={session}
      headline={step === 'won' ? `The ${boss} falls` : 'The party falls'}
      chart={{
        title: 'Power in each deck, trip by trip',
        lines: heroes.map((hero, seat) => ({ name: hero.name, colour: seatColour(seat) })),
        measure,
        every: 'round',
      }}
    >
      {step === 'won' ? (
        <p>
          After {counted(trips, 'trip')}, {at(heroes, at(turns, -1).seat).name} broke {name}, the last stage, with{' '}
          {total} against {strength}. <Why rule="goal" />
        </p>
      ) : (
        <p>
          {name} held: {turns.map(({ power }) => power).join(' + ')} = {total} against {strength}. {defeat.text}{' '}
          <Why rule={defeat.rule} />
        </p>
      )}
    </Ending>
  );
}
