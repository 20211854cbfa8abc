// The entry: picks a command and loads only that.
import { printError } from "./src/platform/output.ts";
import { runtime } from "./src/platform/runtime.ts";
import { setScriptPath } from "./src/platform/script.ts";

async function main(args: string[]): Promise<number> {
  setScriptPath(import.meta.filename!);
  const command = args[0] === "--root" ? args[2] : args[0];
  if (!runtime.hasPermissions()) {
    const flags = command === "hook" ? "--allow-read --allow-write --allow-env" : "-A";
    printError(`Dongwo needs permission: deno run ${flags} dongwo.ts ${command ?? ""}`);
    return command === "hook" ? 0 : 1;
  }
  if (command !== "hook" || args.includes("--help")) return (await import("./src/cli/main.ts")).runCli(args);
  await (await import("./src/hook/run.ts")).runHook(args);
  return 0;
}

main(runtime.args).then(runtime.exit);
