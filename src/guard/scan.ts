// Finds the private files among changes, with the same few git processes however many there are.
import type { Buffer } from "node:buffer";
import { nameOf } from "../platform/paths.ts";
import { PROFILE_NAME } from "../store/layout.ts";
import type { Change, TakeChange } from "./changes.ts";
import { isBinary, type Kind, kindByShape } from "./content.ts";
import { isNothing, readObjects, textOf } from "./git.ts";
import { foldPath, privatePlaceTest } from "./paths.ts";
import { type Copy, readProfiles, revealingMore } from "./profiles.ts";
import type { Site } from "./site.ts";

export interface Leak extends Change {
  kind: Kind;
  /** The private file or folder that it is in. A copy elsewhere has none. */
  place?: string;
}

const SUBMODULE = "160000";

/** A copy of the whole memory folder brings its caches, which hold the same text in no shape of their own. */
function cachesBeside(leaks: Leak[], changes: Change[]): Leak[] {
  const folders = new Set(leaks.map(({ path }) => path.slice(0, path.lastIndexOf("/") + 1)));
  return changes.filter(({ path }) => path.includes(".cache/") && folders.has(path.slice(0, path.indexOf(".cache/"))))
    .map((change) => ({ ...change, kind: "generated" }));
}

/** `seeText` is shown each text file outside the private paths. */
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
  const copiedIn = await readProfiles(site, [...oldProfiles]);
  const [others, copies] = [[] as Change[], [] as Copy[]];
  await readObjects([...byBlob.keys()], (blob, bytes) => {
    const isText = !isBinary(bytes);
    const kind = isText ? kindByShape(bytes) : undefined;
    const words = kind ? [] : copiedIn(bytes);
    for (const change of byBlob.get(blob)!) {
      if (kind) leaks.push({ ...change, kind });
      else if (words.length) copies.push({ change, words });
      else others.push(change);
      if (!kind && isText) seeText?.(change, bytes);
    }
  });
  return leaks.concat(
    (await revealingMore(copies, copiedIn)).map((change) => ({ ...change, kind: "profile" })),
    cachesBeside(leaks.filter(({ kind }) => kind === "generated"), others),
  );
}
