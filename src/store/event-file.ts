// The Python Dongwo's format: front matter whose values are JSON, the text between two comments, an Obsidian block id.
import { oneLine, words } from "../platform/text.ts";
import type { Line, MemoryEvent, RecordRef } from "./event.ts";

const START = "<!-- DONGWO_PROMPT_START -->";
const END = "<!-- DONGWO_PROMPT_END -->";
const LABEL = /^(stated|unsure|request|withdrawal|grant|fact|confirmed)\/(user|memory)\/(critical|normal|low)$/;

export function formatEvent(event: MemoryEvent): string {
  const text = event.lines.map((line) => line.content).join("\n");
  const fields = {
    id: event.id,
    agent: event.agent,
    session_id: event.session,
    turn_id: event.turn,
    occurred_at: event.occurredAt,
    redacted: text.includes("[REDACTED]"),
    truncated: false,
    order: event.order,
    lines: event.lines.map(({ verdict, target, importance }) => `${verdict}/${target}/${importance}`).join(" "),
    branches: event.branches,
    imported: event.imported,
    edit: event.edit,
    article: event.article,
    erased: event.erased,
    retires: event.retires,
  };
  const frontMatter = Object.entries(fields).filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`).join("");
  const byAgent = event.article || event.edit?.byAgent || event.lines[0]?.verdict === "fact";
  const heading = byAgent ? "智能体记录" : "用户表达";
  return `---\n${frontMatter}---\n\n# ${heading}\n\n${START}\n${text}\n${END}\n\n^dw-${event.id.slice(-20)}\n`;
}

export interface ParsedEvent {
  event: MemoryEvent;
  /** The whole prompt of a Python Dongwo event, from which `lines` have yet to be extracted. */
  prompt?: string;
}

function readFrontMatter(text: string): Record<string, unknown> {
  const fields: Record<string, unknown> = Object.create(null);
  for (const line of text.split("\n")) {
    const colon = line.indexOf(":");
    if (colon < 1) continue;
    const value = line.slice(colon + 1).trim();
    // Editors that rewrite front matter drop the quotes around plain text.
    fields[line.slice(0, colon)] = /^["[{]|^(true|false|-?\d+(\.\d+)?)$/.test(value) ? JSON.parse(value) : value;
  }
  return fields;
}

/** In ms, keeping the microseconds that order the Python Dongwo's events. */
function instantOf(time: string): number {
  const micros = /:\d\d\.\d{3}(\d{1,3})/.exec(time)?.[1];
  return Date.parse(time) + (micros ? Number(`0.${micros}`) : 0);
}

function readLines(labels: string[], text: string): Line[] {
  const contents = text.split("\n").map(oneLine).filter(Boolean);
  if (contents.length !== labels.length) throw new Error("its lines do not match their labels");
  return labels.map((label, i) => {
    const [, verdict, target, importance] = LABEL.exec(label) ?? [];
    if (!verdict) throw new Error("a line has an unknown label");
    return { content: contents[i], verdict, target, importance } as Line;
  });
}

const listOf = (isItem: (item: never) => boolean) => (value: unknown): boolean =>
  Array.isArray(value) && (value as never[]).every(isItem);
const isText = (value: unknown): boolean => typeof value === "string";
const isRef = (value: RecordRef): boolean => isText(value?.id) && isText(value.fingerprint);

function hasValidShape({ branches, erased, retires, edit, article, lines }: MemoryEvent): boolean {
  return [branches, erased].every((list) => list === undefined || listOf(isText)(list)) &&
    (retires === undefined || listOf(isRef)(retires)) &&
    (edit === undefined || isRef(edit) && ["replace", "confirm", "forget", "retire"].includes(edit.action) &&
        LABEL.test(`fact/${edit.target ?? "user"}/${edit.importance ?? "low"}`)) &&
    (article === undefined || listOf(isRef)(article?.promoted) && listOf(listOf(isRef))(article.retired) &&
        listOf((passage: { section: string; cites: unknown }) =>
          isText(passage?.section) && listOf(isRef)(passage.cites)
        )(article.passages) && article.passages.length === lines.length);
}

/** `path` is `<folder>/<id>`. Throws an error that names the damage. */
export function parseEvent(path: string, file: string): ParsedEvent {
  const source = file.replaceAll("\r\n", "\n");
  const [close, start, end] = [source.indexOf("\n---", 3), source.indexOf(START), source.lastIndexOf(END)];
  if (!source.startsWith("---") || close < 0) throw new Error("it has no front matter");
  if (start < close || end < start) throw new Error("its text is cut short");
  let fields: Record<string, unknown>;
  try {
    fields = readFrontMatter(source.slice(3, close));
  } catch {
    throw new Error("its front matter is not valid");
  }
  const text = source.slice(start + START.length, end).trim();
  const [folder, id] = path.split("/");
  const occurredAt = String(fields.occurred_at ?? "");
  const event = {
    id,
    agent: typeof fields.agent === "string" ? fields.agent : folder,
    session: String(fields.session_id ?? ""),
    turn: String(fields.turn_id ?? ""),
    occurredAt,
    order: typeof fields.order === "number" ? fields.order : instantOf(occurredAt),
    lines: "lines" in fields ? readLines(words(String(fields.lines)), text) : [],
    branches: fields.branches,
    imported: fields.imported,
    edit: fields.edit,
    article: fields.article,
    erased: fields.erased,
    retires: fields.retires,
  } as MemoryEvent;
  if (Number.isNaN(event.order)) throw new Error("it has no time");
  if (!hasValidShape(event)) throw new Error("its front matter is not valid");
  return { event, prompt: "lines" in fields ? undefined : text };
}
