// Finds and reads a source's files, and never writes to them.
import { t } from "../language.ts";
import { readText } from "../platform/files.ts";
import { isObject } from "../platform/json.ts";
import { lineBatches } from "../platform/lines.ts";
import { runtime } from "../platform/runtime.ts";
import { messageOf } from "../platform/text.ts";
import { cannotImport, type Reading } from "./importer.ts";

const LARGEST_DOCUMENT_MB = 4;
/** Longer rows hold images or tool output. */
const LONGEST_ROW = 4_000_000;
const CHUNK_BYTES = 65_536;

/** A row of someone else's JSON: any field may be missing or of any type. */
// deno-lint-ignore no-explicit-any
export type Row = Record<string, any>;

export const isFolder = (path: string): boolean => runtime.stat(path)?.isDirectory === true;
export const isFile = (path: string): boolean => runtime.stat(path)?.isDirectory === false;

/** The first of `places` that is a file, or a folder with one of `names` in it. */
export function findFile(places: string[], names: string[]): string {
  const found = places.flatMap((place) => [place, ...names.map((name) => `${place}/${name}`)]).find(isFile);
  if (found) return found;
  throw cannotImport(
    places.at(-1)!,
    t(`no ${names[0]} is there. Give its path after the source`, `那里没有 ${names[0]}。请在来源之后给出其路径`),
  );
}

export function readDocument(path: string): string {
  if (runtime.stat(path)!.size > LARGEST_DOCUMENT_MB * 2 ** 20) {
    throw cannotImport(path, t(`file is over ${LARGEST_DOCUMENT_MB} MB`, `文件超过 ${LARGEST_DOCUMENT_MB} MB`));
  }
  try {
    const text = readText(path)!;
    // UTF-16 without a BOM can be valid UTF-8.
    if (text.includes("\0")) throw new TypeError();
    return text;
  } catch (error) {
    throw cannotImport(
      path,
      error instanceof TypeError ? t("file is not UTF-8", "文件不是 UTF-8 编码") : messageOf(error),
    );
  }
}

async function* chunksOf(path: string): AsyncGenerator<Uint8Array> {
  if (path.endsWith(".zst")) return yield* (await import("./zstd.ts")).decompressed(path);
  const [file, buffer] = [runtime.open(path), new Uint8Array(CHUNK_BYTES)];
  try {
    for (let position = 0, count; (count = file.read(buffer, position)); position += count) {
      yield buffer.subarray(0, count);
    }
  } finally {
    file.close();
  }
}

function parseRow(line: string): Row | undefined {
  try {
    const row = JSON.parse(line);
    return isObject(row) ? row : undefined;
  } catch {
    return undefined;
  }
}

/** Streams a file of JSON lines. `take` returns "stop" to leave the rest unread. An unreadable file is reported. */
export async function readRows(path: string, reading: Reading, take: (row: Row) => void | "stop"): Promise<void> {
  const { findings } = reading;
  const damagedBefore = findings.damaged;
  let [sound, lineNumber] = [0, 0];
  try {
    for await (const lines of lineBatches(chunksOf(path), LONGEST_ROW)) {
      for (const line of lines) {
        lineNumber++;
        if (line === undefined) findings.unfit++;
        if (!line?.trim()) continue;
        const row = parseRow(line.trim());
        if (!row) findings.damaged++;
        else if (++sound && take(row) === "stop") return;
        if (findings.damaged) findings.firstDamage ??= `${path}:${lineNumber}`;
      }
      reading.onProgress();
    }
    if (findings.damaged > damagedBefore && !sound) {
      throw new Error(t("no line is a JSON object in UTF-8", "没有一行是 UTF-8 编码的 JSON 对象"));
    }
  } catch (error) {
    findings.problems.push(cannotImport(path, messageOf(error)).message);
  }
}
