import { spawnSync } from "node:child_process";
import fs from "node:fs";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Wall time of a whole process, in ms. A failure ends the benchmark, since its time would mean nothing. */
export function timeProcess([program, args, options]) {
  const started = performance.now();
  const { status, stderr } = spawnSync(program, args, { maxBuffer: 1 << 30, ...options });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} exited ${status}: ${stderr}`);
  return performance.now() - started;
}

/**
 * Times `job(i)` and `baseline` in turns, so that a busy machine slows both alike. `job` returns the command and may
 * prepare for it, untimed.
 */
export function compare(baseline, job, runs) {
  const [base, times] = [[], []];
  timeProcess(job(0));
  for (let i = 1; i <= runs; i++) {
    const command = job(i);
    base.push(timeProcess(baseline));
    times.push(timeProcess(command));
  }
  return { ms: median(times), ratio: median(times) / median(base) };
}

/** In MB; undefined without GNU time. */
export function peakMemory([program, args, options]) {
  if (!fs.existsSync("/usr/bin/time")) return;
  const { stderr } = spawnSync("/usr/bin/time", ["-f", "%M", program, ...args], options);
  return Number(String(stderr).trim().split("\n").at(-1)) / 1024;
}

export async function timeCalls(call, runs) {
  const times = [];
  for (let i = 0; i <= runs; i++) {
    const started = performance.now();
    await call(i);
    if (i) times.push(performance.now() - started);
  }
  return { ms: median(times) };
}
