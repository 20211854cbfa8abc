import type { Actor } from "../operations/fields.ts";
import type { Context } from "../store/context.ts";

export interface Invocation {
  context: Context;
  actor: Actor;
  args: string[];
  flags: {
    json?: boolean;
    yes?: boolean;
    all?: boolean;
    purge?: boolean;
    agent?: string;
    scope?: string;
    target?: string;
    importance?: string;
    revision?: string;
    branch?: string[];
    [other: string]: string | string[] | boolean | undefined;
  };
}

/** Returns the exit code, or nothing for 0. Throws a `Refusal` for bad input. */
export type Run = (invocation: Invocation) => Promise<number | void> | number | void;

export interface Command {
  /** What follows the name. */
  usage: string;
  summary: string;
  /** Shown by `COMMAND --help`. */
  examples?: string[];
  /** The least and the most positional arguments. */
  args?: [number, number];
  /** `list` may be given several times. */
  flags?: Record<string, "boolean" | "string" | "list">;
  /** It changes records. */
  changes?: boolean;
  /** Absent for `hook`, which the entry runs without the CLI. */
  load?(): Promise<Run>;
}
