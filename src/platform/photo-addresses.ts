/** Stored photos as addresses, for a page to show. */
import { type Signal, signal } from '@preact/signals';
import { typeOfPhoto } from '../print/core/photos.ts';
import { readPhoto } from './photos.ts';

type Address = `blob:${string}` | 'missing' | undefined;

const addresses = new Map<string, Signal<Address>>();

async function load(hash: string, address: Signal<Address>): Promise<void> {
  // Where storage cannot be read, cards keep their scenes.
  const bytes = await readPhoto(hash).catch(() => undefined);
  const file = bytes && new Blob([bytes as Uint8Array<ArrayBuffer>], { type: typeOfPhoto(bytes) });
  address.value = file ? (URL.createObjectURL(file) as Address) : 'missing';
}

/** Nothing until storage has answered, when a component that asked is drawn again. */
export function addressOf(hash: string): Signal<Address> {
  const known = addresses.get(hash);
  if (known) return known;
  const address = signal<Address>();
  addresses.set(hash, address);
  void load(hash, address);
  return address;
}

/** A photo that was missing has arrived. */
export function noteStored(hash: string): void {
  const address = addresses.get(hash);
  if (address?.peek() === 'missing') void load(hash, address);
}
