// What the two history importers share: finding the files, and learning from each typed prompt once.
import { t } from "../language.ts";
import { listFolder } from "../platform/files.ts";
import { hash } from "../platform/hash.ts";
import { textOf } from "../platform/json.ts";
import { nameOf } from "../platform/paths.ts";
import { extract } from "../understand/extract.ts";
import type { Statement } from "../understand/types.ts";
import { hasHistory, type HistoryAgent, historyEntries, historyFolder } from "./history-found.ts";
import { cannotImport, type Importer, instantOf, type Item, type Reading } from "./importer.ts";
import { Sightings } from "./sightings.ts";
import { isFile, isFolder, type Row } from "./source-files.ts";

const DEEPEST_FOLDER = 4;

export interface Prompt {
  text: string;
  /** In ms; NaN if the row has no time. */
  instant: number;
  session: string;
  folder: string;
  /** A transcript row's id, which forks copy. Rows of `history.jsonl` have none. */
  rowId?: string;
}

/** Gives `take` the prompts that a person typed. `files` has `history.jsonl` last. */
export type PromptReader = (files: string[], reading: Reading, take: (prompt: Prompt) => void) => Promise<void>;

/** A message's text, whether it is a string or a list of parts. */
export const textOfParts = (content: unknown): string =>
  Array.isArray(content)
    ? content.filter((part: Row) => part?.type === "text").map((part) => textOf(part.text)).join("\n")
    : textOf(content);

/** Of ISO text, or of a number of seconds or ms. */
export function instantIn(value: unknown): number {
  const count = typeof value === "number" ? value : Number(textOf(value) || NaN);
  return Number.isNaN(count) ? instantOf(textOf(value)) : new Date(count < 1e11 ? count * 1000 : count).getTime();
}

/** Slash commands and shell escapes go to the client, not to the agent. */
export const isCommand = (text: string): boolean => /^\s*(?:!|\/[^\s/]*(?:\s|$))/.test(text);

function filesBelow(path: string, depth = 0): string[] {
  if (/\.jsonl(\.zst)?$/.test(path)) return isFile(path) ? [path] : [];
  if (depth > DEEPEST_FOLDER || nameOf(path) === "subagents" || !isFolder(path)) return [];
  return listFolder(path).sort().flatMap((name) => filesBelow(`${path}/${name}`, depth + 1));
}

function historyFiles(agent: HistoryAgent, path: string): string[] {
  if (isFile(path)) return [path];
  const places = hasHistory(agent, path) ? historyEntries(agent).map((name) => `${path}/${name}`) : [path];
  const files = places.flatMap((place) => filesBelow(place));
  if (files.length) return files;
  throw cannotImport(
    path,
    t(
      `no ${agent} history is there. Give its folder after the source`,
      `那里没有 ${agent} 的历史记录。请在来源之后给出其文件夹`,
    ),
  );
}

/** Transcripts expire and `history.jsonl` does not, so its copy of a prompt is the one to keep. */
function withoutCopies(inHistory: Item[], inTranscripts: Item[]): Item[] {
  const seen = new Sightings();
  for (const { lines, session, time } of inHistory) {
    for (const { content } of lines) seen.add(content, session, instantOf(time));
  }
  const others = inTranscripts.map((item) => ({
    ...item,
    lines: item.lines.filter(({ content }) => !seen.pair(content, item.session, instantOf(item.time))),
  }));
  return inHistory.concat(others.filter(({ lines }) => lines.length));
}

export const historyImporter = (agent: HistoryAgent, readPrompts: PromptReader): Importer => async (reading) => {
  const { findings, path = historyFolder(agent) } = reading;
  findings.paths.push(path);
  const [inHistory, inTranscripts] = [[] as Item[], new Map<string, Item>()];
  // By digest, so that no prompt stays in memory and the second copy of one is not read again.
  const taught = new Map<string, Statement[] | null>();
  const counted = new Map<string, number>();
  await readPrompts(historyFiles(agent, path), reading, ({ text, instant, session, folder, rowId }) => {
    if (Number.isNaN(instant)) return void findings.damaged++;
    // A conversation's prompts are in both kinds of file, so the larger count is the true one.
    const lead = counted.get(session) ?? 0;
    if (rowId === undefined ? lead <= 0 : lead >= 0) findings.read++;
    counted.set(session, lead + (rowId === undefined ? -1 : 1));
    const digest = hash(text);
    if (!taught.has(digest)) {
      const statements = extract(text);
      taught.set(digest, statements.length ? statements : null);
    }
    const lines = taught.get(digest);
    if (!lines) return;
    if (lines.some(({ content }) => content.includes("\ufffd"))) return void findings.damaged++;
    const key = hash(rowId || `${session} ${instant}`, digest);
    const item = { key, session, time: new Date(instant).toISOString(), lines, folder };
    if (rowId === undefined) inHistory.push(item);
    else if (!inTranscripts.has(key)) inTranscripts.set(key, item);
  });
  findings.items = withoutCopies(inHistory, [...inTranscripts.values()]);
};
