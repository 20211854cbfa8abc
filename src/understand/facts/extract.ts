import type { Statement } from "../types.ts";

/** The settled, lasting project facts that an agent's final message states. */
export function extractFacts(_reply: string): Statement[] {
  return [];
}
