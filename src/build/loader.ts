// All the plain code in the built file. A hook is a fresh process, whose time would go to compiling, so each part is
// read only on first use, and comes ready-compiled from the runtime's cache where it can.
import { commandIn, requirePermissions } from "../platform/permissions.ts";
import { bytecodeFolder, type Script } from "../platform/script.ts";

type Exports = Record<string, unknown>;
type Load = (name: string) => Exports;
/** Chunks by their number. */
type Part = ((load: Load, script: Script) => Exports)[];

/**
 * Where a part stands in the comment, in bytes. It is base64, and deflated first if hooks seldom need it. A table in
 * ASCII stays plain, which keeps the file short.
 */
export type Place = [offset: number, length: number, kind: "hook" | "seldom" | "table" | "plain"];

interface DenoInternals {
  core?: { evalContext?(source: string, url: string): [Part?] };
}

declare const Bun: { inflateSync(bytes: Uint8Array): Uint8Array };

/** Opens the comment, within this many bytes of the file's start. */
export const PACKED_MARK = "//: ";
/** Stands in a plain table for what would end the comment. */
export const LINE_END = "`";
const LONGEST_HEAD = 16_384;

const onDeno = "Deno" in globalThis;
const decoder = new TextDecoder();

/** Fills a buffer from a position in the file. */
type Read = (into: Uint8Array, position: number) => unknown;

function open(path: string): Read {
  if (onDeno) {
    const file = Deno.openSync(path);
    return (into, position) => (file.seekSync(position, Deno.SeekMode.Start), file.readSync(into));
  }
  const fs = globalThis.process.getBuiltinModule("node:fs");
  const file = fs.openSync(path, "r");
  return (into, position) => fs.readSync(file, into, 0, into.length, position);
}

/** Reads from the comment. The file stays open, so a server keeps to its own version when setup replaces the script. */
function readerOf(path: string): Read {
  const [read, head] = [open(path), new Uint8Array(LONGEST_HEAD)];
  read(head, 0);
  // Looked for, as an editor may have changed the line ends above it.
  const start = decoder.decode(head).lastIndexOf(PACKED_MARK) + PACKED_MARK.length;
  return (into, position) => read(into, start + position);
}

const inflate = (bytes: Uint8Array): Uint8Array =>
  onDeno ? globalThis.process.getBuiltinModule("node:zlib").inflateRawSync(bytes) : Bun.inflateSync(bytes);

/** Runs the chunk named `entry`. A chunk's name is its part's, a dot and its number there. */
export function start(meta: ImportMeta, build: string, places: Record<string, Place>, entry: string): void {
  const path = meta.filename!;
  requirePermissions(path);
  let read: Read | undefined;
  let buffer: Uint8Array | undefined;

  function textOf(part: string): string {
    const [offset, length, kind] = places[part];
    // One buffer serves every part, as fresh memory costs a short process more than the decoding does.
    const base64 = (buffer ??= new Uint8Array(Math.max(...Object.values(places).map(([, length]) => length))))
      .subarray(0, length);
    (read ??= readerOf(path))(base64, offset);
    const text = decoder.decode(base64);
    if (kind === "plain") return text.replaceAll(LINE_END, "\n");
    const bytes = base64.subarray(0, base64.setFromBase64(text).written);
    return decoder.decode(kind === "seldom" ? inflate(bytes) : bytes);
  }

  const hookParts = Object.keys(places).filter((part) => places[part][2] === "hook");
  const script: Script = { path, build, hookParts, textOf, lacksBytecode: false };

  /** Deno caches what it compiles this way, as it does for CommonJS. Commands, with other V8 flags, would evict it. */
  function fromDenoCache(part: string): Part | undefined {
    if (commandIn(Deno.args) !== "hook") return;
    const internals: DenoInternals | undefined = Reflect.get(Deno, Reflect.get(Deno, "internal"));
    return internals?.core?.evalContext?.(textOf(part), `${meta.url}#${part}`)?.[0];
  }

  function fromBytecode(part: string): Part | undefined {
    const folder = bytecodeFolder(script);
    if (!folder) return;
    try {
      const cached = (meta as ImportMeta & { require(path: string): unknown }).require(`${folder}/${part}.cjs`);
      if (Array.isArray(cached)) return cached;
    } catch {
      // Missing or damaged.
    }
    script.lacksBytecode = true;
  }

  const compile = (part: string): Part =>
    hookParts.includes(part) && (onDeno ? fromDenoCache : fromBytecode)(part) || (0, eval)(textOf(part));

  const parts: Record<string, Part> = {};
  const loaded: Record<string, Exports> = {};
  const load: Load = (name) => {
    const [part, number] = name.split(".");
    return loaded[name] ??= (parts[part] ??= compile(part))[Number(number)](load, script);
  };
  load(entry);
}
