// The profiles that could be copied into this repository.
import type { Buffer } from "node:buffer";
import { homeFolder } from "../platform/paths.ts";
import { runtime } from "../platform/runtime.ts";
import { personalStoreIn, projectStoreIn } from "../store/workspace.ts";
import type { Change } from "./changes.ts";
import { isNothing, READ_LIMIT_BYTES, readObjects } from "./git.ts";
import { copyTest } from "./likeness.ts";
import { isInside } from "./projects.ts";
import type { Site } from "./site.ts";

const MOST_OLD_PROFILES = 8;

/** Names the words that a file has of each profile of which it is a copy. */
type CopiedIn = (file: Buffer) => string[];

export interface Copy {
  change: Change;
  words: string[];
}

/** The spare, and the blobs that git has at a profile's path, still know a profile that was moved away. */
export async function readProfiles({ main, projects }: Site, blobs: string[]): Promise<CopiedIn> {
  const home = homeFolder();
  const absolute = (path: string): string => !path ? main : isInside(path) ? `${main}/${path}` : path;
  const paths = projects.flatMap(({ root, profiles }) => {
    const { spare } = projectStoreIn(absolute(root));
    return [...profiles.map(absolute), ...spare ? [`${spare}/profile`] : []];
  });
  const originals = [...new Set(paths), ...home ? [personalStoreIn(home).profile] : []].flatMap((path) => {
    const info = runtime.stat(path);
    return info?.size && !info.isDirectory ? [runtime.read(path).subarray(0, READ_LIMIT_BYTES)] : [];
  });
  await readObjects(blobs.slice(0, MOST_OLD_PROFILES), (_, bytes) => originals.push(bytes));
  const distinct = new Map(originals.map((bytes) => [new TextDecoder().decode(bytes), bytes]));
  const tests = [...distinct.values()].map(copyTest);
  return (file) => tests.flatMap((test, i) => Array.from(test(file) ?? [], (word) => `${i}:${word}`));
}

/**
 * Leaves out edits of a file that had the same words already, as when the user took the profile from a tracked
 * CLAUDE.md. An earlier version counts only if it is not among the changes itself.
 */
export async function revealingMore(copies: Copy[], copiedIn: CopiedIn): Promise<Change[]> {
  const changed = new Set(copies.map(({ change }) => change.blob));
  const earlier = copies.map(({ change }) => change).filter(({ before }) => !isNothing(before) && !changed.has(before));
  const wordsOf = new Map<string, Set<string>>();
  await readObjects([...new Set(earlier.map(({ before }) => before))], (id, bytes) => {
    wordsOf.set(id, new Set(copiedIn(bytes)));
  });
  const known = new Map(earlier.toReversed().map(({ path, before }) => [path, wordsOf.get(before)!]));
  return copies.filter(({ change, words }) => !words.every((word) => known.get(change.path)?.has(word)))
    .map(({ change }) => change);
}
