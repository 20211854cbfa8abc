// `deno task fit FILE...` moves the fitted weights toward new cases: `.jsonl` files for learning, `.pairs` files for
// replacing, `.tsv` files for the gate. The present weights are the prior, so what earlier cases taught stays.
import fs from "node:fs";
import { extname } from "node:path";
import process from "node:process";
import { fitWeights } from "./regression.ts";
import { TABLES } from "./tables.ts";

for (const [ending, paths] of Map.groupBy(process.argv.slice(2), (path) => extname(path))) {
  const table = TABLES[ending];
  if (!table) throw new Error(`Cannot fit to ${paths[0]}: its ending is none of ${Object.keys(TABLES).join(", ")}`);
  const examples = paths.flatMap(table.examplesIn);
  const weights = fitWeights(examples, JSON.parse(fs.readFileSync(table.file, "utf8")), table);
  fs.writeFileSync(table.file, JSON.stringify(weights, null, 2) + "\n");
  console.log(`Fitted ${Object.keys(weights).length} weights to ${examples.length} examples.`);
}
