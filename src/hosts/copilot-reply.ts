// Copilot's stop event has no text, and starts before the reply has reached the transcript.
import { textOf } from "../platform/json.ts";
import type { Payload } from "./host.ts";
import { lastRows } from "./transcript.ts";

const WAIT_MS = 600;
const POLL_MS = 40;
/** An older reply is taken to be the previous turn's. */
const FRESH_MS = 1000;

function finalReply(payload: Payload): { text: string; at: number } | undefined {
  const last = lastRows(payload).findLast(({ type, agentId }) =>
    !agentId && (type === "user.message" || type === "assistant.message")
  );
  const { content, toolRequests } = Object(last?.data);
  if (last?.type !== "assistant.message" || toolRequests?.length) return;
  return { text: textOf(content), at: Date.parse(textOf(last.timestamp)) };
}

export async function awaitReply(payload: Payload): Promise<string> {
  const [stoppedAt, giveUpAt] = [Date.parse(textOf(payload.timestamp)), performance.now() + WAIT_MS];
  for (;;) {
    const reply = finalReply(payload);
    if (reply && !(stoppedAt - reply.at > FRESH_MS) || performance.now() > giveUpAt) return reply?.text ?? "";
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
