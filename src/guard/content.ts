// Knows Dongwo's files by their shape. Source and documents that merely quote a marker do not have it.
import type { Buffer } from "node:buffer";
import { GENERATED_MARKER } from "../views/markdown.ts";

export type Kind = "profile" | "event" | "generated" | "folder";

const START_BYTES = 256;
const BINARY_PROBE_BYTES = 8000;
const SNAPSHOT = /^<dongwo-memory>[ \t]*[\r\n][^]*?^- \[importance=/my;
const EVENT_KEYS = [/^id:/m, /^agent:/m, /^occurred_at:/m];

/** As git judges it. */
export const isBinary = (bytes: Buffer): boolean => bytes.subarray(0, BINARY_PROBE_BYTES).includes(0);

export function kindByShape(bytes: Buffer): Kind | undefined {
  if (!/^\s*(---|<!-- dongwo|<dongwo)/.test(bytes.toString("utf8", 0, START_BYTES))) return;
  const text = bytes.toString().trimStart();
  const frontMatter = /^---[ \t]*[\r\n][^]*?[\r\n]---/.exec(text)?.[0] ?? "";
  const body = text.slice(frontMatter.length).trimStart();
  SNAPSHOT.lastIndex = 0;
  if (body.startsWith(GENERATED_MARKER) || SNAPSHOT.test(body)) return "generated";
  const isEvent = EVENT_KEYS.every((key) => key.test(frontMatter)) && /^<!-- DONGWO_PROMPT_START -->/m.test(body);
  return isEvent ? "event" : undefined;
}
