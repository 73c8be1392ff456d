import type { JSX } from 'preact';
import { at } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import { catalogueOf } from '../../../../rules/tenefyr/cards/catalogue.ts';
import { defeated } from '../../../../rules/tenefyr/engine/events.ts';
import { fightOf } from '../../../../rules/tenefyr/engine/state.ts';
import { playRematchOf } from '../../../../rules/tenefyr/rematch.ts';
import { defeatInWords } from '../../../../rules/tenefyr/text/describe.ts';
import { Ending } from '../../../shell/review/Ending.tsx';
import { Why } from '../../../shell/Why.tsx';
import { seatColour } from '../shared/parts.tsx';
import type { PlaySession } from '../shared/sessions.ts';

export default function PlayEnding({ session }: { session: PlaySession }): JSX.Element {
  const cards = catalogueOf(session.content);
  const { step, boss, heroes, trips } = session.view;
  const { enemy, site, total, strength, turns } = fightOf(session.view);
  const { name } = cards.enemy(enemy);
  return (
    <Ending
      session={session}
      headline={step === 'won' ? `The ${boss} falls` : 'The party falls'}
      rematch={(lineup) => playRematchOf(session.content, session.options, lineup)}
      chart={{
        title: 'Power in each deck, trip by trip',
        lines: heroes.map((hero, seat) => ({ name: hero.name, colour: seatColour(seat) })),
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
          {name} held: {turns.map(({ power }) => power).join(' + ')} = {total} against {strength}. {defeatInWords(site)}{' '}
          <Why rule={defeated(site).rule} />
        </p>
      )}
    </Ending>
  );
}
