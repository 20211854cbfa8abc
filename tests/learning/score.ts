// `deno task score [--show] CASES.jsonl...` prints how many cases of each kind hold.
import { parseArgs } from "node:util";
import { holds, injectedAfter, readCases } from "./cases.ts";

const { values, positionals } = parseArgs({ options: { show: { type: "boolean" } }, allowPositionals: true });
const results = positionals.flatMap(readCases).map((one) => {
  const entries = injectedAfter(one);
  return { ...one, entries, ok: holds(one, entries) };
});
for (const { kind, turns, replies, entries } of values.show ? results.filter(({ ok }) => !ok) : []) {
  console.log(`${kind} ${JSON.stringify(turns ?? replies)} -> ${JSON.stringify(entries)}`);
}
const tally = (rows) => `${rows.filter(({ ok }) => ok).length}/${rows.length}`;
for (const [kind, rows] of Map.groupBy(results, ({ kind }) => kind)) {
  const languages = [...Map.groupBy(rows, ({ lang }) => lang)].map(([lang, ofLanguage]) =>
    `${lang} ${tally(ofLanguage)}`
  );
  console.log(`${kind.padEnd(9)} ${tally(rows).padEnd(10)} ${languages.sort().join("  ")}`);
}
