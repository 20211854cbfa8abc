// Joins esbuild's chunks into one file. A hook must not pay for code that it never runs, so each chunk is kept as a
// string and compiled on first use. The strings are base64 because escapes make both runtimes scan them much slower.
import { Buffer } from "node:buffer";

// `// @bun` tells Bun that the file needs no transpiling.
const HEADER = `// @bun
// Dongwo, built by its setup from the modules in its src folder. Running setup again replaces this file.
// Each part is the base64 of one minified chunk. One of them holds js-yaml (MIT licence).
// deno-lint-ignore-file
// deno-fmt-ignore-file
// @ts-nocheck
`;

const LOADER = `const loaded = {};
const decoder = new TextDecoder();
const compile = (name) => new Function("$load", "$entry", decoder.decode(Uint8Array.fromBase64(parts[name])));
const load = (name) => loaded[name] ??= compile(name)(load, import.meta.filename);
`;

/** What the bundler writes in place of `import.meta.filename`. */
export const ENTRY_PATH = "$entry";

const IMPORT = /import(?:\{([^}]*)\}from)?"\.\/([\w-]+\.js)";/y;
const EXPORT = /export\{([^}]*)\};\s*$/;

/** A minified chunk as a function body. Exports are copied once, so no module may export a `let`. */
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

/** `chunks` maps file names to minified ES modules that import only each other. */
export function link(chunks: Map<string, string>, entry: string): string {
  const parts = [...chunks].map(([name, chunk]) =>
    `"${name}": "${Buffer.from(functionBody(chunk)).toString("base64")}",\n`
  );
  return `${HEADER}const parts = {\n${parts.join("")}};\n${LOADER}load("${entry}");\n`;
}
