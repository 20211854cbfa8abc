import { t } from "../language.ts";
import { planGitHooks } from "../guard/install.ts";
import { consolidate } from "../operations/consolidate.ts";
import { exists, readText, remove } from "../platform/files.ts";
import { runtime } from "../platform/runtime.ts";
import { isInjectable } from "../records/record.ts";
import { launcherIn, prepareStore, scriptIn, type Store } from "../store/layout.ts";
import { earlierProfile, findRestorable, restore } from "../store/restore.ts";
import { loadSettings } from "../store/settings.ts";
import { guestStore, markSetUp, setupMarker } from "../store/workspace.ts";
import type { Agent } from "./agents.ts";
import { launchCommand, launcherScript } from "./commands.ts";
import { ignoreBlock, ignoreFiles, planExcludes, privatePaths } from "./ignore.ts";
import type { Parts } from "./parts.ts";
import { isSymlink } from "./plan.ts";
import { receiptFile } from "./receipt.ts";
import { warn } from "./report.ts";
import { hookFiles, type Site } from "./site.ts";
import { starterConfig, starterProfile } from "./starters.ts";
import { connect, isUpToDate, pluginCopy, pluginText } from "./wiring.ts";

/** Where user-level hooks kept this project's memory while it had no setup of its own. */
const guestOf = ({ personal, store }: Site): Store | undefined => personal && guestStore(personal, store.root);

function planUserFiles(site: Site): void {
  const { store, plan } = site;
  const [guest, spared] = [guestOf(site), new Map(findRestorable(store).files)];
  for (const [file, starter] of [["profile", starterProfile()], ["config", starterConfig()]] as const) {
    const path = store[file];
    if (exists(path) || isSymlink(path) || spared.has(path)) continue;
    plan.write({ path, content: (guest && plan.read(guest[file])) ?? starter });
  }
}

/** Returns the agents whose hooks the user has yet to add. */
export function planInstall(site: Site, agents: Agent[], parts: Parts, writeHooks: boolean): Agent[] {
  const { store, plan } = site;
  // It goes first, so that nothing in the folder is ever visible to git.
  if (store.home.endsWith("/.dongwo")) plan.write({ path: `${store.home}/.gitignore`, content: "*\n" });
  plan.write({ path: scriptIn(store.home), content: parts.script });
  plan.write({ path: launcherIn(store.home), content: launcherScript(site), executable: true });
  planUserFiles(site);
  if (writeHooks) agents.forEach((agent) => connect(site, agent, parts));
  const waiting = agents.filter((agent) => !isUpToDate(site, agent, parts));
  for (const agent of waiting.filter(({ format }) => !format)) {
    plan.write({ path: pluginCopy(site, agent), content: pluginText(site, agent, parts, hookFiles(site, agent)[0]) });
  }
  if (store.scope === "project") {
    for (const path of ignoreFiles(store)) plan.add(path, ignoreBlock(store));
    planGitHooks(store, launchCommand(site)).forEach((change) => plan.write(change));
    planExcludes(site, privatePaths(store));
  }
  const receipt = { ...plan.receipt, program: site.program };
  plan.write({ path: receiptFile(store), content: `${JSON.stringify(receipt, null, 2)}\n` });
  return waiting;
}

/** Moves rather than copies, or a later purge would miss the text. */
function adopt(store: Store, guest: Store): number {
  const source = { ...store, spare: guest.memory };
  const { events } = findRestorable(source);
  restore(source, { events, files: [] });
  if (exists(guest.memory)) remove(guest.memory);
  return events.length;
}

function restoredFileNote(store: Store, path: string): string | undefined {
  if (path === earlierProfile(store)) {
    return t(
      `Your profile differs from its spare copy, which is now at ${path}`,
      `个人档案与备份不同，备份已放在 ${path}`,
    );
  }
  if (!readText(path)?.includes("[REDACTED]")) return;
  return t(
    `${path} came back with [REDACTED] in place of any secret`,
    `${path} 已恢复，其中的机密信息被替换为 [REDACTED]`,
  );
}

export interface MemoryReport {
  /** Events and files that came back from the spare copy. */
  restored: number;
  /** Events that came from the personal store. */
  adopted: number;
  /** Absent when nothing called for a rebuild. */
  records?: number;
  problems: string[];
}

/** Brings back what belongs in the store, and rebuilds it if `changed`, as a new script may have new rules. */
export async function settleMemory(site: Site, changed: boolean): Promise<MemoryReport> {
  const { store, personal } = site;
  const isNew = !exists(store.memory);
  prepareStore(store);
  runtime.makeFolder(store.inbox);
  const lost = findRestorable(store);
  restore(store, lost);
  warn(lost.files.flatMap(([path]) => restoredFileNote(store, path) ?? []));
  const guest = guestOf(site);
  const [restored, adopted] = [lost.events.length + lost.files.length, guest ? adopt(store, guest) : 0];
  const marker = setupMarker(store, personal);
  if (marker && !exists(marker)) markSetUp(store, personal);
  const stores = personal ? [store, personal] : [store];
  const settings = await loadSettings(stores);
  if (!changed && !isNew && !restored && !adopted) return { restored, adopted, problems: settings.problems };
  const workspace = { project: store, personal, stores, cwd: store.root };
  const { state, head } = await consolidate({ workspace, settings }, store);
  const records = state.memory.records.filter(isInjectable).length;
  return { restored, adopted, records, problems: [...settings.problems, ...head.problems] };
}
