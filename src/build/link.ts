// Joins esbuild's chunks into one file in which a hook pays only for the code that it runs. What every hook needs is
// plain code. The other chunks are strings, compiled on first use: base64, since escapes make both runtimes scan them far
// slower, and deflated if hooks seldom need them, since Deno's start-up grows with the size of the file.
import { Buffer } from "node:buffer";
import { deflateRawSync } from "node:zlib";

/** How soon a hook needs a chunk. */
export type Use = "always" | "often" | "seldom";

export interface Chunk {
  name: string;
  /** A minified ES module that imports only other chunks. */
  code: string;
  use: Use;
}

// `// @bun` tells Bun that the file needs no transpiling.
const HEADER = `// @bun
// Dongwo, built by its setup from the modules in its src folder. Running setup again replaces this file.
// Each part is one minified chunk: a function, its base64, or its deflated base64 after "!". One holds js-yaml (MIT).
// deno-lint-ignore-file
// deno-fmt-ignore-file
// @ts-nocheck
`;

const LOADER = `const loaded = {};
const inflate = (bytes) => (globalThis.Bun?.inflateSync ?? process.getBuiltinModule("node:zlib").inflateRawSync)(bytes);
const unpack = (part) => part[0] === "!" ? inflate(Uint8Array.fromBase64(part.slice(1))) : Uint8Array.fromBase64(part);
const compile = (part) => part.call ? part : new Function("$load", "$entry", new TextDecoder().decode(unpack(part)));
const load = (name) => loaded[name] ??= compile(parts[name])(load, import.meta.filename);
`;

/** What the bundler writes in place of `import.meta.filename`. */
export const ENTRY_PATH = "$entry";

const IMPORT = /import(?:\{([^}]*)\}from)?"\.\/([\w-]+\.js)";/y;
const EXPORT = /export\{([^}]*)\};\s*$/;

/** Exports are copied once, so no module may export a `let`. */
function functionBody(chunk: string): string {
  let [head, start] = ['"use strict";', 0];
  for (let found; (IMPORT.lastIndex = start, found = IMPORT.exec(chunk)); start = IMPORT.lastIndex) {
    head += `${found[1] ? `const{${found[1].replaceAll(" as ", ":")}}=` : ""}$load("${found[2]}");`;
  }
  const exported = (EXPORT.exec(chunk)?.[1] ?? "").replace(/([\w$]+) as ([\w$]+)/g, "$2:$1");
  const code = chunk.slice(start).replace(EXPORT, "")
    .replace(/\bimport\("\.\/([\w-]+\.js)"\)/g, 'Promise.resolve("$1").then($$load)');
  const body = `${head}${code};return{${exported}}`;
  // Fails the build, rather than a user's command, if the bundler's output has changed shape.
  new Function(body);
  return body;
}

/** Bun reads a `// @bun` file as Latin-1. */
const asAscii = (code: string): string =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

function partOf({ code, use }: Chunk): string {
  const body = functionBody(code);
  // The brackets ask the engine to compile it at once rather than scan it twice.
  if (use === "always") return `(function($load,$entry){${asAscii(body)}})`;
  return use === "often"
    ? `"${Buffer.from(body).toString("base64")}"`
    : `"!${deflateRawSync(body, { level: 9 }).toString("base64")}"`;
}

export function link(chunks: Chunk[], entry: string): string {
  const parts = chunks.map((chunk) => `"${chunk.name}": ${partOf(chunk)},\n`);
  return `${HEADER}const parts = {\n${parts.join("")}};\n${LOADER}load("${entry}");\n`;
}
