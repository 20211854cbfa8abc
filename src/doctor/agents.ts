import type { Context } from "../store/context.ts";
import type { Finding } from "./finding.ts";

/** One line an agent: whether its hooks are set up, when they last fired, and what to do if never. */
export function checkAgents(_context: Context): Finding[] {
  return [];
}
