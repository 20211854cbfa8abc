import { runtime } from "../platform/runtime.ts";
import { COMMON_EVENTS, type Host } from "./host.ts";

export const copilot: Host = {
  name: "copilot",
  label: "Copilot CLI",
  events: { ...COMMON_EVENTS, PreCompact: "compaction" },
  shellVariables: ["COPILOT_CLI"],
  // A Claude Code started from Copilot's shell inherits the variable, but sends no timestamp.
  isCalling: (payload) => "timestamp" in payload && Boolean(runtime.env("COPILOT_CLI")),
  reply: async (payload) => (await import("./copilot-reply.ts")).awaitReply(payload),
  output: (_event, context) => ({ additionalContext: context || undefined }),
};
