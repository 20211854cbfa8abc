// Any file of rules, and song-memory 1: its article, its notes and its block in AGENTS.md.
import { t } from "../language.ts";
import type { ScopedLine } from "../operations/routing.ts";
import { hash } from "../platform/hash.ts";
import { homeFolder, nameOf } from "../platform/paths.ts";
import { runtime } from "../platform/runtime.ts";
import { Refusal } from "../refusal.ts";
import { markdownItems } from "../store/markdown-items.ts";
import { extract } from "../understand/extract.ts";
import { extractFacts } from "../understand/facts/extract.ts";
import { traitsOf } from "../understand/traits.ts";
import { cannotImport, type Findings, type Importer, type Reading } from "./importer.ts";
import { importablePart } from "./markdown-blocks.ts";
import { statementsIn } from "./markdown-prose.ts";
import { isFile, isFolder, readDocument } from "./source-files.ts";

const NAMES = ["memory.md", "notes.md", "AGENTS.md"];
const ARTICLE_HEADING = /^#+\s*(?:你的偏好与要求|关于你)\s*$/m;
const NOTES_HEADING = /^\s*#+\s*草稿箱/;
const NOTE_TIME = /^\[?(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[ T](\d\d?):(\d\d)(?::(\d\d))?)?(?:\]|(?<=:\d\d)(?= ))[:：]?\s*/;

interface Entry {
  lines: ScopedLine[];
  time?: string;
}

/** Notes are raw prompts, so most of them teach nothing. */
function notesIn(text: string, findings: Findings): Entry[] {
  return markdownItems(text).map((item) => {
    findings.read++;
    const [stamp = "", year, month, ...rest] = NOTE_TIME.exec(item.text) ?? [];
    const note = item.text.slice(stamp.length);
    const statements = extract(note);
    const time = stamp ? new Date(+year, +month - 1, ...rest.map((part) => +(part ?? 0))).toISOString() : undefined;
    return { lines: statements.length ? statements : extractFacts(note), time };
  });
}

function entriesIn(path: string, { findings, workspace }: Reading): Entry[] {
  const { text, isBlock } = importablePart(path, readDocument(path));
  const asEntry = (content: string, fields: Partial<ScopedLine>): Entry => ({
    lines: [{ content, verdict: "stated", ...traitsOf(content), ...fields }],
  });
  if (isBlock) {
    const fields = { verdict: "fact", target: "memory", scope: "project", importance: "normal" } as const;
    return statementsIn(text, findings).map((content) => asEntry(content, fields));
  }
  if (nameOf(path).toLowerCase() === "notes.md" || NOTES_HEADING.test(text)) return notesIn(text, findings);
  if (ARTICLE_HEADING.test(text)) {
    // The article calls the user 你, which an agent would take to mean itself.
    return statementsIn(text.replace(/(?<!迷)[你您]/g, "我"), findings).map((content) => asEntry(content, {}));
  }
  // A project's own rules hold in that project alone, even those on how to reply.
  const top = workspace.checkout?.top ?? workspace.project.root;
  const isProjects = top !== homeFolder() && path.startsWith(`${top}/`);
  return statementsIn(text, findings).map((content) => asEntry(content, isProjects ? { scope: "project" } : {}));
}

function readFile(path: string, reading: Reading): void {
  if (reading.workspace.stores.some(({ profile }) => profile === path)) {
    throw cannotImport(path, t("it is your profile, which is always read", "这是你的画像文件，懂我一直在读取它"));
  }
  const entries = entriesIn(path, reading);
  const undated = entries.every(({ time }) => !time);
  // An undated entry is no newer than the next dated one, or than the file.
  let later = new Date(runtime.stat(path)!.modified).toISOString();
  const items = entries.toReversed().map(({ lines, time }) => ({
    key: hash(time ?? "", ...lines.map(({ content }) => content)),
    session: "markdown",
    undated,
    time: later = time ?? later,
    lines,
  }));
  for (const item of items.toReversed()) reading.findings.items.push(item);
  reading.findings.paths.push(path);
}

export const importMarkdown: Importer = (reading) => {
  const { path = `${homeFolder()}/.song-memory` } = reading;
  const files = (isFolder(path) ? NAMES.map((name) => `${path}/${name}`) : [path]).filter(isFile);
  if (!files.length) {
    const names = NAMES.join(", ");
    throw cannotImport(
      path,
      t(`none of ${names} is there. Name a file after the source`, `那里没有 ${names}。请在来源之后给出文件`),
    );
  }
  for (const file of files) {
    try {
      readFile(file, reading);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      reading.findings.problems.push(error.message);
    }
    reading.onProgress();
  }
};
