/** The sets of one game on this device, and every change that the cards page can make to them. */

import { batch, computed, type Signal, signal } from '@preact/signals';
import type { PictureFile } from '../../photos/matching.ts';
import { loadAllArt } from '../../platform/art.ts';
import { designOf, designWith, setOf, withCard } from '../../platform/card-sets.ts';
import { changes } from '../../platform/changes.ts';
import type { Deletion, Lost } from '../../platform/deletion.ts';
import { randomId } from '../../platform/ids.ts';
import { bringBack, listDeleted } from '../../platform/recently-deleted.ts';
import { chosenSet, listShelf } from '../../platform/shelf.ts';
import { discard, keep } from '../../platform/shelving.ts';
import type { Faces } from '../../print/core/kit.ts';
import { loadFaces } from '../../print/kits.ts';
import { type CardFormat, countCards, loadCardFormat, type Row } from '../../rules/cards/card-format.ts';
import { MAX_CARDS, TOO_MANY } from '../../rules/cards/columns.ts';
import { merged } from '../../rules/cards/identity.ts';
import { playableOf } from '../../rules/cards/playing.ts';
import { cardSlots } from '../../rules/cards/slots.ts';
import type { Album } from '../../rules/core/album.ts';
import type { Design } from '../../rules/core/design.ts';
import { isEqual, keepingIdentity } from '../../rules/core/json.ts';
import { Refusal } from '../../rules/core/refusal.ts';
import { FORMAT_VERSION } from '../../rules/core/save.ts';
import { BUILT_IN, freeName, type ShelfItem } from '../../rules/core/shelf-item.ts';
import type { Slots } from '../../rules/core/slots.ts';
import type { GameId } from '../../rules/games.ts';

/** What has just happened, and a way back. */
export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; run(): unknown };
}

/** A page that opens this soon after a deletion still offers its Undo. */
const UNDO_OFFERED_MS = 120_000;

export class Workshop {
  readonly game: GameId;
  readonly cardFormat: CardFormat;
  readonly facesOf: Faces<unknown>;
  readonly slots: Slots;
  readonly chosen: Signal<string>;
  readonly sets = signal<readonly ShelfItem[]>([]);
  readonly notice = signal<Notice | undefined>(undefined);
  /** The pictures that came with an import, until the page has taken them in. */
  readonly arriving = signal<readonly PictureFile[]>([]);
  /** Storage has refused a write, so the sets last only as long as the page. */
  readonly isUnsaved = signal(false);

  /** The chosen set, unless that is the built-in one. */
  readonly set = computed(() => this.sets.value.find(({ id }) => id === this.chosen.value));
  readonly name = computed(() => this.set.value?.name ?? BUILT_IN);
  readonly content = computed(() => this.set.value?.data ?? this.cardFormat.stock);
  readonly rows = computed(() => this.cardFormat.rowsOf(this.content.value));
  readonly playable = computed(() => playableOf(this.cardFormat, this.content.value));
  readonly faces = computed(() => new Map(this.facesOf(this.content.value).map((face) => [face.id, face])));

  private queue = Promise.resolve();

  private constructor(game: GameId, cardFormat: CardFormat, facesOf: Faces<unknown>) {
    this.game = game;
    this.cardFormat = cardFormat;
    this.facesOf = facesOf;
    this.slots = cardSlots(cardFormat);
    this.chosen = chosenSet(game);
  }

  static async open(game: GameId): Promise<Workshop> {
    const workshop = new Workshop(game, ...(await Promise.all([loadCardFormat(game), loadFaces(game)])));
    await Promise.all([workshop.refresh(), workshop.recall()]);
    await workshop.reappraise();
    changes.subscribe(() => workshop.inTurn(async () => {}));
    return workshop;
  }

  /** The names of every picture that we ship. */
  async icons(): Promise<string[]> {
    return Object.keys(await loadAllArt());
  }

  /** Keeps a new set and chooses it. */
  add(name: string, rows: readonly Row[], design?: Design): Promise<void> {
    return this.inTurn(async () => void (await this.store(this.newSet(name, rows, design))));
  }

  /** Changes what holds for the whole of the chosen set. */
  redesign(change: Design): Promise<void> {
    return this.inTurn(async () => {
      const set = this.set.value;
      if (set)
        await this.store(
          { ...set, ...setOf(this.cardFormat, this.rows.value, { ...designOf(set.data), ...change }) },
          'nothing',
        );
    });
  }

  /** Puts one card in place of another, or adds or removes one. The built-in set is copied first. */
  swap(old: Row | undefined, fresh: Row | undefined, photos?: Album): Promise<void> {
    return this.inTurn(async () => {
      const before = this.set.value ?? this.newSet('', this.rows.value);
      const isNew = !this.set.value;
      const { rows, loss } = withCard(this.cardFormat, before, old, fresh);
      const after = { ...before, ...setOf(this.cardFormat, rows, designWith(before.data, photos)) };
      // As after the second half of a double tap, whose Undo would be no use.
      if (!isNew && isEqual(after.data, before.data)) return;
      const deletion = await this.store(after, loss);
      const deed = fresh ? `Saved ${fresh.name} in` : `Removed ${old?.name} from`;
      this.offerUndo(`${deed} ${isNew ? 'a new set, ' : ''}“${after.name}”.`, async () => {
        const current = this.sets.value.find(({ id }) => id === after.id);
        if (!current) return;
        if (deletion) return this.recover(deletion);
        if (isNew && isEqual(current.data, after.data)) return void (await this.forget(current));
        const undone = withCard(this.cardFormat, current, fresh, old);
        await this.store({ ...current, ...setOf(this.cardFormat, undone.rows, designOf(current.data)) }, undone.loss);
      });
    });
  }

  /** Adds a file's cards to the chosen set, or puts them in place of its own. */
  take(file: Parameters<typeof merged>[2], how: 'add' | 'replace', design?: Design): Promise<void> {
    return this.inTurn(async () => {
      const before = this.set.value ?? this.newSet('', this.rows.value);
      const rows = merged(this.cardFormat, this.rows.value, file, how);
      if (countCards(this.cardFormat, rows) > MAX_CARDS) throw new Refusal(TOO_MANY);
      const kept = how === 'add' ? { ...design, ...designOf(before.data) } : { ...designOf(before.data), ...design };
      const deletion = await this.store({ ...before, ...setOf(this.cardFormat, rows, kept) });
      this.offerWayBack(`${how === 'add' ? 'Added to' : 'Replaced'} the cards of “${before.name}”.`, before, deletion);
    });
  }

  /** As a `Studio`. The built-in set is copied first. */
  revise(change: (content: unknown) => unknown, deed?: string, isPartOfLast = false): Promise<void> {
    return this.inTurn(async () => {
      const before = this.set.value ?? this.newSet('', this.rows.value);
      const notice = this.notice.value;
      const deletion = await this.store({ ...before, data: change(before.data) }, deed ? undefined : 'nothing');
      if (deed) this.offerWayBack(deed, before, deletion);
      else if (isPartOfLast) this.notice.value = notice;
    });
  }

  rename(id: string, name: string): Promise<void> {
    return this.inTurn(async () => {
      const set = this.sets.value.find((shelved) => shelved.id === id);
      const others = this.sets.value.filter((other) => other !== set);
      if (set && name.trim()) await this.store({ ...set, name: freeName(name.trim(), others) });
    });
  }

  remove(id: string): Promise<void> {
    return this.inTurn(async () => {
      const set = this.sets.value.find((shelved) => shelved.id === id);
      if (set) this.offerWayBack(`Deleted “${set.name}”.`, set, await this.forget(set));
    });
  }

  /** Changes run one at a time, each on what is in storage by then: another tab may have edited other cards. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const run = (): Promise<void> =>
      this.refresh()
        .then(work)
        .catch((error) => {
          if (!(error instanceof Refusal)) throw error;
          this.notice.value = { text: error.message };
        });
    this.queue = this.queue.then(run, run);
    return this.queue;
  }

  private offerUndo(text: string, run: () => Promise<void>): void {
    this.notice.value = { text, action: { label: 'Undo', run: () => this.inTurn(run) } };
  }

  /** Where storage is refused nothing is set aside, so the set comes back from this page's memory. */
  private offerWayBack(text: string, set: ShelfItem, deletion: Deletion | undefined): void {
    this.offerUndo(text, async () => (deletion ? this.recover(deletion) : void (await this.store(set))));
  }

  /** An earlier release may have judged that a set cannot be played, where this one finds that it can. */
  private async reappraise(): Promise<void> {
    const set = this.set.value;
    if (!set?.lacks) return;
    const { lacks, leftOut } = setOf(this.cardFormat, this.rows.value, undefined);
    if (!isEqual(lacks, set.lacks)) await this.store({ ...set, lacks, leftOut }, 'nothing');
  }

  private async recall(): Promise<void> {
    const [last] = (await listDeleted(this.game).catch(() => [])).filter(({ lost }) => lost.kind !== 'game');
    if (!last || Date.now() - last.at > UNDO_OFFERED_MS || last.lost.kind === 'game') return;
    const { name } = last.lost.kind === 'card' ? last.lost.card : last.lost.item;
    this.offerUndo(`${last.wasReplaced ? 'Replaced' : 'Deleted'} “${name}”.`, () => this.recover(last));
  }

  private async recover(deletion: Deletion): Promise<void> {
    try {
      await bringBack(deletion);
      await this.refresh();
      if (deletion.lost.kind === 'shelved') this.chosen.value = deletion.lost.item.id;
    } catch (error) {
      this.notice.value = { text: `That could not be undone. ${(error as Error).message}` };
    }
  }

  private newSet(name: string, rows: readonly Row[], design?: Design): ShelfItem {
    const identity = { version: FORMAT_VERSION, id: randomId(), game: this.game, updatedAt: Date.now() };
    return {
      ...identity,
      kind: 'set',
      name: freeName(name.trim() || 'My set', this.sets.value),
      ...setOf(this.cardFormat, rows, design),
    };
  }

  private async refresh(): Promise<void> {
    if (this.isUnsaved.value) return;
    this.sets.value = keepingIdentity(this.sets.value, await listShelf(this.game, 'set').catch(() => this.sets.value));
  }

  private async store(set: ShelfItem, loss?: Lost | 'nothing'): Promise<Deletion | undefined> {
    const shelving = await this.attempt(keep(set, loss));
    batch(() => {
      const sets = [...this.sets.value.filter(({ id }) => id !== set.id), shelving?.item ?? set];
      this.sets.value = sets.sort((left, right) => left.name.localeCompare(right.name));
      this.chosen.value = set.id;
      this.notice.value = undefined;
    });
    return shelving?.deletion;
  }

  private async forget({ id }: ShelfItem): Promise<Deletion | undefined> {
    const deletion = await this.attempt(discard(id));
    this.sets.value = this.sets.value.filter((set) => set.id !== id);
    return deletion;
  }

  private async attempt<Result>(write: Promise<Result>): Promise<Result | undefined> {
    try {
      return await write;
    } catch {
      this.isUnsaved.value = true;
      return undefined;
    }
  }
}
