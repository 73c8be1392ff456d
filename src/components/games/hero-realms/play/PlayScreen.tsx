import type { JSX } from 'preact';
import { catalogueOf } from '../../../../rules/hero-realms/cards/catalogue.ts';
import { FORMATS } from '../../../../rules/hero-realms/engine/formats.ts';
import { activeName } from '../../../../rules/hero-realms/engine/state.ts';
import { useDirector } from '../../../shell/director/useDirector.ts';
import { Frame } from '../../../shell/Frame.tsx';
import { Scenery, type Setting } from '../../../tabletop/Scenery.tsx';
import { lazily } from '../../../ui/lazily.tsx';
import { Opened } from '../../../ui/Opened.tsx';
import type { PlaySession } from '../shared/sessions.ts';
import { Controls } from './Controls.tsx';
import { useDesk } from './desk.ts';
import { Field, Hand } from './Field.tsx';
import { playedBy } from './InPlay.tsx';
import { Market } from './Market.tsx';
import { OwnSeat } from './OwnSeat.tsx';
import { picksOf } from './Picks.tsx';
import styles from './Play.module.css';
import { bandsOf, Rivals } from './Rivals.tsx';
import { scriptOf } from './script.ts';

const Inspector = lazily(() => import('./Inspector.tsx'));
const PilesSheet = lazily(() => import('./PilesSheet.tsx'));
const StealSheet = lazily(() => import('./StealSheet.tsx'));
const PlayEnding = lazily(() => import('./PlayEnding.tsx'));

const SETTING: Setting = { land: 'city', colour: '#a8502c' };

export function PlayScreen({ session }: { session: PlaySession }): JSX.Element {
  useDirector(session, scriptOf(catalogueOf(session.content)));
  const hasEnded = session.prompt.kind === 'over' && !session.isDirecting;
  return hasEnded ? <PlayEnding session={session} /> : <Tabletop session={session} />;
}

function Tabletop({ session }: { session: PlaySession }): JSX.Element {
  const desk = useDesk(session);
  const { staged, inspected, browsed, robbing } = desk;
  const { active, seat, names, turn, format, handSizes } = staged;
  const isMine = active === session.viewer && session.seats.length === 1;
  const looks = [
    'wooden',
    styles.play,
    names.length === 2 ? styles.duel : styles.crowd,
    handSizes[seat] === 0 && (active === seat ? styles.emptyHanded : styles.waiting),
    active !== seat && styles.watching,
    active === seat && playedBy(desk, seat).length + picksOf(desk).length === 0 && styles.bare,
    bandsOf(desk).length > 0 && styles.championed,
  ];
  return (
    <Frame
      setting={SETTING}
      title={isMine ? 'Your turn' : `${activeName(staged)}’s turn`}
      subtitle={`Turn ${turn} · ${FORMATS[format].title}`}
    >
      <div class={looks.filter(Boolean).join(' ')}>
        <Scenery part="land" {...SETTING} />
        <div class="planks" />
        <Rivals desk={desk} />
        <Market desk={desk} />
        <Field desk={desk} />
        <OwnSeat desk={desk} />
        <Hand desk={desk} />
        <Controls desk={desk} />
      </div>
      <Opened on={browsed}>{(shown) => <PilesSheet desk={desk} shown={shown} />}</Opened>
      <Opened on={robbing}>{(_, close) => <StealSheet desk={desk} onClose={close} />}</Opened>
      <Opened on={inspected}>{(inspection) => <Inspector desk={desk} inspection={inspection} />}</Opened>
    </Frame>
  );
}
