import { useSignal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { artOf } from '../../platform/art.ts';
import { resumeGame, startGame } from '../../platform/open-game.ts';
import { readSave, type StoredSave } from '../../platform/saves.ts';
import type { Session } from '../../platform/session.ts';
import { query, saveUrl } from '../../platform/urls.ts';
import type { AnyMove, Machine, Mode } from '../../rules/core/contract.ts';
import type { MatchSetup } from '../../rules/core/match.ts';
import type { GameId } from '../../rules/games.ts';
import { lazily } from '../ui/lazily.tsx';
import { Stage, type StageProps } from './Stage.tsx';
import { NewGame, type SetupProps } from './setup/NewGame.tsx';

const Replay = lazily(() => import('./review/Replay.tsx'));
const Unopened = lazily(() => import('./Unopened.tsx'));

interface Props<State, Move extends AnyMove, View, Content, Options> {
  game: GameId;
  mode: Mode;
  stock: Content;
  create(content: Content): Machine<Options, State, Move>;
  Setup: ComponentType<SetupProps<Content, Options>>;
  Screen: ComponentType<{ session: Session<State, Move, View, Content, Options> }>;
  /** Where people share the phone, it is covered between their turns. */
  hidesHands?: boolean;
}

type Showing =
  | { kind: 'loading' }
  | { kind: 'set-up' }
  | { kind: 'game'; session: Session }
  | { kind: 'unopened'; reason: string; stored?: StoredSave };

/** A table or play page: the set-up form, or the game that the address names. */
export function GamePage<State, Move extends AnyMove, View, Content, Options>(
  props: Props<State, Move, View, Content, Options>,
): JSX.Element | null {
  const { game, mode, stock, create, Setup, hidesHands } = props;
  const id = query('game');
  const showing = useSignal<Showing>({ kind: id ? 'loading' : 'set-up' });
  const [error] = useErrorBoundary(console.error);

  useLayoutEffect(() => {
    if (id) void open(id);
    // Pictures that come before the game spare it a second drawing.
    for (const set of ['common', game]) artOf(set);
  }, []);

  async function open(saveId: string): Promise<void> {
    let stored: StoredSave | undefined;
    try {
      stored = await readSave(saveId);
      if (!stored)
        showing.value = {
          kind: 'unopened',
          reason: 'It is not on this device. To bring a game here, use “Hand over” in its menu.',
        };
      else if (stored.save.game !== game || stored.save.mode !== mode) location.replace(saveUrl(stored.save));
      else showing.value = { kind: 'game', session: resumeGame(create, stored) };
    } catch (failure) {
      showing.value = { kind: 'unopened', reason: (failure as Error).message, stored };
    }
  }

  function start(content: unknown, setup: MatchSetup): void {
    const session = startGame(game, create, content, setup);
    history.replaceState(null, '', saveUrl({ game, mode, id: session.id }));
    scrollTo(0, 0);
    showing.value = { kind: 'game', session };
  }

  const current: Showing = error ? { kind: 'unopened', reason: error.message } : showing.value;
  switch (current.kind) {
    case 'loading':
      return null;
    case 'unopened':
      return <Unopened reason={current.reason} save={current.stored?.save} />;
    case 'set-up':
      return <NewGame<Content, Options> game={game} mode={mode} stock={stock} Setup={Setup} onStart={start} />;
    case 'game': {
      const { session } = current;
      const stage = {
        session,
        mode,
        hidesHands,
        Screen: props.Screen as StageProps['Screen'],
        restart: (setup: MatchSetup) => start(session.content, setup),
      };
      return query('replay') === undefined ? <Stage key={session.id} {...stage} /> : <Replay {...stage} />;
    }
  }
}
