/** Something that cannot be done. The message is for the player, and nothing has changed. */
export class Refusal extends Error {
  /** The rule that "Why?" opens. */
  readonly rule?: string;

  constructor(message: string, options?: ErrorOptions & { rule?: string }) {
    super(message, options);
    this.rule = options?.rule;
  }
}
