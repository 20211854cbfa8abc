// Fills dist/ with what a package carries ready-made.
import { mkdirSync, writeFileSync } from "node:fs";
import { buildParts, bundle } from "./parts.ts";

const { script, plugins } = await buildParts();
const files = {
  "dongwo.js": script,
  "plugins.json": JSON.stringify(plugins),
  "setup.js": await bundle("packaged.ts"),
  "launch.js": await bundle("../platform/launch.ts"),
};
const folder = new URL("../../dist/", import.meta.url);
mkdirSync(folder, { recursive: true });
for (const [name, text] of Object.entries(files)) writeFileSync(new URL(name, folder), text);
