export const DIGITS = "0123456789";
export const HEX = DIGITS + "abcdef";
export const LOWER = "abcdefghijklmnopqrstuvwxyz";
export const UPPER = LOWER.toUpperCase();
export const BASE62 = DIGITS + LOWER + UPPER;

/** Seeded, so that a failure repeats. Secrets are drawn at test time, so that none is committed. */
export function seeded(seed: number) {
  const below = (limit: number): number => {
    seed = Math.imul(seed, 1664525) + 1013904223 >>> 0;
    return Math.floor(seed / 2 ** 32 * limit);
  };
  const pick = <T>(items: ArrayLike<T>): T => items[below(items.length)];
  const draw = (length: number, alphabet = BASE62): string => Array.from({ length }, () => pick(alphabet)).join("");
  return { below, pick, draw };
}

export function withLuhnDigit(digits: string): string {
  const sum = [...digits].reverse()
    .map((digit, at) => at % 2 ? Number(digit) : [0, 2, 4, 6, 8, 1, 3, 5, 7, 9][Number(digit)])
    .reduce((total, digit) => total + digit);
  return digits + (10 - sum % 10) % 10;
}
