/** A cell's limit is Excel's. */
export const OWN_LIMITS = { columns: 100, heading: 200, cell: 32_767 } as const;

/** What a user keeps in a card file besides the cards. It is the `own` field of a card game's content. */
export interface OwnColumns {
  readonly headings: readonly string[];
  /** Only the cards that have something there. */
  readonly rows: readonly { readonly id: string; readonly cells: readonly string[] }[];
}
