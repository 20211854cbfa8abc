import { isHan } from "../text/fold.ts";

/** Roles of words that carry no subject of their own. */
type FunctionRole =
  | "filler"
  | "generic" // a noun that names nothing until a number follows: "project", "rule"
  | "we" // the speaker
  | "it" // points back at something already named
  | "always" // marks a directive
  | "use" // its object is a choice
  | "make"
  | "run"
  | "show"
  | "put" // its destination is a choice
  | "is"
  | "not"
  | "omit" // a negative verb, which "not" cancels
  | "without"
  | "instead" // rejects what follows
  | "gone" // rejects what precedes
  | "switch" // announces a change
  | "now" // hints at a change
  | "in"
  | "for"
  | "when"
  | "order" // opens a condition and is part of it: "before", "except"
  | "closes" // ends a Chinese condition: 的时候, 之前
  | "via"
  | "from"
  | "to"
  | "and"
  | "break"
  | "because"
  | "consent"
  | "also" // adds to a choice instead of changing it
  | "only"
  | "unless"
  | "limit"
  | "naming"
  | "unwanted";

/** `label` is an identifier with a digit or a path; `unknown` is any other word that no table lists. */
type ContentRole =
  | "scope"
  | "weak"
  | "attribute"
  | "unit"
  | "revoking"
  | "word"
  | "choice"
  | "number"
  | "label"
  | "unknown";

export type Role = FunctionRole | ContentRole;

/** Choices that exclude one another. The vocabulary files describe the kinds. */
export interface Family {
  kind: "voice" | "manner" | "tool" | "loose";
  /** Concepts that go without saying beside these choices. The first names the family. */
  about: string[];
  /** Two choices such that refusing one asks for the other. */
  opposites?: string[];
}

export interface Sense {
  role: Role;
  /** The first of its synonyms. */
  text: string;
  /** Also set on an everyday word that may yet turn out to be a choice, such as "merge". */
  families: Family[];
}

export interface Token extends Sense {
  raw: string;
  /** A number that is worded as a count: "three", 3 个. */
  isCount: boolean;
}

export const NO_FAMILIES: Family[] = [];

// Families whose choices no table can list.
export const AMOUNT: Family = { kind: "manner", about: ["length", "version", "size"] };
export const NAME: Family = { kind: "manner", about: ["name"] };
export const NAMED_STYLE: Family = { kind: "manner", about: ["style"] };

const CONTENT = new Set<Role>([
  "scope",
  "weak",
  "attribute",
  "unit",
  "revoking",
  "word",
  "choice",
  "number",
  "label",
  "unknown",
]);
const VERBS = new Set<Role>(["use", "make", "run", "show", "put", "switch"]);

export const isContent = (token: Sense | undefined): boolean => token !== undefined && CONTENT.has(token.role);
export const isVerb = (token: Sense | undefined): boolean => token !== undefined && VERBS.has(token.role);
export const shareFamily = (a: Pick<Sense, "families">, b: Pick<Sense, "families">): boolean =>
  a.families.some((family) => b.families.includes(family));
export const isChinese = (token: { raw: string }): boolean => isHan(token.raw.charCodeAt(0));
export const isDigit = (code: number): boolean => code >= 48 && code <= 57;
