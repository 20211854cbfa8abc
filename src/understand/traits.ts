import type { Traits } from "./types.ts";

/** What a statement is about, how much it matters and where it holds. */
export function traitsOf(content: string): Traits {
  const personal = /reply|answer|\bi\b|回答|回复|我/i.test(content);
  return {
    target: personal ? "user" : "memory",
    importance: /never|永远不/i.test(content) ? "critical" : "normal",
    scope: personal ? "personal" : "project",
  };
}
