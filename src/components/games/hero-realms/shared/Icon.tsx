import type { JSX } from 'preact';
import type { Faction, Resource } from '../../../../rules/hero-realms/cards/cards.ts';
import { factionIcon, RESOURCE_ICONS } from '../../../../rules/hero-realms/cards/symbols.ts';
import { Art } from '../../../ui/Art.tsx';
import styles from './Icon.module.css';

export function Icon({ name, class: look }: { name: string; class?: string }): JSX.Element {
  return <Art set="hero-realms" name={name} class={look} />;
}

export function ResourceIcon({ kind }: { kind: Resource }): JSX.Element {
  return <Icon name={RESOURCE_ICONS[kind]} class={styles[kind]} />;
}

export function FactionIcon({ faction }: { faction: Faction }): JSX.Element {
  return <Icon name={factionIcon(faction)} class={Object.hasOwn(styles, faction) ? styles[faction] : undefined} />;
}
