import { DEADLINE_MS } from "../cache/head.ts";
import type { Turn } from "../hosts/turn.ts";
import { textOf } from "../platform/json.ts";
import type { Context } from "../store/context.ts";
import { defaultBranch } from "../store/git.ts";
import { extractFacts } from "../understand/facts/extract.ts";
import { startDueWork } from "./upkeep.ts";

async function captureFacts(context: Context, turn: Turn): Promise<void> {
  const reply = await turn.host.reply?.(turn.payload) ?? textOf(turn.payload.last_assistant_message);
  const facts = extractFacts(reply);
  if (!facts.length) return;
  const { isHeard, originOf } = await import("./capture.ts");
  if (!isHeard(context, turn)) return;
  const { checkout, branch } = context.workspace;
  const onSideBranch = checkout && branch && branch !== (defaultBranch(checkout) ?? branch);
  const origin = { ...originOf(turn), branches: onSideBranch ? [branch] : undefined };
  await (await import("../operations/learn.ts")).learn(context, origin, facts, { deadline: DEADLINE_MS });
}

/** The stop event: keeps the reply's facts, then starts any work that is too slow for a hook. */
export async function afterReply(context: Context, turn: Turn): Promise<void> {
  const { values, problems } = context.settings;
  if (problems.length || turn.inSubagent) return;
  if (values.capture && values.capture_replies) await captureFacts(context, turn);
  await startDueWork(context);
}
