import { t } from "../language.ts";
import { Refusal } from "../refusal.ts";

/** Why a run left the article as it was. The message quotes no record, no answer and no key. */
export class Failure extends Refusal {
  constructor(message: string, readonly details: { retryAfterMs?: number; misworded?: string[] } = {}) {
    super(message);
  }
}

export const refused = (cause: string, misworded?: string[]): Failure =>
  new Failure(t(`its answer was refused, as ${cause}`, `其回答未被采纳：${cause}`), { misworded });

/** A back end: gives the model's text, or throws. It gives up when `signal` aborts. */
export type Ask = (call: {
  organizer: string;
  model: string;
  instructions: string;
  request: string;
  signal: AbortSignal;
}) => Promise<string>;

export const LONGEST_ANSWER_BYTES = 1_048_576;
