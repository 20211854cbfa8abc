// Codex: a rollout for each conversation under `sessions/`, and `history.jsonl`, which names no project.
import { textOf } from "../platform/json.ts";
import { historyImporter, instantIn, isCommand, type PromptReader, textOfParts } from "./history.ts";
import type { Importer } from "./importer.ts";
import { readRows, type Row } from "./source-files.ts";

/** Not a subagent, a review, a headless run or an automation. */
const isAttended = ({ source, thread_source }: Row): boolean =>
  !["exec", "mcp"].includes(source) && typeof (source ?? "") === "string" && (thread_source ?? "user") === "user";

function typedInEvent(payload: Row | undefined): string {
  if (payload?.type === "user_message") return textOf(payload.message);
  return payload?.type === "item_completed" && payload.item?.type === "UserMessage"
    ? textOfParts(payload.item.content)
    : "";
}

export const readCodexPrompts: PromptReader = async (files, reading, take) => {
  const folders = new Map<string, string>();
  for (const file of files) {
    let session: string | undefined;
    let previous = { text: "", type: "" };
    await readRows(file, reading, (row) => {
      if (typeof row.text === "string") {
        const [session, instant] = [textOf(row.session_id), instantIn(row.ts)];
        if (!isCommand(row.text)) take({ text: row.text, instant, session, folder: folders.get(session) ?? "" });
      } else if (typeof row.type !== "string") reading.findings.damaged++;
      else if (session === undefined) {
        // Only the first row says who was speaking: a subagent's file goes on to repeat its parent's.
        if (row.type !== "session_meta" || !row.payload || !isAttended(row.payload)) return "stop";
        folders.set(session = textOf(row.payload.id), textOf(row.payload.cwd));
      } else if (row.type === "event_msg") {
        const text = typedInEvent(row.payload);
        if (!text) return;
        // A release between the two formats may write a prompt in both.
        if (text === previous.text && row.payload.type !== previous.type) return;
        previous = { text, type: row.payload.type };
        const rowId = textOf(row.payload.item?.id);
        take({ text, instant: instantIn(row.timestamp), session, folder: folders.get(session)!, rowId });
      }
    });
  }
};

export const importCodex: Importer = historyImporter("codex", readCodexPrompts);
