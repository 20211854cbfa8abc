// A small memory, and models that answer well or badly about it. Both back ends are tested with them.
import fs from "node:fs";
import { join } from "node:path";

export const MERGED = "Always use pnpm, and keep commits small.";
export const PROHIBITION = "Never push without asking";

export function fillMemory(box) {
  for (const text of ["Always use pnpm", "Always keep commits small", PROHIBITION]) {
    box.json(["remember", text, "--target", "memory"]);
  }
}

export const articleOf = (box) => fs.readFileSync(join(box.memory, "memory.md"), "utf8");

function passagesFor({ records }) {
  const merged = records.filter(({ text }) => /pnpm|commits small/.test(text));
  const copied = records.filter((record) => !merged.includes(record));
  return [
    ...merged.length ? [{ section: "Daily work", text: MERGED, cites: merged.map(({ id }) => id) }] : [],
    ...copied.map(({ id, text }) => ({ section: "Limits", text, cites: [id] })),
  ];
}

export const good = (request) => JSON.stringify({ passages: passagesFor(request), retire: [] });

/** Each is what a model does with a request, and what the user is then told. */
export const BAD_MODELS = {
  lossy: [(request) => ({ text: JSON.stringify({ passages: passagesFor(request).slice(1) }) }), /leaves out record/],
  "lossy within a passage": [(request) => ({ text: good(request).replace(MERGED, "Always use pnpm.") }), /loses part/],
  inverted: [(request) => ({ text: good(request).replace("Always use", "Never use") }), /changes its meaning/],
  "inverted prohibition": [(request) => ({ text: good(request).replace(PROHIBITION, "Push often") }), /rewords/],
  malformed: [(request) => ({ text: good(request).slice(0, -20) }), /not the JSON/],
  401: [() => ({ status: 401 }), /401/],
  429: [() => ({ status: 429 }), /429/],
  500: [() => ({ status: 500 }), /500/],
};

export async function until(condition) {
  for (let waited = 0; !condition(); waited += 25) {
    if (waited > 60_000) throw new Error(`Gave up waiting for ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}
