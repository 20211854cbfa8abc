import type { Clause } from "../../text/clauses.ts";
import type { Token } from "../../text/token.ts";

/** The grammatical job of a clause. */
export type Form =
  | "order" // use tabs; you should ask first
  | "taste" // I prefer tabs
  | "wish" // I want tabs
  | "practice" // we use tabs
  | "self" // I'm on Windows
  | "norm" // commits should be small
  | "claim" // tests live next to the source
  | "fragment" // tabs over spaces
  | "condition" // when you write Go
  | "marker" // from now on; that's the rule
  | "question"
  | "report"; // the build failed

export interface Shape {
  form: Form;
  /** The main verb. */
  verb?: Token;
  /** Who or what has to behave, when it is not the agent or the user. */
  subject?: Token[];
}

export interface ParsedClause extends Clause, Shape {}

export const isOneOf = (form: Form, ...forms: Form[]): boolean => forms.includes(form);
