// `run.ts main|hosts [FILE]...`: installs what a suite needs, then runs it with no network but loopback where it can.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { REPOSITORY } from "../../support/sandbox.ts";
import { clientProgram, npmCache, pathWithRecentNode } from "./tools.ts";

const SUITES = {
  main: { folder: "tests/e2e", clients: ["claude", "codex"], alsoNeeds: npmCache },
  hosts: {
    folder: "tests/e2e/hosts",
    clients: ["gemini", "qwen", "copilot", "opencode", "dsh"],
    alsoNeeds: pathWithRecentNode,
  },
};

const [suite, ...chosen] = process.argv.slice(2);
const { folder, clients, alsoNeeds } = SUITES[suite];
clients.forEach(clientProgram);
alsoNeeds();

const everyFile = fs.readdirSync(join(REPOSITORY, folder)).filter((name) => name.endsWith(".e2e.ts"));
const files = chosen.length ? chosen : everyFile.map((name) => join(folder, name));
const offline = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];
const canIsolate = spawnSync(offline[0], [...offline.slice(1), "true"]).status === 0;
if (!canIsolate) console.error("No network namespace here: only their settings keep the clients on the mock.");
const [program, ...args] = [...canIsolate ? offline : [], process.execPath, "test", "-A", "--no-check", ...files];
process.exit(spawnSync(program, args, { cwd: REPOSITORY, stdio: "inherit" }).status ?? 1);
