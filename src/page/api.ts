// What the server and the browser say to each other. Types only, so the browser's bundle takes nothing from here.
import type { Language } from "../language.ts";
import type { Clearing } from "../operations/clear.ts";
import type { RecordView } from "../operations/records.ts";
import type { Remembered } from "../operations/remember.ts";
import type { Explanation } from "../operations/why.ts";
import type { Status } from "../records/record.ts";
import type { Settings } from "../store/settings.ts";
import type { Scope, Target } from "../understand/types.ts";
import type { Section } from "../views/article.ts";

export interface PassageView {
  text: string;
  /** The records that it states. */
  ids: string[];
  critical: boolean;
  branches?: string[];
  /** It gives way here to the project's record, or to a newer fact on this branch. */
  overruled: boolean;
}

/** The latest run of the organizer from this page. */
export interface Organizing {
  phase: "running" | "done" | "failed";
  message: string;
}

export interface Overview {
  /** Changes whenever anything else here may have. */
  version: string;
  language: Language;
  project: string;
  branch?: string;
  /** The project's first. */
  scopes: Scope[];
  /** How the user calls the CLI. */
  command: string;
  problems: string[];
  settings: Settings;
  /** Where organizing sends records. Each store names its own. */
  organizers: string[];
  statusTitles: Partial<Record<Status, string>>;
  counts: { kept: number; archived: number; review: number };
  updated?: string;
  sections: Section<PassageView>[];
  snapshot: string;
  capacity: { scope: Scope; target: Target; used: number; most: number }[];
  agents: { name: string; label: string; fired?: number }[];
  organizing?: Organizing;
}

/** `profile` says where a record that only the user's editor can change stands. */
export type Listed = Omit<RecordView, "evidence"> & { profile?: string };
export type Detail = Explanation & { profile?: string };

export interface Listing {
  total: number;
  offset: number;
  pageSize: number;
  records: Listed[];
}

/** Each route's answer. */
export interface Reads {
  /** Null when nothing has changed `since` a version. */
  overview: Overview | null;
  records: Listing;
  record: Detail;
  clearing: Clearing[];
}

export interface Writes {
  remember: Remembered;
  replace: { record: RecordView };
  confirm: { record: RecordView };
  forget: { record: RecordView };
  purge: void;
  clear: void;
  configure: void;
  organize: void;
}

/** The answer to a request that failed. `code` is a `RefusalCode` when an operation refused it. */
export interface Failure {
  error: string;
  code?: string;
}
