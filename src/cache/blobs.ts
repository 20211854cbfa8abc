// A file of numbered texts that can be read one at a time: a table of offsets, then the texts.
import type { ReadRange } from "../platform/ranges.ts";
import { decode } from "../platform/text.ts";

export function packBlobs(texts: string[]): Uint8Array {
  const tableSize = (texts.length + 1) * 4;
  const file = new Uint8Array(texts.reduce((size, text) => size + text.length * 3, tableSize));
  const offsets = new Uint32Array(file.buffer, 0, texts.length + 1);
  const encoder = new TextEncoder();
  offsets[0] = tableSize;
  texts.forEach((text, i) => offsets[i + 1] = offsets[i] + encoder.encodeInto(text, file.subarray(offsets[i])).written);
  return file.subarray(0, offsets[texts.length]);
}

/** Ends in a comma, so that a run of them parses at once. */
export const jsonBlob = (value: unknown): string => `${JSON.stringify(value)},`;

export class Blobs {
  constructor(readonly read: ReadRange) {}

  #offset(position: number): number {
    const bytes = this.read(position * 4, position * 4 + 4);
    return new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  }

  bytes(first: number, count = 1): Uint8Array {
    return this.read(this.#offset(first), this.#offset(first + count));
  }

  values<T>(first: number, count = 1): T[] {
    return JSON.parse(`[${decode(this.bytes(first, count).subarray(0, -1))}]`);
  }
}
