import { digest } from 'ohash/crypto';

/** SHA-256. The browser's own is asynchronous, and missing on a plain network address. */
export function contentHashOf(content: unknown): string {
  return digest(JSON.stringify(content));
}
