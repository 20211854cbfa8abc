import { textOf } from "../platform/json.ts";
import { runtime } from "../platform/runtime.ts";
import { COMMON_EVENTS, type Host } from "./host.ts";

export const claude: Host = {
  name: "claude",
  label: "Claude Code",
  events: COMMON_EVENTS,
  shellVariables: ["CLAUDECODE"],
  // `cwd` follows the agent's `cd`.
  folder: (payload) => runtime.env("CLAUDE_PROJECT_DIR") || textOf(payload.cwd),
  speaker() {
    const attended = runtime.env("CLAUDE_CODE_SESSION_ATTENDED");
    const headless = attended ? attended === "0" : runtime.env("CLAUDE_CODE_ENTRYPOINT")?.startsWith("sdk");
    return headless ? "unattended" : "user";
  },
};
