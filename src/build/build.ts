// Builds the one file that users get.
import { build, type Plugin, stop } from "esbuild";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { ENTRY_PATH, link } from "./link.ts";

const REPOSITORY = join(dirname(fileURLToPath(import.meta.url)), "..", "..");

/** Chunks run as functions, which cannot import, so a `node:` import becomes a call. */
const builtInsOnUse: Plugin = {
  name: "built-ins-on-use",
  setup(plugin) {
    plugin.onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: "built-in" }));
    plugin.onLoad({ filter: /./, namespace: "built-in" }, ({ path }) => ({
      contents: `module.exports = globalThis.process.getBuiltinModule("${path}");`,
    }));
  },
};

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

export async function buildScript(): Promise<string> {
  try {
    const { outputFiles } = await build({
      absWorkingDir: REPOSITORY,
      entryPoints: ["dongwo.ts"],
      bundle: true,
      splitting: true,
      format: "esm",
      platform: "node",
      target: "es2023",
      minify: true,
      charset: "utf8",
      legalComments: "none",
      outdir: "parts",
      chunkNames: "[hash]",
      define: { "import.meta.filename": ENTRY_PATH },
      plugins: [builtInsOnUse, embedPage],
      write: false,
      logLevel: "silent",
    });
    return link(new Map(outputFiles.map(({ path, text }) => [basename(path), text])), "dongwo.js");
  } finally {
    await stop();
  }
}
