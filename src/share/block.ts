// Finds and replaces the block in an AGENTS.md. It works on bytes, so that all around the block stays as it is.
import { t } from "../language.ts";
import { concatenate, encode } from "../platform/text.ts";

export const OPEN = "<!-- dongwo:auto -->";
export const CLOSE = "<!-- /dongwo:auto -->";

const FRAMES = [
  ["## Project memory", "<!-- Written by Dongwo's share command, which replaces edits between these markers. -->"],
  ["## 项目记忆", "<!-- 由懂我的 share 命令写入；两个标记之间的修改会被覆盖。 -->"],
];

const MARKER = /^ {0,3}<!--\s*(?:(\/)\s*)?dongwo:auto\s*-->(.*)/;
const FENCE = /^\s*(?:(?:[-*+]|\d{1,9}[.)])\s+)?(`{3,}(?!`|.*`)|~{3,})(.*)/;
const CONFLICT = /^(<{7}|>{7})( |$)/;

export interface Block {
  /** The offsets of what lies between the marker lines. Absent when the file has no block yet. */
  range?: [number, number];
  /** Those that are not blank, trimmed. */
  lines: string[];
  lineEnd: string;
}

export interface Damage {
  problem: string;
}

export const splitLines = (bytes: Uint8Array): string[] =>
  new TextDecoder().decode(bytes).split(/[\r\n]/).map((line) => line.trim()).filter(Boolean);

/** The heading and note, which say nothing of the user's. */
export const isFrame = (line: string): boolean => FRAMES.some((frame) => frame.includes(line));

/** Each line, with the offsets of its start and of the next line's. */
export function* linesIn(bytes: Uint8Array): Generator<{ text: string; start: number; end: number; ending: string }> {
  const decoder = new TextDecoder();
  for (let start = 0, stop = 0; start < bytes.length; stop = start) {
    while (stop < bytes.length && bytes[stop] !== 10 && bytes[stop] !== 13) stop++;
    const ending = stop === bytes.length ? "" : bytes[stop] === 10 ? "\n" : bytes[stop + 1] === 10 ? "\r\n" : "\r";
    yield { text: decoder.decode(bytes.subarray(start, stop)), start, end: stop + ending.length, ending };
    start = stop + ending.length;
  }
}

export function findBlock(bytes: Uint8Array): Block | Damage {
  if (bytes.includes(0)) {
    return { problem: t("it holds NUL bytes; save it as UTF-8 text", "文件含有 NUL 字节，请另存为 UTF-8 文本") };
  }
  const damage = (line: number, english: string, chinese: string): Damage => ({
    problem: t(`line ${line} ${english}`, `第 ${line} 行${chinese}`),
  });
  let [number, lineEnd] = [0, ""];
  let fence: { mark: string; number: number } | undefined;
  let open: { number: number; end: number } | undefined;
  let range: Block["range"];
  for (const { text, start, end, ending } of linesIn(bytes)) {
    number++;
    lineEnd ||= ending;
    const [, mark, info] = FENCE.exec(text) ?? [];
    if (fence || mark) {
      fence = !fence ? { mark, number } : mark?.startsWith(fence.mark) && !info.trim() ? undefined : fence;
      continue;
    }
    if (open && !range && CONFLICT.test(text)) return damage(number, "is in a merge conflict", "有未解决的合并冲突");
    const [marker, closes, rest] = MARKER.exec(text) ?? [];
    if (!marker) continue;
    if (rest.trim()) return damage(number, "has text beside a marker", "的标记旁还有其他文字");
    if (!closes && open) return damage(number, `has a second ${OPEN}`, `出现了第二个 ${OPEN}`);
    if (closes && (!open || range)) {
      return damage(number, `has a ${CLOSE} that closes nothing`, `的 ${CLOSE} 没有对应的开始标记`);
    }
    if (closes) range = [open!.end, start];
    else [open, lineEnd] = [{ number, end }, ending];
  }
  if (open && !range) return damage(open.number, `opens the block, but no ${CLOSE} follows`, `之后缺少 ${CLOSE}`);
  if (fence && !range) return damage(fence.number, "opens a code fence that is never closed", "的代码块没有闭合");
  return { range, lines: range ? splitLines(bytes.subarray(...range)) : [], lineEnd: lineEnd || "\n" };
}

/** The file with `entries` in its block, which is added at the end if there is none. */
export function withEntries(bytes: Uint8Array, { range, lineEnd }: Block, entries: string[]): Uint8Array {
  const frame = FRAMES[0].flatMap((line, i) => ["", t(line, FRAMES[1][i])]);
  const inside = (entries.length ? [...frame, "", ...entries, ""] : []).map((line) => line + lineEnd).join("");
  if (range) return concatenate([bytes.subarray(0, range[0]), encode(inside), bytes.subarray(range[1])]);
  const last = [...linesIn(bytes)].at(-1);
  const gap = !last || !last.text && !last.ending ? 0 : (last.ending ? 0 : 1) + (last.text.trim() ? 1 : 0);
  return concatenate([bytes, encode(lineEnd.repeat(gap) + OPEN + lineEnd + inside + CLOSE + lineEnd)]);
}
