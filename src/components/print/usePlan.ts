import { useMemo } from 'preact/hooks';
import type { KitSettings } from '../../platform/print-settings.ts';
import type { Component, Kit, OwnBoard } from '../../print/core/kit.ts';
import {
  catalogueOf,
  distinctPieces,
  drawKit,
  type Order,
  type Plan,
  planOf,
  type Reprint,
} from '../../print/core/order.ts';
import type { Settings } from '../../print/core/settings.ts';

export interface Wishes {
  readonly title: string;
  readonly content: unknown;
  readonly settings: Settings;
  readonly boards: readonly OwnBoard[];
  readonly own: KitSettings;
  readonly reprints: readonly Reprint[] | undefined;
}

interface Planned {
  readonly order: Order;
  readonly catalogue: readonly Component[];
  /** A refusal, where the paper cannot hold a piece. */
  readonly plan: Plan | RangeError;
}

/** The order and its pages. Faces are drawn again only when something on them changes. */
export function usePlan(kit: Kit, { title, content, settings, boards, own, reprints }: Wishes): Planned {
  const whole = { title, content, settings, boards, choices: own.choices };
  const drawn = useMemo(() => drawKit(kit, whole), [kit, content, boards, settings.size, settings.ink, own.choices]);
  return useMemo(() => {
    const components = catalogueOf(kit, whole, drawn)
      .filter(({ id, isExtra }) => own.components[id] ?? !isExtra)
      .map(({ id }) => id);
    const catalogue = catalogueOf(kit, { ...whole, components }, drawn);
    const ids = new Set(distinctPieces(catalogue).map(({ id }) => id));
    const order = { ...whole, components, reprints: reprints?.filter(({ id }) => ids.has(id)) };
    try {
      return { order, catalogue, plan: planOf(catalogue, order) };
    } catch (error) {
      if (error instanceof RangeError) return { order, catalogue, plan: error };
      throw error;
    }
  }, [drawn, title, settings, own.components, reprints]);
}
