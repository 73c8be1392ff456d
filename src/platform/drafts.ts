import { type Signal, signal } from '@preact/signals';
import { FORMAT_VERSION } from '../rules/core/save.ts';
import { setting } from './settings.ts';

interface Stored {
  readonly owner?: string;
  readonly values?: Readonly<Record<string, unknown>>;
}

/** The half-entered work of one form or one game. A place keeps only that of its latest owner. */
export class Drafts {
  private readonly stored: Signal<Stored>;
  private readonly opened = new Map<string, Signal<unknown>>();
  private readonly owner: string;

  constructor(place: string, owner: string) {
    this.stored = setting<Stored>(`${place}.draft`, {});
    this.owner = `${FORMAT_VERSION}/${owner}`;
  }

  /** Nothing is stored until it changes, so a default that nobody touched follows later defaults. */
  open<Value>(name: string, initial: Value): Signal<Value> {
    if (!this.opened.has(name)) {
      const draft = signal<unknown>(Object.hasOwn(this.values, name) ? this.values[name] : initial);
      let written = draft.peek();
      draft.subscribe((value) => {
        if (value !== written && this.opened.get(name) === draft) this.write({ ...this.values, [name]: value });
        written = value;
      });
      this.opened.set(name, draft);
    }
    return this.opened.get(name) as Signal<Value>;
  }

  /** Ends one draft, so that whatever is next mounted under its name starts afresh. */
  drop(name: string): void {
    const { [name]: _, ...others } = this.values;
    this.opened.delete(name);
    this.write(others);
  }

  dropAll(): void {
    this.opened.clear();
    this.write({});
  }

  private get values(): Readonly<Record<string, unknown>> {
    const { owner, values } = this.stored.peek();
    return (owner === this.owner && values) || {};
  }

  private write(values: Readonly<Record<string, unknown>>): void {
    this.stored.value = { owner: this.owner, values };
  }
}
