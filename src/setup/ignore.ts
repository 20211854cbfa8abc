// Keeps the profile and the memory out of git, npm packages and Docker images.
import { exists } from "../platform/files.ts";
import { launcherIn, scriptIn, type Store } from "../store/layout.ts";
import { AGENTS } from "./agents.ts";
import type { Editor } from "./edit/editor.ts";
import { lineBlock } from "./edit/line-block.ts";
import { isSymlink } from "./plan.ts";
import { receiptFile } from "./receipt.ts";
import { hookFiles, type Site, within } from "./site.ts";
import { holdsHooks } from "./wiring.ts";

/** Git does not follow a symlinked ignore file, and a clone could aim one anywhere. */
export const ignoreFiles = ({ root }: Store): string[] =>
  [".gitignore", ".npmignore", ".dockerignore"].map((name) => `${root}/${name}`)
    .filter((path) => !isSymlink(path) && (path.endsWith("/.gitignore") || exists(path)));

/** `DONGWO_HOME` may name a folder that holds other things, so only a folder of our own name is hidden whole. */
export function privatePaths(store: Store): string[] {
  const { home, memory, profile, config } = store;
  // A rule that ends in a slash passes over a symlink.
  const folder = isSymlink(home) ? home : `${home}/`;
  const own = home.endsWith("/.dongwo") ? [folder] : [scriptIn(home), launcherIn(home), receiptFile(store), config];
  return [profile, ...own, ...memory.endsWith("/.dongwo/memory") ? [] : [`${memory}/`]];
}

const rulesFor = (folder: string, paths: string[]): string[] =>
  paths.flatMap((path) => within(folder, path) ?? []).map((path) => `/${path.replace(/[\\*?[\]]/g, "\\$&")}`);

export const ignoreBlock = (store: Store): Editor => lineBlock(rulesFor(store.root, privatePaths(store)));

/**
 * Git's own exclude file holds on every branch and is never committed, which suits the agent settings: their paths are
 * this machine's. It makes no difference to a file that the user tracks.
 */
export function planExcludes(site: Site, alsoHidden: string[]): void {
  const { checkout, store, plan } = site;
  if (!checkout) return;
  const settings = AGENTS.filter((agent) => hookFiles(site, agent).some((file) => holdsHooks(site, file)))
    .flatMap(({ projectFile }) => projectFile ? `${store.root}/${projectFile}` : []);
  const rules = rulesFor(checkout.main, [...alsoHidden, ...settings]);
  const [path, block] = [`${checkout.commonFolder}/info/exclude`, lineBlock(rules, within(checkout.main, store.root))];
  if (rules.length) plan.add(path, block);
  else plan.takeOut(path, block);
}
