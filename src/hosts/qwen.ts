import { textOf } from "../platform/json.ts";
import { COMMON_EVENTS, type Host } from "./host.ts";

export const qwen: Host = {
  name: "qwen",
  label: "Qwen Code",
  events: COMMON_EVENTS,
  shellVariables: ["QWEN_CODE"],
  firesWithoutPrompt: true,
  prompt: (payload) => textOf(payload.submitted_prompt ?? payload.prompt),
  // `prompt` alone may hold expanded files or generated text.
  speaker: (payload) => "prompt" in payload && !("submitted_prompt" in payload) ? "unattended" : "user",
};
