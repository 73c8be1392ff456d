export const LIMITS = {
  fileBytes: 100_000_000,
  linkCharacters: 60_000,
  /** A denser QR code than this does not scan from one phone's screen to another. */
  qrCharacters: 1700,
  /** What a link may grow to when it is decompressed. */
  linkBytes: 2_000_000,
  nesting: 40,
  entries: 100_000,
  people: 2000,
  games: 5000,
} as const;

export function megabytes(bytes: number): string {
  return `${bytes / 1_000_000} MB`;
}
