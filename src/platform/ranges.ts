import { type OpenFile, runtime } from "./runtime.ts";

/** The bytes from `start` up to `end`. */
export type ReadRange = (start: number, end: number) => Uint8Array;

const MOST_OPEN = 8;
const PAGE = 16_384;

/** Oldest first. Nothing says when a reader is done, so a server closes the oldest, which is opened again if needed. */
const openFiles = new Map<string, OpenFile>();

function opened(path: string): OpenFile {
  let file = openFiles.get(path);
  if (!file) openFiles.set(path, file = runtime.open(path));
  if (openFiles.size > MOST_OPEN) {
    const [[oldest, old]] = openFiles;
    old.close();
    openFiles.delete(oldest);
  }
  return file;
}

/** Reads parts of a file that never changes. It is opened at once, so that deleting it does not disturb the reader. */
export function rangesOf(path: string): ReadRange {
  opened(path);
  const read: ReadRange = (start, end) => {
    const bytes = new Uint8Array(end - start);
    return bytes.subarray(0, opened(path).read(bytes, start));
  };
  const pages: Uint8Array[] = [];
  return (start, end) => {
    const page = Math.floor(start / PAGE);
    const first = page * PAGE;
    if (end > first + PAGE) return read(start, end);
    return (pages[page] ??= read(first, first + PAGE)).subarray(start - first, end - first);
  };
}
