export type RefusalCode = "invalid" | "no-match" | "ambiguous" | "stale" | "forbidden";

/** A request that was turned down with nothing changed. The message is one line for the user. */
export class Refusal extends Error {
  constructor(message: string, readonly code: RefusalCode = "invalid") {
    super(message);
  }
}
