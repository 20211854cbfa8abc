// Fitted weights by the name of a sign. They are packed as sorted hashes, so that a fresh process parses nothing.
import { hashNumber } from "./hash.ts";

/** A weight is kept in a byte, as this many steps to the point. */
export const STEPS = 25;

/** How strongly each sign is present, mostly 1. */
export type Signs = Map<string, number>;

/** The top 24 bits of a hash, so about one unknown sign in a thousand is taken for a known one. */
export const keyOf = (sign: string): number => hashNumber(sign) >> 8;

/** Base64 of sorted 32-bit numbers, each a key over a weight. */
export function packWeights(weights: Record<string, number>): string {
  const rows = Int32Array.from(
    Object.entries(weights),
    ([sign, weight]) => keyOf(sign) << 8 | Math.max(-127, Math.min(Math.round(weight * STEPS), 127)) & 0xff,
  );
  return btoa(Array.from(new Uint8Array(rows.sort().buffer), (byte) => String.fromCharCode(byte)).join(""));
}

export class Weights {
  #rows: Int32Array;

  constructor(packed: string) {
    const { buffer, length } = Uint8Array.fromBase64(packed);
    this.#rows = new Int32Array(buffer, 0, length / 4);
  }

  #stepsOf(sign: string): number {
    const rows = this.#rows;
    const key = keyOf(sign);
    let low = 0;
    for (let high = rows.length; low < high;) {
      const middle = (low + high) >> 1;
      if (rows[middle] >> 8 < key) low = middle + 1;
      else high = middle;
    }
    return rows[low] >> 8 === key ? rows[low] << 24 >> 24 : 0;
  }

  /** The log-odds that the signs add up to. */
  sum(signs: Signs): number {
    let steps = 0;
    signs.forEach((strength, sign) => steps += strength * this.#stepsOf(sign));
    return steps / STEPS;
  }
}
