import { t } from "../language.ts";
import { readText } from "../platform/files.ts";
import { runtime } from "../platform/runtime.ts";
import { messageOf, oneLine } from "../platform/text.ts";
import { handsOverSecret, redact } from "../safety/redact.ts";
import { traitsOf } from "../understand/traits.ts";
import type { Traits } from "../understand/types.ts";
import { markdownItems } from "./markdown-items.ts";

const PROFILE_LIMIT_BYTES = 262_144;
const MOST_ITEMS = 1000;
const LONGEST_ITEM = 4000;
const HUMAN_MARKER = /<!--\s*human\s*[:：]\s*([^\s>]*?)\s*-->/i;

export interface ProfileItem extends Traits {
  content: string;
  line: number;
  /** From its marker, else empty. */
  date: string;
}

export interface Profile {
  items: ProfileItem[];
  /** Items left out because others have a `<!-- human:DATE -->` marker and they have none. */
  unmarked: number;
  problem?: string;
}

export function parseProfile(text: string): Profile {
  const found = markdownItems(text);
  if (found.length > MOST_ITEMS) throw new Error(t(`it has over ${MOST_ITEMS} items`, `条目超过 ${MOST_ITEMS} 条`));
  const long = found.find(({ text }) => text.length > LONGEST_ITEM)?.line;
  if (long) {
    throw new Error(t(`line ${long} is over ${LONGEST_ITEM} characters`, `第 ${long} 行超过 ${LONGEST_ITEM} 个字符`));
  }
  const all = found.map((item) => ({ ...item, text: redact(item.text) }));
  const marked = all.filter(({ comments }) => HUMAN_MARKER.test(comments));
  const kept = marked.length ? marked : all;
  const items = kept.filter(({ text }) => !handsOverSecret(text)).map(({ text, line, comments }) => ({
    ...traitsOf(text),
    content: oneLine(text),
    line,
    date: HUMAN_MARKER.exec(comments)?.[1] ?? "",
  }));
  return { items, unmarked: all.length - kept.length };
}

export function readProfile(path: string): Profile {
  try {
    if ((runtime.stat(path)?.size ?? 0) > PROFILE_LIMIT_BYTES) {
      throw new Error(t("it is over 256 KB", "文件超过 256 KB"));
    }
    const text = readText(path) ?? "";
    // UTF-16 without a BOM can be valid UTF-8.
    if (text.includes("\0")) throw new TypeError();
    return parseProfile(text);
  } catch (error) {
    const cause = error instanceof TypeError
      ? t("it is not UTF-8; save it as UTF-8", "文件不是 UTF-8 编码，请另存为 UTF-8")
      : messageOf(error);
    return { items: [], unmarked: 0, problem: t(`Cannot read ${path}: ${cause}`, `无法读取 ${path}：${cause}`) };
  }
}
