// An inverted index in one file, read by seeking, so that a look-up costs the same whatever the size of the memory.
// The file is an offset table and JSON blobs: first the sizes, then buckets of terms, then the entries.
import { hashNumber } from "../platform/hash.ts";
import { type OpenFile, runtime, unlessMissing } from "../platform/runtime.ts";
import { decode, encode } from "../platform/text.ts";
import { termsOf } from "../understand/subject/terms.ts";
import type { Entry } from "./entry.ts";

/** A term in more entries than this names no subject. */
const MOST_POSTINGS = 200;
const TERMS_PER_BUCKET = 4;

type Bucket = [term: string, positions: number[]][];

export interface RecallIndex {
  size: number;
  /** The positions of the entries that hold `term`, most important first; undefined if too many do. */
  holding(term: string): number[] | undefined;
  entry(position: number): Entry;
  close(): void;
}

/** A new name each time, so that a head never meets an index other than its own. */
export const indexName = (): string => `recall-${Math.random().toString(36).slice(2)}`;

export function buildIndex(entries: Entry[]): Uint8Array {
  const postings = new Map<string, number[]>();
  entries.forEach(({ text }, position) => {
    for (const term of termsOf(text)) postings.get(term)?.push(position) ?? postings.set(term, [position]);
  });
  const buckets = Array.from({ length: Math.ceil(postings.size / TERMS_PER_BUCKET) + 1 }, (): Bucket => []);
  for (const [term, positions] of postings) {
    buckets[hashNumber(term) % buckets.length].push([term, positions.length > MOST_POSTINGS ? [] : positions]);
  }
  const blobs = [[buckets.length, entries.length], ...buckets, ...entries].map((blob) => JSON.stringify(blob));
  // JSON holds no raw newline, so the offsets can be found after encoding everything at once.
  const body = encode(blobs.join("\n") + "\n");
  const offsets = new Uint32Array(blobs.length + 1);
  for (let i = 0, start = 0; i <= blobs.length; i++, start = body.indexOf(10, start) + 1) {
    offsets[i] = offsets.byteLength + start;
  }
  const file = new Uint8Array(offsets.byteLength + body.length);
  file.set(new Uint8Array(offsets.buffer));
  file.set(body, offsets.byteLength);
  return file;
}

function readBlob<T>(file: OpenFile, position: number): T {
  const bounds = new Uint32Array(2);
  file.read(new Uint8Array(bounds.buffer), position * 4);
  const bytes = new Uint8Array(Math.min(bounds[1] - bounds[0], 1 << 20));
  file.read(bytes, bounds[0]);
  return JSON.parse(decode(bytes));
}

export function openIndex(path: string): RecallIndex | undefined {
  const file = unlessMissing(() => runtime.open(path));
  if (!file) return;
  const [buckets, size] = readBlob<number[]>(file, 0);
  return {
    size,
    holding(term) {
      const positions = readBlob<Bucket>(file, 1 + hashNumber(term) % buckets).find(([held]) => held === term)?.[1];
      return positions?.length === 0 ? undefined : positions ?? [];
    },
    entry: (position) => readBlob(file, 1 + buckets + position),
    close: () => file.close(),
  };
}
