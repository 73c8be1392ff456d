/** The sets of one game on this device, and every change that the cards page can make to them. */
import { batch, computed, type Signal, signal } from '@preact/signals';
import { loadArt } from '../../platform/art.ts';
import { randomId } from '../../platform/ids.ts';
import { chosenSet, discard, keep, listShelf } from '../../platform/shelf.ts';
import type { Faces } from '../../print/core/kit.ts';
import { loadFaces } from '../../print/kits.ts';
import { type CardFormat, lacksOf, loadCardFormat, type Row } from '../../rules/cards/card-format.ts';
import { keyOf } from '../../rules/cards/rows.ts';
import { NAME_LIMIT, type ShelfItem } from '../../rules/core/shelf-item.ts';
import type { GameId } from '../../rules/games.ts';

type CardSet = Pick<ShelfItem, 'id' | 'name' | 'data' | 'lacks'>;

/** What has just happened, and a way back. */
export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; run(): unknown };
}

export const BUILT_IN = 'Built-in';

export class Workshop {
  readonly game: GameId;
  readonly cardFormat: CardFormat;
  readonly facesOf: Faces<unknown>;
  readonly chosen: Signal<string>;
  readonly sets = signal<readonly CardSet[]>([]);
  readonly notice = signal<Notice | undefined>(undefined);
  /** Storage has refused a write, so the sets last only as long as the page. */
  readonly isUnsaved = signal(false);

  /** The chosen set, unless that is the built-in one. */
  readonly set = computed(() => this.sets.value.find(({ id }) => id === this.chosen.value));
  readonly name = computed(() => this.set.value?.name ?? BUILT_IN);
  readonly content = computed(() => this.set.value?.data ?? this.cardFormat.stock);
  readonly rows = computed(() => this.cardFormat.rowsOf(this.content.value));
  readonly faces = computed(() => new Map(this.facesOf(this.content.value).map((face) => [face.id, face])));

  private queue = Promise.resolve();

  private constructor(game: GameId, cardFormat: CardFormat, facesOf: Faces<unknown>) {
    this.game = game;
    this.cardFormat = cardFormat;
    this.facesOf = facesOf;
    this.chosen = chosenSet(game);
  }

  static async open(game: GameId): Promise<Workshop> {
    const workshop = new Workshop(game, ...(await Promise.all([loadCardFormat(game), loadFaces(game)])));
    await workshop.refresh();
    return workshop;
  }

  /** The names of the game's pictures. */
  async icons(): Promise<string[]> {
    return Object.keys(await loadArt(this.game));
  }

  /** Keeps a new set and chooses it. */
  add(name: string, rows: readonly Row[]): Promise<void> {
    return this.inTurn(() => this.store(this.setOf(randomId(), this.freeName(name), rows)));
  }

  /** Puts one card in place of another, or adds or removes one. The built-in set is copied first. */
  swap(old: Row | undefined, fresh: Row | undefined): Promise<void> {
    return this.change(fresh ? `Saved ${fresh.name} in` : `Removed ${old?.name} from`, (rows) => {
      const index = old ? rows.findIndex((row) => keyOf(this.cardFormat, row) === keyOf(this.cardFormat, old)) : -1;
      const added = fresh ? [fresh] : [];
      return index < 0 ? [...added, ...rows] : rows.toSpliced(index, 1, ...added);
    });
  }

  /** @param deed Leads up to the set's name in the notice. */
  change(deed: string, edit: (rows: readonly Row[]) => readonly Row[]): Promise<void> {
    return this.inTurn(async () => {
      const before = this.set.value;
      const after = this.setOf(
        before?.id ?? randomId(),
        before?.name ?? this.freeName('My set'),
        edit(this.rows.value),
      );
      await this.store(after);
      const text = `${deed} ${before ? '' : 'a new set, '}“${after.name}”.`;
      this.offerUndo(text, () => (before ? this.store(before) : this.forget(after)));
    });
  }

  rename(id: string, name: string): Promise<void> {
    return this.inTurn(async () => {
      const set = this.sets.value.find((shelved) => shelved.id === id);
      if (set && name.trim()) await this.store({ ...set, name: this.freeName(name, set) }, false);
    });
  }

  remove(set: CardSet): Promise<void> {
    return this.inTurn(async () => {
      await this.forget(set);
      this.offerUndo(`Deleted “${set.name}”.`, () => this.store(set));
    });
  }

  /** Changes run one at a time, each on what is in storage by then: another tab may have edited other cards. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const run = (): Promise<void> => this.refresh().then(work);
    this.queue = this.queue.then(run, run);
    return this.queue;
  }

  private offerUndo(text: string, run: () => Promise<void>): void {
    this.notice.value = { text, action: { label: 'Undo', run: () => this.inTurn(run) } };
  }

  private setOf(id: string, name: string, rows: readonly Row[]): CardSet {
    const data = this.cardFormat.contentOf(rows);
    const lacks = lacksOf(this.cardFormat, data);
    return { id, name, data, ...(lacks.length > 0 && { lacks }) };
  }

  private freeName(wanted: string, self?: CardSet): string {
    const taken = new Set([BUILT_IN, ...this.sets.value.filter((set) => set !== self).map(({ name }) => name)]);
    const stem = wanted.trim() || 'My set';
    let name = stem.slice(0, NAME_LIMIT);
    for (let number = 2; taken.has(name); number++) name = `${stem.slice(0, NAME_LIMIT - 5)} ${number}`;
    return name;
  }

  private async refresh(): Promise<void> {
    if (!this.isUnsaved.value) this.sets.value = await listShelf(this.game, 'set').catch(() => this.sets.value);
  }

  private async store(set: CardSet, isChosen = true): Promise<void> {
    await this.attempt(keep({ ...set, game: this.game, kind: 'set' }));
    batch(() => {
      const sets = [...this.sets.value.filter(({ id }) => id !== set.id), set];
      this.sets.value = sets.sort((left, right) => left.name.localeCompare(right.name));
      if (isChosen) this.chosen.value = set.id;
      this.notice.value = undefined;
    });
  }

  private async forget(set: CardSet): Promise<void> {
    await this.attempt(discard(set.id));
    this.sets.value = this.sets.value.filter(({ id }) => id !== set.id);
  }

  private async attempt(write: Promise<unknown>): Promise<void> {
    await write.catch(() => {
      this.isUnsaved.value = true;
    });
  }
}
