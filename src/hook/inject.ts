import { DEADLINE_MS } from "../cache/head.ts";
import type { Turn } from "../hosts/turn.ts";
import { attempt, exists, readText, remove } from "../platform/files.ts";
import {
  conversationFile,
  pruneConversations,
  readConversation,
  saveConversation,
  VOIDED,
} from "../projection/conversation.ts";
import { openView } from "../projection/open-view.ts";
import { subagentSnapshotOf } from "../projection/snapshot.ts";
import { promptBlock, snapshotBlock } from "../projection/update.ts";
import type { Context } from "../store/context.ts";
import { sharedStore } from "../store/workspace.ts";

/** For a store that has no cache and cannot be given one now. */
export const lastGoodSnapshot = ({ workspace, settings }: Context): string =>
  settings.values.inject ? readText(`${workspace.project.memory}/current-context.md`)?.trim() ?? "" : "";

/** The block that the host should give its model for this event, if any. */
export async function contextFor(context: Context, turn: Turn): Promise<string> {
  const { workspace, settings: { values: { inject, budget } } } = context;
  // The next prompt then gets a snapshot.
  if (turn.moment === "compaction") return remove(conversationFile(sharedStore(workspace), turn.session)), "";
  // A subagent is served at its start; its prompts would be mistaken for its parent's.
  if (!inject || turn.moment === "reply" || turn.moment === "prompt" && turn.inSubagent) return "";
  const view = await openView(context, { deadline: DEADLINE_MS });
  const now = Date.now();
  if (turn.moment === "subagent") return subagentSnapshotOf(view, budget, now).text;
  const shared = sharedStore(workspace);
  const earlier = readConversation(shared, turn.session);
  if (view.parts[0]?.store !== workspace.project && exists(workspace.project.inbox)) {
    if (turn.moment === "start") return lastGoodSnapshot(context);
    if (earlier || !view.parts.length) return "";
  }
  const block = turn.moment === "start"
    ? snapshotBlock(view, budget, now, turn.payload.source === "resume" ? earlier : undefined)
    : await promptBlock(view, earlier, turn.prompt, budget, now);
  if (block.conversation && (block.text || earlier)) {
    saveConversation(shared, turn.session, block.conversation);
    // A purge that ran meanwhile removed the base, and may have missed this conversation.
    const purged = view.parts.some(({ store, head }) =>
      Object.keys(head.files).length > 0 && !exists(`${store.cache}/${head.base}`)
    );
    if (purged) saveConversation(shared, turn.session, VOIDED);
    if (turn.moment === "start") attempt(() => pruneConversations(shared, now));
  }
  return block.text;
}
