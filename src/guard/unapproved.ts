// Finds staged block text that the user has not approved with `share`.
import { resolvePath } from "../platform/paths.ts";
import { lineKey, readLedger } from "../share/ledger.ts";
import { findBlock, isFrame, splitLines } from "../share/block.ts";
import { AGENTS_FILE } from "../share/place.ts";
import { openContext } from "../store/context.ts";
import { asInput, git, linesOf, readObjects, textOf } from "./git.ts";
import { isInside } from "./projects.ts";
import type { Site } from "./site.ts";

export interface Unapproved {
  path: string;
  /** Of the project whose block it is. */
  root: string;
  texts: string[];
}

/** Where a teammate's text can come from. Not the stash, which holds the user's own unapproved work. */
const HISTORY = ["HEAD", "MERGE_HEAD", "FETCH_HEAD", "CHERRY_PICK_HEAD", "--branches", "--tags", "--remotes"];

/** Every line that a committed version of the file has. */
async function committedKeys(path: string): Promise<Set<string>> {
  const pathspec = `:(top,literal)${path}`;
  const commits = await git([
    "--no-literal-pathspecs",
    "rev-list",
    "--ignore-missing",
    "--full-history",
    ...HISTORY,
    "--",
    textOf(pathspec),
  ]);
  const found = await git(["cat-file", "--batch-check"], asInput(linesOf(commits).map((id) => `${id}:${path}`)));
  const blobs = new Set(linesOf(found).flatMap((line) => /^(\w+) blob \d+$/.exec(line)?.[1] ?? []));
  const lines = new Set<string>();
  await readObjects([...blobs], (_, bytes) => splitLines(bytes).forEach((line) => lines.add(line)));
  return new Set([...lines].map(lineKey));
}

/** `files` are the staged ones that mention a marker. */
export async function findUnapproved(site: Site, files: Map<string, Uint8Array>): Promise<Unapproved[]> {
  const { approved, written } = readLedger(site.commonFolder);
  const found: Unapproved[] = [];
  for (const [path, bytes] of files) {
    const root = site.projects.map(({ root }) => root).filter(isInside)
      .find((root) => resolvePath(`./${root}/${AGENTS_FILE}`, site.top) === `${site.top}/${textOf(path)}`);
    const isAuto = root !== undefined &&
      (await openContext({ root: `${site.main}/${root}` })).settings.values.share === "auto";
    const block = isAuto ? findBlock(bytes) : undefined;
    const inBlock = new Set(block && "lines" in block ? block.lines.filter((line) => !isFrame(line)) : []);
    // What a hook wrote needs approval wherever it is now, and whatever the setting has become.
    const suspects = splitLines(bytes)
      .filter((line) => (inBlock.has(line) || written.has(lineKey(line))) && !approved.has(lineKey(line)));
    const known = suspects.length ? await committedKeys(path) : new Set();
    const texts = suspects.filter((line) => !known.has(lineKey(line)));
    if (texts.length) found.push({ path, root: root ?? "", texts });
  }
  return found;
}
