import type { Context } from "../store/context.ts";

/** Whether the stop hook should start `organize --if-due` in the background. */
export function isDue(_context: Context, _now: number): boolean {
  return false;
}
