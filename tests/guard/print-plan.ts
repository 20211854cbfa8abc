// Prints the planned git hooks of a store, or their removal if no command is given.
import { planGitHooks, planGitHooksRemoval } from "../../src/guard/install.ts";
import { print } from "../../src/platform/output.ts";
import { runtime } from "../../src/platform/runtime.ts";

const { store, launch } = JSON.parse(runtime.args[0]);
print(JSON.stringify(launch ? planGitHooks(store, launch) : planGitHooksRemoval(store)));
