// `deno run -A tests/import/bench.ts` times `import claude` on 50,000 prompts, each in history.jsonl and a transcript.
import fs from "node:fs";
import { join } from "node:path";
import { launchArguments } from "../../src/platform/launch.ts";
import { median, peakMemory, timeProcess } from "../bench/measure.ts";
import { ORDINARY_PROMPTS, preference } from "../support/corpus.ts";
import { executableOf, RUNTIMES, sandbox } from "../support/sandbox.ts";
import { claudeHistory } from "./histories.ts";

const [PROMPTS, ONE_TEACHING_IN, RUNS] = [50_000, 20, 3];

const box = await sandbox();
try {
  const prompts = Array.from({ length: PROMPTS }, (_, i) => ({
    text: i % ONE_TEACHING_IN
      ? `${ORDINARY_PROMPTS[i % ORDINARY_PROMPTS.length]} (${i})`
      : preference(i / ONE_TEACHING_IN),
    session: `talk-${Math.floor(i / 25)}`,
  }));
  claudeHistory(box, prompts);
  for (const name of RUNTIMES) {
    const firstImport = () => {
      fs.rmSync(join(box.root, ".dongwo"), { recursive: true, force: true });
      const args = [...launchArguments(name, box.script, "all"), "import", "claude", "--yes"];
      return [executableOf(name), args, { cwd: box.root, env: box.env }];
    };
    const seconds = median(Array.from({ length: RUNS }, () => timeProcess(firstImport()))) / 1000;
    const megabytes = peakMemory(firstImport())?.toFixed(0) ?? "?";
    console.log(`${name}: ${seconds.toFixed(1)} s, ${megabytes} MB, ${box.json(["list"]).length} records`);
  }
} finally {
  box.remove();
}
