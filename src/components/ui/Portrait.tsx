import type { JSX } from 'preact';
import { personCalled } from '../../platform/people.ts';
import { isBotName, type Person } from '../../rules/core/people.ts';
import { Relief } from './Relief.tsx';

interface Props {
  /** A seat's name. Nobody's and a bot's get a neutral picture. */
  name: string;
  /** For someone who is not looked up by name. */
  person?: Pick<Person, 'colour' | 'portrait'>;
}

/** A person's picture on their colour. It is decoration, 1.6 times the size of the text around it. */
export function Portrait({ name, person = personCalled(name) }: Props): JSX.Element {
  return (
    <span class="portrait" style={person && { background: `var(--${person.colour})` }}>
      <Relief set="people" name={person?.portrait ?? (isBotName(name) ? 'robot-antennas' : 'person')} />
    </span>
  );
}
