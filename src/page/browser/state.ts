import type { Detail, Listing, Overview } from "../api.ts";
import type { Child } from "./dom.ts";

export const VIEWS = ["memory", "review", "records", "agents", "settings"] as const;
export type View = typeof VIEWS[number];

/** The editor's fields. An empty one leaves the choice to Dongwo. */
export type Values = Record<"content" | "importance" | "target" | "scope" | "branches", string>;

/** What the user has typed. It outlives updates, and the closing of the panel. */
export interface Draft {
  values: Values;
  /** The record as it was when editing began; absent for a new one. */
  base?: Detail;
  error?: string;
}

/** Stands for the id of the record that is being added. */
export const NEW = "new";
export const NO_FILTERS = { q: "", status: "", target: "", scope: "" };

interface State {
  overview?: Overview;
  view: View;
  filters: typeof NO_FILTERS;
  offset: number;
  listing?: Listing;
  /** How many passages a section shows, once the user has asked for more. */
  unfolded: Map<string, number>;
  /** The records in the panel, and the id of the element that opened it. */
  selected: string[];
  opener: string;
  /** Null for a record that is gone. */
  details: Map<string, Detail | null>;
  drafts: Map<string, Draft>;
  dialog?: () => Child;
  toast?: { text: string; failed: boolean };
  /** Why the page cannot be brought up to date. */
  trouble?: string;
}

export const state: State = {
  view: "memory",
  filters: { ...NO_FILTERS },
  offset: 0,
  unfolded: new Map(),
  selected: [],
  opener: "",
  details: new Map(),
  drafts: new Map(),
};

/** For views, which are drawn only once there is one. */
export const overview = (): Overview => state.overview!;

export const redraw = (): void => void dispatchEvent(new Event("redraw"));
