/** A fresh id or seed. `crypto.randomUUID` would do, but a plain network address does not have it. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

/** The local date as 2027-01-31. */
export function dayOf(time: Date): string {
  return new Date(Date.UTC(time.getFullYear(), time.getMonth(), time.getDate())).toISOString().slice(0, 10);
}

export function today(): string {
  return dayOf(new Date());
}
