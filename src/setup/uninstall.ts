import { planGitHooksRemoval } from "../guard/install.ts";
import { exists, listFolder, readText, remove } from "../platform/files.ts";
import { parentOf } from "../platform/paths.ts";
import { listEvents } from "../store/inbox.ts";
import { launcherIn, scriptIn, type Store } from "../store/layout.ts";
import { findRestorable } from "../store/restore.ts";
import { type Agent, AGENTS } from "./agents.ts";
import { ignoreBlock, ignoreFiles, planExcludes, privatePaths } from "./ignore.ts";
import { receiptFile } from "./receipt.ts";
import type { Site } from "./site.ts";
import { isStarter } from "./starters.ts";
import { tracked } from "./trust.ts";
import { disconnect } from "./wiring.ts";

function isUntouched(path: string): boolean {
  try {
    return isStarter(readText(path) ?? "");
  } catch {
    return false;
  }
}

/** What the user wrote or Dongwo learned, which stays. */
export function keptPaths(store: Store): string[] {
  const hasMemory = listEvents(store.inbox).length > 0 || listFolder(`${store.home}/projects`).length > 0;
  const written = [store.profile, store.config].filter((path) => exists(path) && !isUntouched(path));
  return [...hasMemory ? [store.memory] : [], ...written];
}

/** Removes only the hooks of `agents`. */
export function planDisconnect(site: Site, agents: Agent[]): void {
  agents.forEach((agent) => disconnect(site, agent));
  if (exists(scriptIn(site.store.home))) planExcludes(site, privatePaths(site.store));
}

export function planUninstall(site: Site): void {
  const { store, plan } = site;
  AGENTS.forEach((agent) => disconnect(site, agent));
  if (store.scope === "project") {
    planGitHooksRemoval(store).forEach((change) => plan.write(change));
    // Rules that came with the clone, or in a file of ours that has since been committed, are the team's.
    const isCommitted = (path: string): boolean =>
      plan.created(path) && Boolean(site.checkout && tracked(site.checkout.main, [path]).length);
    const isOurs = (path: string): boolean => (plan.added(path) || !plan.receipt.program) && !isCommitted(path);
    for (const path of ignoreFiles(store).filter(isOurs)) plan.takeOut(path, ignoreBlock(store));
    // The memory folder ignores itself.
    planExcludes(site, keptPaths(store).filter((path) => path !== store.memory));
  }
  const ours = [scriptIn(store.home), launcherIn(store.home), receiptFile(store)];
  for (const path of [...ours, ...[store.profile, store.config].filter(isUntouched)]) {
    plan.write({ path, content: undefined });
  }
}

/** Where nothing was ever learned or written, no trace stays. */
export function removeUnusedStore({ store, plan }: Site): void {
  const lost = findRestorable(store);
  const hasSpare = lost.events.length > 0 || lost.files.some(([, copy]) => !isUntouched(copy));
  const isOurFolder = store.memory.endsWith("/.dongwo/memory");
  if (isOurFolder && !hasSpare && !keptPaths(store).length) {
    for (const path of [store.memory, store.spare ?? store.memory]) remove(path);
    const others = listFolder(store.home).filter((name) => ![".gitignore", "scripts"].includes(name));
    if (!others.length && !listFolder(parentOf(scriptIn(store.home))).length) remove(store.home);
  }
  plan.removeEmptyFolders();
}
