// Joins esbuild's chunks into one file in which a hook pays only for the code that it runs. The chunks are gathered
// into parts, which stand in a comment: that costs the runtimes least to pass over. They are base64, to keep the file
// ASCII. loader.ts reads them back.
import { Buffer } from "node:buffer";
import { deflateRawSync } from "node:zlib";
import { hash } from "../platform/hash.ts";
import { LINE_END, PACKED_MARK, type Place } from "./loader.ts";

export interface Chunk {
  name: string;
  /** A minified ES module that imports only other chunks. */
  code: string;
  /** Names the stages of a hook that need it, if any. Chunks that are needed together are loaded together. */
  neededBy: string;
}

// `// @bun` tells Bun that the file needs no transpiling.
const HEADER = `// @bun
// Dongwo, built by its setup from the modules in its src folder. Running setup again replaces this file.
// The comment at the end is minified code and tables, mostly in base64. It holds js-yaml (MIT licence).
// deno-lint-ignore-file
// deno-fmt-ignore-file
// @ts-nocheck
`;

/** Bundled into the file's plain code. `link` supplies what it starts with. */
export const LOADER = 'import { start } from "./src/build/loader.ts"; start(import.meta, ...$linked);';

/** What the bundler writes in place of `import.meta`'s members. */
export const FROM_LOADER = { "import.meta.filename": "$script.path", "import.meta.built": "$script" };

export const tableCall = (name: string): string => `$script.textOf("${name}")`;

const IMPORT = /import(?:\{([^}]*)\}from)?"\.\/([\w-]+\.js)";/y;
const EXPORT = /export\{([^}]*)\};\s*$/;

/** Exports are copied once, so no module may export a `let`. */
function asFunction(chunk: string, names: Map<string, string>): string {
  let [head, start] = ['"use strict";', 0];
  for (let found; (IMPORT.lastIndex = start, found = IMPORT.exec(chunk)); start = IMPORT.lastIndex) {
    head += `${found[1] ? `const{${found[1].replaceAll(" as ", ":")}}=` : ""}$load("${names.get(found[2])}");`;
  }
  const exported = (EXPORT.exec(chunk)?.[1] ?? "").replace(/([\w$]+) as ([\w$]+)/g, "$2:$1");
  const code = chunk.slice(start).replace(EXPORT, "")
    .replace(/\bimport\("\.\/([\w-]+\.js)"\)/g, (_, name) => `Promise.resolve("${names.get(name)}").then($load)`);
  const body = `${head}${code};return{${exported}}`;
  // Fails the build, rather than a user's command, if the bundler's output has changed shape.
  new Function(body);
  // The brackets ask the engine to compile it at once rather than scan it twice.
  return `(function($load,$script){${body}})`;
}

const isPlain = (table: string): boolean => /^[\t\n -~]*$/.test(table) && !table.includes(LINE_END);

export function link(chunks: Chunk[], tables: Map<string, string>, entry: string, loader: string): string {
  const partOf = ({ name, neededBy }: Chunk): string => neededBy || name;
  const parts = [...new Set(chunks.map(partOf))].map((part) => chunks.filter((chunk) => partOf(chunk) === part));
  const names = new Map(parts.flatMap((part, p) => part.map(({ name }, n) => [name, `${p}.${n}`] as const)));
  const places: Record<string, Place> = {};
  let packed = "";
  const add = (name: string, text: string, kind: Place[2]): void => {
    const bytes = kind === "seldom" ? deflateRawSync(text) : Buffer.from(text);
    const stored = kind === "plain" ? text.replaceAll("\n", LINE_END) : bytes.toString("base64");
    places[name] = [packed.length, stored.length, kind];
    packed += stored;
  };
  for (const [name, text] of [...tables].sort()) add(name, text, isPlain(text) ? "plain" : "table");
  parts.forEach((part, p) =>
    add(String(p), `[${part.map(({ code }) => asFunction(code, names))}]`, part[0].neededBy ? "hook" : "seldom")
  );
  const linked = JSON.stringify([hash(packed), places, names.get(entry)]);
  return `${HEADER}const $linked=${linked};\n${loader}${PACKED_MARK}${packed}\n`;
}
