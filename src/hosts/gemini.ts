import { textOf } from "../platform/json.ts";
import type { Host } from "./host.ts";

const CONTEXT_END = "</hook_context>";

export const gemini: Host = {
  name: "gemini",
  label: "Gemini CLI",
  events: { SessionStart: "start", BeforeAgent: "prompt", AfterAgent: "reply", PreCompress: "compaction" },
  shellVariables: ["GEMINI_CLI"],
  prompt(payload) {
    // A headless run glues the start hook's block to the front of the prompt.
    const prompt = textOf(payload.prompt);
    const end = prompt.startsWith("<hook_context>") ? prompt.indexOf(CONTEXT_END) : -1;
    return end < 0 ? prompt : prompt.slice(end + CONTEXT_END.length).trimStart();
  },
  // `prompt_response` repeats parts of a streamed reply, so only the transcript can be believed.
  async reply(payload) {
    const rows = (await import("./transcript.ts")).lastRows(payload);
    const last = rows.findLast(({ type }) => type === "gemini" || type === "user");
    return last?.type === "gemini" ? textOf(last.content) : "";
  },
};
