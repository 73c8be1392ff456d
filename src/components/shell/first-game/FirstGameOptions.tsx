import type { JSX } from 'preact';
import { taughtGames } from '../../../platform/preferences.ts';
import { Switch } from '../../ui/Switch.tsx';
import { isMenuOpen, useSession } from '../context.ts';
import { schoolingOf, setTaught } from './schooling.ts';

/** The menu's part. */
export function FirstGameOptions(): JSX.Element {
  const session = useSession();
  const isTaught = taughtGames.value.includes(session.id);
  function showSetUp(): void {
    isMenuOpen.value = false;
    schoolingOf(session).sheet.value = 'open';
  }
  return (
    <>
      <Switch
        label="Teach the table"
        note="A few words to read aloud as each idea first comes up."
        checked={isTaught}
        onChange={(isOn) => setTaught(session, isOn)}
      />
      {isTaught && (
        <button type="button" class="button" onClick={showSetUp}>
          Show the set-up
        </button>
      )}
    </>
  );
}
