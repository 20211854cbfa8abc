// Builds the installed file. Parsing unused code would cost a hook more than its own work, so each lazily imported part
// is kept as a string and compiled on first use.
import { build, type BuildOptions, type Plugin, stop, transform } from "esbuild";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const REPOSITORY = join(dirname(fileURLToPath(import.meta.url)), "..", "..");
const OUTPUT = { minify: true, charset: "ascii", legalComments: "none", target: "es2023" } as const;

// `// @bun` tells Bun that the file needs no transpiling.
const HEADER = `// @bun
// Dongwo, built by its setup. Do not edit: running setup again replaces this file. Holds js-yaml (MIT licence).
// deno-lint-ignore-file
// deno-fmt-ignore-file
// @ts-nocheck
`;

const LOADER = `const loaded = {};
function load(name) {
  if (name.startsWith("node:")) return process.getBuiltinModule(name);
  if (!loaded[name]) {
    const module = loaded[name] = { exports: {} };
    new Function("module", "require", "entryPath", parts[name])(module, load, import.meta.filename);
  }
  return loaded[name].exports;
}
load("./dongwo.js");
`;

/** Turns the part of the page that is made at build time into constants. */
const embedPage: Plugin = {
  name: "embed-page",
  setup(plugin) {
    plugin.onLoad({ filter: /[\\/]page[\\/]assets\.ts$/ }, async ({ path }) => {
      const assets = await (await import(path)).pageAssets();
      return { contents: `export const pageAssets = async () => (${JSON.stringify(assets)});` };
    });
  },
};

async function toPart(code: string): Promise<string> {
  const supported = { "dynamic-import": false };
  return '"use strict";' + (await transform(code, { ...OUTPUT, format: "cjs", supported })).code;
}

export async function buildScript(): Promise<string> {
  const options = {
    ...OUTPUT,
    absWorkingDir: REPOSITORY,
    entryPoints: ["dongwo.ts"],
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    outdir: "parts",
    chunkNames: "[hash]",
    define: { "import.meta.filename": "entryPath" },
    plugins: [embedPage],
    write: false,
    logLevel: "silent",
  } satisfies BuildOptions;
  try {
    const { outputFiles } = await build(options);
    const parts = await Promise.all(
      outputFiles.map(async ({ path, text }) => `"./${basename(path)}": ${asciiString(await toPart(text))},\n`),
    );
    return `${HEADER}const parts = {\n${parts.join("")}};\n${LOADER}`;
  } finally {
    await stop();
  }
}

// esbuild leaves regular expressions as they are, and Bun reads a `// @bun` file as Latin-1.
const asciiString = (text: string): string =>
  JSON.stringify(text).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
