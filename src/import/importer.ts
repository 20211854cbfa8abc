// The contract between an importer, which only reads, and the plan, which decides what is stored where.
import { t } from "../language.ts";
import type { ScopedLine } from "../operations/routing.ts";
import { Refusal } from "../refusal.ts";
import type { Workspace } from "../store/workspace.ts";

/** One prompt or entry that teaches something. */
export interface Item {
  /** The same on every run. */
  key: string;
  session: string;
  /** As the source gives it, so perhaps no time at all. */
  time: string;
  /** The time is only that of its file, which a clone or a copy renews. */
  undated?: boolean;
  /** Redacted. */
  lines: ScopedLine[];
  /** Where a prompt was typed, or empty if that is unknown. Without it, the item is for the current project. */
  folder?: string;
  branches?: string[];
}

export interface Findings {
  /** The files or folders that were read. */
  paths: string[];
  items: Item[];
  /** How many prompts or entries were read, whether or not they teach anything. */
  read: number;
  damaged: number;
  /** Where the first damaged row or entry is. */
  firstDamage?: string;
  /** Entries that hand over a secret, or are too long to be one record. */
  unfit: number;
  /** One line for each file that could not be read in full. */
  problems: string[];
}

export interface Reading {
  /** Absolute; without it, the source's usual place. */
  path?: string;
  workspace: Workspace;
  findings: Findings;
  /** Called often. */
  onProgress(): void;
}

/** Adds to `findings`. Throws a `Refusal` when the source cannot be read at all. */
export type Importer = (reading: Reading) => Promise<void> | void;

export const noFindings = (): Findings => ({ paths: [], items: [], read: 0, damaged: 0, unfit: 0, problems: [] });

export const cannotImport = (path: string, cause: string): Refusal =>
  new Refusal(t(`Cannot import "${path}": ${cause}`, `无法导入 "${path}"：${cause}`));

/** NaN for anything but an ISO date, as `Date.parse` finds a date even in "week 1". */
export const instantOf = (time: string): number => /^\d{4}-\d\d-\d\d/.test(time) ? Date.parse(time) : NaN;
