// Builds the one file that users get.
import { build, type Metafile, type Plugin, stop } from "esbuild";
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { ENTRY_PATH, link, type Use } from "./link.ts";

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

/** Engines read a large table faster as JSON than as code. */
const tablesAsJson: Plugin = {
  name: "tables-as-json",
  setup(plugin) {
    plugin.onLoad({ filter: /leanings\.json$/ }, ({ path }) => {
      const compact = JSON.stringify(JSON.parse(readFileSync(path, "utf8")));
      return { contents: `export default JSON.parse(${JSON.stringify(compact)});`, loader: "js" };
    });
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

const ALWAYS = ["dongwo.ts", "src/hook/run.ts"];
const OFTEN =
  /^src\/(hook|cache|projection|understand|hosts)\/|operations\/learn|store\/(profile|diagnostics)|organize\/schedule/;

function usesIn({ outputs }: Metafile): (name: string) => Use {
  /** The chunks of the chosen entry points, with all that they import statically. */
  const needed = (isChosen: (entry: string) => boolean): Set<string> => {
    const paths = new Set(
      Object.keys(outputs).filter((path) => outputs[path].entryPoint && isChosen(outputs[path].entryPoint)),
    );
    for (const path of paths) {
      for (const imported of outputs[path].imports) if (imported.kind === "import-statement") paths.add(imported.path);
    }
    return new Set([...paths].map((path) => basename(path)));
  };
  const [always, often] = [needed((entry) => ALWAYS.includes(entry)), needed((entry) => OFTEN.test(entry))];
  return (name) => always.has(name) ? "always" : often.has(name) ? "often" : "seldom";
}

export async function buildScript(): Promise<string> {
  try {
    const { outputFiles, metafile } = await build({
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
      plugins: [builtInsOnUse, tablesAsJson, embedPage],
      write: false,
      metafile: true,
      logLevel: "silent",
    });
    const useOf = usesIn(metafile);
    const chunks = outputFiles.map(({ path, text }) => ({
      name: basename(path),
      code: text,
      use: useOf(basename(path)),
    }));
    return link(chunks, "dongwo.js");
  } finally {
    await stop();
  }
}
