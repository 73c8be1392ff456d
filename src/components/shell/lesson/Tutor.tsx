import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Tuition } from '../../../platform/open-lesson.ts';
import { Teaching } from './Teaching.tsx';

/** Says one idea at a time, and rings the control that the task needs. */
export function Tutor({ tuition: { lesson, session, progress, objection } }: { tuition: Tuition }): JSX.Element | null {
  const read = useSignal({ task: 0, ideas: 0 });
  const index = progress.value;
  const task = lesson.tasks[index];
  const share = index / lesson.tasks.length;
  if (session.prompt.kind === 'over' && !session.isDirecting) return null;
  if (!task || !session.choice || session.isDirecting)
    return <Teaching share={share}>{lesson.tasks[index - 1]?.meanwhile}</Teaching>;

  const ideas = read.value.task === index ? read.value.ideas : 0;
  const idea = objection.value ? undefined : task.first?.[ideas];
  function onNext(): void {
    read.value = { task: index, ideas: ideas + 1 };
  }
  if (idea) {
    return (
      <Teaching share={share} rule={idea.rule} pointsAt={idea.pointsAt} onNext={onNext}>
        {idea.say}
      </Teaching>
    );
  }
  // A task ends by saying what to do.
  const order = task.say.split(/(?<=[.!?]) /).at(-1) ?? '';
  return (
    <Teaching
      share={share}
      rule={task.rule}
      pointsAt={task.pointsAt}
      taps={task.taps}
      isCorrecting={Boolean(objection.value)}
    >
      {objection.value ? `Taken back. ${objection.value} ` : task.say.slice(0, -order.length)}
      <b>{order}</b>
    </Teaching>
  );
}
