// For names and change detection, never for security: `node:crypto` is slow to load and `crypto.subtle` is async.

function lane(text: string, seed: number, multiplier: number): number {
  let state = seed;
  for (let i = 0; i < text.length; i++) {
    state = Math.imul(state ^ text.charCodeAt(i), multiplier);
    state ^= state >>> 15;
  }
  state = Math.imul(state ^ text.length, 0x85ebca6b);
  return (state ^ (state >>> 13)) >>> 0;
}

export const hashNumber = (text: string): number => lane(text, 0x811c9dc5, 0x9e3779b1);

const hex = (value: number): string => value.toString(16).padStart(8, "0");

/** 20 hex digits. Stored ids are made from it, so its results must never change. */
export function hash(...parts: (string | number)[]): string {
  const text = parts.join("\0");
  return hex(hashNumber(text)) + hex(lane(text, 0x1b873593, 0xc2b2ae35)) + hex(lane(text, 7, 0x27d4eb2f)).slice(4);
}
