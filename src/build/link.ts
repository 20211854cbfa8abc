// Joins esbuild's chunks into one file in which a hook pays only for the code that it runs. What every hook needs is
// plain code. The other chunks stand in comments, which cost the runtimes least to pass over, and are read from the file
// and compiled on first use. They are base64, to keep the file ASCII, and deflated if hooks seldom need them.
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
// Each comment at the end is a minified module in base64 (deflated, after "!"). One holds js-yaml (MIT licence).
// deno-lint-ignore-file
// deno-fmt-ignore-file
// @ts-nocheck
`;

const LOADER = `const builtIn = (name) => process.getBuiltinModule(name);
let packed;
function unpack(name) {
  const read = globalThis.Deno?.readTextFileSync ?? ((path) => builtIn("node:fs").readFileSync(path, "latin1"));
  packed ??= new Map(read(import.meta.filename).split("\\n//: ").map((line) => line.split(" ", 2)));
  const text = packed.get(name);
  if (text[0] !== "!") return Uint8Array.fromBase64(text);
  return (globalThis.Bun?.inflateSync ?? builtIn("node:zlib").inflateRawSync)(Uint8Array.fromBase64(text.slice(1)));
}
const compile = (name) => plain[name] ?? new Function("$load", "$entry", new TextDecoder().decode(unpack(name)));
const loaded = {};
const load = (name) => loaded[name] ??= compile(name)(load, import.meta.filename);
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

// The brackets ask the engine to compile it at once rather than scan it twice.
const plainPart = ({ name, code }: Chunk): string =>
  `"${name}": (function($load,$entry){${asAscii(functionBody(code))}}),\n`;

function packedPart({ name, code, use }: Chunk): string {
  const body = Buffer.from(functionBody(code));
  return `//: ${name} ${use === "often" ? body.toString("base64") : `!${deflateRawSync(body).toString("base64")}`}\n`;
}

export function link(chunks: Chunk[], entry: string): string {
  const plain = chunks.filter(({ use }) => use === "always").map(plainPart).join("");
  const packed = chunks.filter(({ use }) => use !== "always").map(packedPart).join("");
  return `${HEADER}const plain = {\n${plain}};\n${LOADER}load("${entry}");\n${packed}`;
}
