// Claude Code: `history.jsonl`, and a transcript for each conversation under `projects/`.
import { textOf } from "../platform/json.ts";
import { historyImporter, instantIn, isCommand, type PromptReader, textOfParts } from "./history.ts";
import type { Importer } from "./importer.ts";
import { readRows, type Row } from "./source-files.ts";

const WRITTEN_BY_CLIENT = /^\s*(?:<(?:command-|local-command-|bash-|task-notification>)|\[Request interrupted)/;
const PASTE = /\[Pasted text #\d+[^\]\n]{0,30}\]/g;

function isTypedMessage(row: Row): boolean {
  if (row.type !== "user" || row.isMeta || row.isCompactSummary || row.toolUseResult !== undefined) return false;
  const parts = row.message?.content;
  if (Array.isArray(parts) && parts.some((part) => part?.type === "tool_result")) return false;
  if (![undefined, "typed", "queued"].includes(row.promptSource)) return false;
  // Older releases name no origin.
  return row.origin ? row.origin.kind === "human" : !textOf(row.entrypoint).startsWith("sdk");
}

function typedInTranscript(row: Row): string {
  const { attachment } = row;
  const absorbedMidTurn = attachment?.type === "queued_command" && attachment.origin?.kind === "human";
  const text = textOfParts(absorbedMidTurn ? attachment.prompt : isTypedMessage(row) && row.message?.content);
  return row.isSidechain || WRITTEN_BY_CLIENT.test(text) ? "" : text;
}

/** A paste stands as it does in a transcript, so that both copies of a prompt read alike. */
const typedInHistory = (display: string): string =>
  isCommand(display) ? "" : display.replace(PASTE, "\n\n<pasted_content>\n…\n</pasted_content>\n\n");

export const readClaudePrompts: PromptReader = async (files, reading, take) => {
  for (const file of files) {
    await readRows(file, reading, (row) => {
      const inHistory = typeof row.display === "string";
      if (!inHistory && typeof row.type !== "string") return void reading.findings.damaged++;
      const text = inHistory ? typedInHistory(row.display) : typedInTranscript(row);
      if (!text) return;
      take({
        text,
        instant: instantIn(row.timestamp),
        session: textOf(row.sessionId),
        folder: textOf(inHistory ? row.project : row.cwd),
        rowId: inHistory ? undefined : textOf(row.uuid),
      });
    });
  }
};

export const importClaude: Importer = historyImporter("claude", readClaudePrompts);
