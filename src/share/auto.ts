// What happens to the block without the user's asking. The work is loaded only when there is some.
import { settingsKey } from "../cache/head.ts";
import { exists, readCache, replaceFile, stampOf } from "../platform/files.ts";
import { hash } from "../platform/hash.ts";
import { messageOf } from "../platform/text.ts";
import type { Context } from "../store/context.ts";
import { readMark } from "../store/mark.ts";
import { agentsFile, whyNotAutomatic } from "./place.ts";

/** While one of these is in the git folder, a changed file would stop git. */
const GIT_AT_WORK = ["rebase-merge", "rebase-apply", "MERGE_HEAD", "CHERRY_PICK_HEAD", "BISECT_LOG"];

/** With `share: auto`, rewrites the AGENTS.md block if the memory has changed. Never throws. */
export async function keepBlockCurrent(context: Context): Promise<void> {
  const { workspace, workspace: { project, branch, checkout }, settings } = context;
  try {
    if (settings.values.share !== "auto" || !exists(project.cache)) return;
    const path = agentsFile(workspace);
    const stampFile = `${project.cache}/share-${hash(path)}.json`;
    const inputs = JSON.stringify([readMark(project), settingsKey(settings.values), branch]);
    if (readCache(stampFile) === hash(inputs, stampOf(path))) return;
    if (whyNotAutomatic(workspace) || checkout && GIT_AT_WORK.some((name) => exists(`${checkout.gitFolder}/${name}`))) {
      return;
    }
    if (await (await import("./update.ts")).updateBlock(context, path)) {
      replaceFile(project.scratch, stampFile, JSON.stringify(hash(inputs, stampOf(path))));
    }
  } catch (error) {
    (await import("../store/diagnostics.ts")).recordError(project, `share: ${messageOf(error)}`);
  }
}
