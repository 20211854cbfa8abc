// Later releases of the Python Dongwo: `ledger.jsonl`, a row for each preference found in a prompt.
import { hash } from "../platform/hash.ts";
import { textOf } from "../platform/json.ts";
import { homeFolder, resolvePath } from "../platform/paths.ts";
import { runtime } from "../platform/runtime.ts";
import { traitsOf } from "../understand/traits.ts";
import { contentsOf } from "./entries.ts";
import { instantIn } from "./history.ts";
import type { Importer } from "./importer.ts";
import { findFile, readRows, type Row } from "./source-files.ts";

interface Entry {
  statement: string;
  instant: number;
  session: string;
  /** The ledger's own name for the subject, and the choice made on it. */
  subject: string;
  choice: string;
  explicit: boolean;
}

function entryOf(row: Row): Entry | undefined {
  const [statement, instant] = [textOf(row.statement).trim(), instantIn(row.at)];
  if (!statement || statement.includes("\ufffd") || Number.isNaN(instant) || typeof row.explicit !== "boolean") return;
  const [subject, choice] = [textOf(row.key) || statement, JSON.stringify(row.value)];
  return { statement, instant, session: textOf(row.session), subject, choice, explicit: row.explicit };
}

export const importLedger: Importer = async (reading) => {
  const { path, findings } = reading;
  const data = resolvePath(runtime.env("XDG_DATA_HOME") || `${homeFolder()}/.local/share`);
  const file = findFile([path ?? `${data}/dongwo`], ["ledger.jsonl"]);
  findings.paths.push(file);
  const entries: Entry[] = [];
  await readRows(file, reading, (row) => {
    const entry = entryOf(row);
    if (entry) findings.read = entries.push(entry);
    else findings.damaged++;
  });
  entries.sort((a, b) => a.instant - b.instant);
  const lastChoices = new Map(entries.filter(({ explicit }) => explicit).map((entry) => [entry.subject, entry.choice]));
  for (const { statement, instant, session, subject, choice, explicit } of entries) {
    // The ledger knows what it replaced, even where the wording does not show it.
    if (lastChoices.has(subject) && lastChoices.get(subject) !== choice) continue;
    const lines = contentsOf(statement, findings).map((content) => ({
      content,
      verdict: explicit ? "stated" as const : "request" as const,
      ...traitsOf(content),
      ...subject.startsWith("output.") && { target: "user", scope: "personal" } as const,
    }));
    const key = hash(session, instant, ...lines.map(({ content }) => content));
    findings.items.push({ key, session, time: new Date(instant).toISOString(), lines });
  }
};
