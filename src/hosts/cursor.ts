// From Cursor's documentation: the client itself has not been run.
import { textOf } from "../platform/json.ts";
import { COMMON_EVENTS, type Host } from "./host.ts";

export const cursor: Host = {
  name: "cursor",
  label: "Cursor",
  events: { sessionStart: "start", beforeSubmitPrompt: "prompt", afterAgentResponse: "reply", ...COMMON_EVENTS },
  shellVariables: ["CURSOR_AGENT"],
  isCalling: (payload) => "cursor_version" in payload,
  // User-level hooks start in `~/.cursor`.
  folder: ({ workspace_roots }) => Array.isArray(workspace_roots) ? textOf(workspace_roots[0]) : undefined,
  reply: (payload) => textOf(payload.text),
  speaker: (payload) => payload.is_background_agent === true ? "unattended" : "user",
  output: (event, context) => ({
    continue: event === "beforeSubmitPrompt" || undefined,
    additional_context: context || undefined,
  }),
};
