import { mayTeach } from "./cues.ts";
import { traitsOf } from "./traits.ts";
import { typedText } from "./typed.ts";
import type { Statement } from "./types.ts";

/** The clauses of a prompt that are worth keeping. */
export function extract(prompt: string): Statement[] {
  if (!mayTeach(prompt)) return [];
  return typedText(prompt).slice(0, 4000).split(/[\n。]|\. /).map((content) => content.trim())
    .filter((content) =>
      /^(?:always|never (?!mind)|from now on|i prefer|forget|以后|记住|我希望)[^?？]*$/i.test(content)
    )
    .map((content) => ({ content, verdict: /^forget/i.test(content) ? "withdrawal" : "stated", ...traitsOf(content) }));
}
