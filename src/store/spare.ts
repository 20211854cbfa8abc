// `git clean -fdx` removes the whole store, so the git folder keeps a second copy of what cannot be made again.
import { exists, inFolder, readText, remove, replaceFile, writeFile } from "../platform/files.ts";
import { errorCode, runtime } from "../platform/runtime.ts";
import { redact } from "../safety/redact.ts";
import type { Store } from "./layout.ts";

export const spareInbox = (store: Store): string | undefined => store.spare && `${store.spare}/inbox`;

function copyIfAbsent(from: string, to: string): void {
  try {
    inFolder(to, () => runtime.link(from, to));
  } catch (error) {
    // Another disk, or one without hard links.
    if (errorCode(error) !== "EEXIST" && !exists(to)) writeFile(to, runtime.read(from));
  }
}

/** `path` is an event's `<folder>/<id>`. */
export function keepSpare(store: Store, path: string): void {
  if (store.spare) copyIfAbsent(`${store.inbox}/${path}.md`, `${spareInbox(store)}/${path}.md`);
}

export function dropSpare(store: Store, path: string): void {
  if (store.spare) remove(`${spareInbox(store)}/${path}.md`);
}

export function restoreEvent(store: Store, path: string): void {
  copyIfAbsent(`${spareInbox(store)}/${path}.md`, `${store.inbox}/${path}.md`);
}

/** Pairs of a user's file and its spare. */
export const sparedFiles = ({ spare, profile, config }: Store): [string, string][] =>
  spare ? [[profile, `${spare}/profile`], [config, `${spare}/config`]] : [];

export const isSpareOf = (original: string, spare: string): boolean =>
  redact(new TextDecoder().decode(runtime.read(original))) === readText(spare);

/** The copies are redacted, as no file that Dongwo writes may hold a secret. A missing original keeps its spare. */
export function keepSpareFiles(store: Store): void {
  for (const [original, spare] of sparedFiles(store)) {
    const text = readText(original);
    const copy = text && redact(text);
    if (copy !== undefined && copy !== readText(spare)) replaceFile(store.spare!, spare, copy);
  }
}
