import type { JSX } from 'preact';
import type { Effect, Faction } from '../../rules/hero-realms/cards.ts';
import { EFFECT_ICONS, FACTION_ICONS } from '../../rules/hero-realms/symbols.ts';
import { Art } from '../controls/Art.tsx';
import styles from './Icon.module.css';

export function Icon({ name, class: look }: { name: string; class?: string }): JSX.Element {
  return <Art set="hero-realms" name={name} class={look} />;
}

export function EffectIcon({ kind }: { kind: Effect['kind'] }): JSX.Element {
  return <Icon name={EFFECT_ICONS[kind]} class={styles[kind]} />;
}

export function FactionIcon({ faction }: { faction: Faction }): JSX.Element {
  return <Icon name={FACTION_ICONS[faction]} class={styles[faction]} />;
}
