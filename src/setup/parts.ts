import { build, stop } from "esbuild";
import { fileURLToPath } from "node:url";
import { buildScript } from "../build/build.ts";

/** What setup installs. A clone builds it; a package carries it ready-made. */
export interface Parts {
  script: string;
  /** By agent name. */
  plugins: Record<string, string>;
}

/** A module beside this one, with all that it imports, as readable JavaScript. */
export async function bundle(name: string): Promise<string> {
  try {
    const { outputFiles } = await build({
      absWorkingDir: fileURLToPath(new URL("../..", import.meta.url)),
      entryPoints: [`src/setup/${name}`],
      bundle: true,
      format: "esm",
      platform: "node",
      mainFields: ["module", "main"],
      target: "es2023",
      charset: "utf8",
      write: false,
      logLevel: "silent",
    });
    return outputFiles[0].text;
  } finally {
    await stop();
  }
}

export async function buildParts(): Promise<Parts> {
  return {
    script: await buildScript(),
    plugins: { dsh: await bundle("plugins/dsh.ts"), opencode: await bundle("plugins/opencode.ts") },
  };
}
