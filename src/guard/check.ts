// The two checks. Each gives the refusal to print, or nothing.
import { parsePush, pushedChanges, stagedChanges } from "./changes.ts";
import { findLeaks } from "./scan.ts";
import type { Site } from "./site.ts";

export async function checkCommit(site: Site): Promise<string | undefined> {
  const withBlock = new Map<string, Uint8Array>();
  const leaks = await findLeaks(site, stagedChanges, ({ path }, bytes) => {
    if (path.endsWith("AGENTS.md") || bytes.includes("dongwo:auto")) withBlock.set(path, bytes);
  });
  const unapproved = withBlock.size ? await (await import("./unapproved.ts")).findUnapproved(site, withBlock) : [];
  if (leaks.length || unapproved.length) return (await import("./refusal.ts")).commitRefusal(site, leaks, unapproved);
}

/** `input` is what git gives to pre-push. */
export async function checkPush(site: Site, remote: string, input: string): Promise<string | undefined> {
  const push = parsePush(remote, input);
  if (!push.updates.length) return;
  const leaks = await findLeaks(site, (take) => pushedChanges(push, take));
  if (!leaks.length) return;
  (await import("./mend.ts")).noteRefusedPush(site, push);
  return (await import("./refusal.ts")).pushRefusal(leaks);
}
