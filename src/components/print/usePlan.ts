import { useMemo } from 'preact/hooks';
import type { KitSettings } from '../../platform/print-settings.ts';
import type { Component, Kit } from '../../print/core/kit.ts';
import {
  distinctPieces,
  drawComponents,
  type Order,
  type Plan,
  planOf,
  type Reprint,
  withStorage,
} from '../../print/core/order.ts';
import type { Settings } from '../../print/core/settings.ts';

export interface Wishes {
  readonly title: string;
  readonly content: unknown;
  readonly settings: Settings;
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
export function usePlan(kit: Kit, { title, content, settings, own, reprints }: Wishes): Planned {
  const whole = { title, content, settings, choices: own.choices };
  const drawn = useMemo(() => drawComponents(kit, whole), [kit, content, settings.size, settings.ink, own.choices]);
  return useMemo(() => {
    const components = withStorage(drawn, kit, whole)
      .filter(({ id, isExtra }) => own.components[id] ?? !isExtra)
      .map(({ id }) => id);
    const catalogue = withStorage(drawn, kit, { ...whole, components });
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
