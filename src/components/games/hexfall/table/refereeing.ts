import { setting } from '../../../../platform/settings.ts';
import { turnOf } from '../../../../rules/hexfall/engine/figures.ts';
import type { HexfallSession } from '../shared/lines.ts';

/** The rules take a hero phase either way, so this is only which the screen asks for. */
export const wantsReferee = setting('hexfall.refereed', false);

export function hasBotHeroes(session: HexfallSession): boolean {
  return session.view.heroes.some((_, seat) => session.controllerOf(seat) !== 'person');
}

/** Whether heroes take their turns step by step. A bot plays in no other way. */
export function isRefereed(session: HexfallSession): boolean {
  const { view: state } = session;
  return session.mode === 'play' || wantsReferee.value || hasBotHeroes(session) || turnOf(state) !== undefined;
}
