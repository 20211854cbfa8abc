// Writes history as the clients do.
import fs from "node:fs";
import { dirname, join } from "node:path";
import { write } from "../support/sandbox.ts";

export const START = Date.parse("2026-03-01T00:00:00Z");

export function appendRows(path, rows) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.appendFileSync(path, rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
}

/** A prompt is its text, or `{ text, cwd, session, at }`. They are a minute apart unless they say otherwise. */
const completed = (box, prompts) =>
  prompts.map((prompt, i) => ({
    cwd: box.root,
    session: "talk",
    at: START + i * 60_000,
    ...typeof prompt === "string" ? { text: prompt } : prompt,
  }));

export const transcriptRow = ({ text, cwd, session, at }) => ({
  type: "user",
  uuid: `row-${at}`,
  origin: { kind: "human" },
  promptSource: "typed",
  message: { role: "user", content: text },
  timestamp: new Date(at - 50).toISOString(),
  sessionId: session,
  cwd,
});

/** Into both `history.jsonl` and the transcripts. */
export function claudeHistory(box, prompts) {
  const [folder, all] = [join(box.home, ".claude"), completed(box, prompts)];
  const rows = all.map(({ text, cwd, session, at }) => ({
    display: text,
    timestamp: at,
    project: cwd,
    sessionId: session,
  }));
  appendRows(join(folder, "history.jsonl"), rows);
  for (const [session, own] of Map.groupBy(all, ({ session }) => session)) {
    appendRows(join(folder, "projects", "p", `${session}.jsonl`), own.map(transcriptRow));
  }
  return folder;
}

export const rolloutRows = (meta, texts) => [
  { type: "session_meta", payload: { source: "cli", ...meta } },
  ...texts.map((message, i) => ({
    timestamp: new Date(START + i * 60_000).toISOString(),
    type: "event_msg",
    payload: { type: "user_message", message },
  })),
];

export const setUpGlobally = (box) => write(join(box.home, ".dongwo", "scripts", "dongwo.ts"), "");

export const contents = (box, options) => box.json(["list"], options).map(({ content }) => content).sort();
