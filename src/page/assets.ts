// Makes the page from its sources. The build replaces this module with its result, so users need no bundler.
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export interface PageAssets {
  /** The whole page, script and styles included, so that the printed link is the only address that it needs. */
  html: string;
  /** Its Content-Security-Policy: this script, these styles, and requests to its own server. */
  policy: string;
}

const sourceFile = (name: string): string => fileURLToPath(new URL(`browser/${name}`, import.meta.url));

async function bundle(name: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [sourceFile(name)],
    bundle: true,
    format: "esm",
    minify: true,
    charset: "utf8",
    write: false,
    logLevel: "silent",
  });
  return outputFiles[0].text.trim();
}

const allow = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

export async function pageAssets(): Promise<PageAssets> {
  const [script, style] = await Promise.all([bundle("main.ts"), bundle("styles/page.css")]);
  const html = readFileSync(sourceFile("index.html"), "utf8").replace(/\s+/g, " ")
    .replace("<!-- assets -->", () => `<style>${style}</style><script type="module">${script}</script>`);
  const policy = [
    "default-src 'none'",
    `script-src ${allow(script)}`,
    `style-src ${allow(style)}`,
    "connect-src 'self'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ];
  return { html, policy: policy.join("; ") };
}
