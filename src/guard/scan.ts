// Finds the private files among changes, with the same few git processes however many there are.
import type { Buffer } from "node:buffer";
import { readEdge } from "../platform/files.ts";
import { homeFolder, nameOf } from "../platform/paths.ts";
import { PROFILE_NAME } from "../store/layout.ts";
import { personalStoreIn, projectStoreIn } from "../store/workspace.ts";
import type { Change, TakeChange } from "./changes.ts";
import { isBinary, type Kind, kindByShape } from "./content.ts";
import { isNothing, READ_LIMIT_BYTES, readObjects, textOf } from "./git.ts";
import { copyTest } from "./likeness.ts";
import { foldPath, privatePlaceTest } from "./paths.ts";
import { isInside } from "./projects.ts";
import type { Site } from "./site.ts";

export interface Leak extends Change {
  kind: Kind;
  /** The private file or folder that it is in. A copy elsewhere has none. */
  place?: string;
}

const SUBMODULE = "160000";
const MOST_OLD_PROFILES = 8;

/** The spare still knows a profile that was moved away. */
function profileTexts({ main, projects }: Site): string[] {
  const home = homeFolder();
  const paths = projects.flatMap(({ root, profiles }) => [
    ...profiles.map((path) => isInside(path) ? `${main}/${path}` : path),
    ...[projectStoreIn(root ? `${main}/${root}` : main).spare ?? []].flat().map((spare) => `${spare}/profile`),
  ]);
  return [...paths, ...home ? [personalStoreIn(home).profile] : []].map((path) => readEdge(path, READ_LIMIT_BYTES));
}

/** A copy of the whole memory folder brings its caches, which hold the same text in no shape of their own. */
function cachesBeside(leaks: Leak[], changes: Change[]): Leak[] {
  const folders = new Set(leaks.map(({ path }) => path.slice(0, path.lastIndexOf("/") + 1)));
  return changes.filter(({ path }) => path.includes(".cache/") && folders.has(path.slice(0, path.indexOf(".cache/"))))
    .map((change) => ({ ...change, kind: "generated" }));
}

/** `seeText` is shown each text file that is not private. */
export async function findLeaks(
  site: Site,
  list: (take: TakeChange) => Promise<void>,
  seeText?: (change: Change, bytes: Buffer) => void,
): Promise<Leak[]> {
  const placeOf = privatePlaceTest(site.projects);
  const profiles = new Set(site.projects.flatMap(({ profiles }) => profiles.map(foldPath)));
  const [leaks, byBlob, oldProfiles] = [[] as Leak[], new Map<string, Change[]>(), new Set<string>()];
  await list((change) => {
    const path = textOf(change.path);
    const place = placeOf(path);
    const isProfile = place && (profiles.has(foldPath(path)) || nameOf(foldPath(path)) === PROFILE_NAME);
    if (isProfile && !isNothing(change.before) && change.mode !== SUBMODULE) oldProfiles.add(change.before);
    if (isNothing(change.blob)) return;
    if (place) leaks.push({ ...change, place, kind: isProfile ? "profile" : "folder" });
    else if (change.mode !== SUBMODULE) byBlob.get(change.blob)?.push(change) ?? byBlob.set(change.blob, [change]);
  });
  if (!byBlob.size) return leaks;
  const texts = new Set(profileTexts(site));
  await readObjects([...oldProfiles].slice(0, MOST_OLD_PROFILES), (_, bytes) => {
    texts.add(bytes.toString());
  });
  const copyTests = [...texts].filter(Boolean).map(copyTest);
  const others: Change[] = [];
  await readObjects([...byBlob.keys()], (blob, bytes) => {
    const isText = !isBinary(bytes);
    const kind = isText && (kindByShape(bytes) ?? (copyTests.some((isCopy) => isCopy(bytes)) && "profile"));
    for (const change of byBlob.get(blob)!) {
      if (kind) leaks.push({ ...change, kind });
      else others.push(change);
      if (!kind && isText) seeText?.(change, bytes);
    }
  });
  return leaks.concat(cachesBeside(leaks.filter(({ kind }) => kind === "generated"), others));
}
