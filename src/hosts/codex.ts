import { readEdge } from "../platform/files.ts";
import { textOf } from "../platform/json.ts";
import { COMMON_EVENTS, type Host } from "./host.ts";

export const codex: Host = {
  name: "codex",
  label: "Codex",
  events: COMMON_EVENTS,
  shellVariables: ["CODEX_THREAD_ID", "CODEX_SANDBOX", "CODEX_SANDBOX_NETWORK_DISABLED", "CODEX_CI"],
  speaker({ transcript_path }) {
    // Only `codex exec --ephemeral` has no transcript.
    if (transcript_path === null) return "unattended";
    const firstRow = textOf(transcript_path) && readEdge(textOf(transcript_path), 262_144).split("\n", 1)[0];
    const source = /[{,]\s*"source":\s*("exec"|\{)/.exec(firstRow)?.[1];
    return source === "{" ? "delegated" : source ? "unattended" : "user";
  },
};
