// There is no daemon: the stop hook, which no prompt waits for, starts what is due.
import { behindFile } from "../cache/head.ts";
import { exists, writeFile } from "../platform/files.ts";
import { runtime } from "../platform/runtime.ts";
import type { Context } from "../store/context.ts";

const REBUILD_PAUSE_MS = 120_000;

async function start({ workspace }: Context, ...args: string[]): Promise<void> {
  const { startInBackground } = await import("../platform/background.ts");
  startInBackground([...args, "--root", workspace.project.root], workspace.cwd);
}

export async function startDueWork(context: Context): Promise<void> {
  const behind = context.workspace.stores.find((store) => exists(behindFile(store)));
  const started = behind && `${behind.cache}/rebuild-started`;
  if (started && Date.now() - (runtime.stat(started)?.modified ?? 0) > REBUILD_PAUSE_MS) {
    writeFile(started, "");
    await start(context, "consolidate");
  }
  const { organizer, share } = context.settings.values;
  if (share === "auto") await (await import("../share/auto.ts")).keepBlockCurrent(context);
  if (organizer !== "none" && (await import("../organize/schedule.ts")).isDue(context, Date.now())) {
    await start(context, "organize", "--if-due");
  }
}
