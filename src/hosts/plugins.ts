// These clients have no command hooks that would serve. The plugins in src/setup/plugins send Claude Code's payloads.
import { COMMON_EVENTS, type Host } from "./host.ts";

const speaker: Host["speaker"] = (payload) => payload.unattended === true ? "unattended" : "user";

export const dsh: Host = {
  name: "dsh",
  label: "DeepSeek Harness",
  events: COMMON_EVENTS,
  shellVariables: ["DSH_SHELL"],
  speaker,
};

export const opencode: Host = {
  name: "opencode",
  label: "OpenCode",
  events: COMMON_EVENTS,
  shellVariables: ["OPENCODE"],
  speaker,
};
