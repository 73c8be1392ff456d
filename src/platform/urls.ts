import type { Mode } from '../rules/core/contract.ts';

/** An address inside the app, wherever it is hosted. Routes end in a slash, which keeps them in the worker's scope. */
export function url(path = ''): string {
  return import.meta.env.BASE_URL.replace(/\/?$/, '/') + path;
}

export function saveUrl({ game, mode, id }: { game: string; mode: Mode; id: string }): string {
  return url(`${game}/${mode}/?game=${encodeURIComponent(id)}`);
}

export function replayUrl(save: { game: string; mode: Mode; id: string }): string {
  return `${saveUrl(save)}&replay`;
}

export function query(name: string): string | undefined {
  return new URLSearchParams(location.search).get(name) ?? undefined;
}
