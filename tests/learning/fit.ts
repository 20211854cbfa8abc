// `deno task fit CASES.jsonl...` moves the weights in leanings.json toward new cases. The present weights are the
// prior, so what earlier cases taught stays.
import fs from "node:fs";
import process from "node:process";
import { readCases } from "./cases.ts";
import { examplesOf, fitWeights } from "./regression.ts";

const TABLE = new URL("../../src/understand/words/leanings.json", import.meta.url);

const examples = process.argv.slice(2).flatMap(readCases).flatMap(examplesOf);
const weights = fitWeights(examples, JSON.parse(fs.readFileSync(TABLE, "utf8")));
fs.writeFileSync(TABLE, JSON.stringify(weights, null, 2) + "\n");
console.log(`Fitted ${Object.keys(weights).length} weights to ${examples.length} clauses.`);
