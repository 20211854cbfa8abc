// The signs that one claim displaces another, for fitted weights: where the two differ, and what the rules say.
import { lazy } from "../../platform/lazy.ts";
import { type Signs, Weights } from "../../platform/weights.ts";
import type { Alignment } from "./alignment.ts";
import type { Claim } from "./claim.ts";
import type { Subject } from "./subject.ts";
import type { Term } from "./term.ts";
import { isChinese, isContent, shareFamily, type Token } from "./token.ts";
import { changeLeanings } from "./vocabulary/packed.ts";

export interface Comparison {
  earlier: Claim;
  later: Claim;
  /** The whole of the earlier statement, and of the later. */
  statements: [Subject, Subject];
  alignment: Alignment;
  /** By the rules. */
  isOverturned: boolean;
}

const weights = lazy(() => new Weights(changeLeanings()));

const countOf = (terms: Term[]): number => Math.min(terms.length, 4);
const wordOf = (token?: Token): string => !token ? "edge" : isContent(token) ? "content" : token.raw;
const kindOf = (term: Term): string => `${term.role}${term.isValue ? " value" : ""}${isChinese(term) ? " zh" : ""}`;
const placeOf = ({ zone, slot }: Term): string => `${zone} ${slot}`;

/** "sx" for a shared beginning and an end of its own. */
const outlineOf = ({ terms }: Claim, own: Term[]): string =>
  terms.map((term) => own.includes(term) ? "x" : "s").filter((mark, at, marks) => mark !== marks[at - 1]).join("");

function shapeOf(earlier: Claim, later: Claim, { shared, lost, added }: Alignment): string[] {
  const share = (own: Term[]): number => Math.round(4 * shared.length / (shared.length + own.length));
  return [
    `change ${later.change}`,
    `kinds ${earlier.kind} ${later.kind}`,
    `acts ${earlier.act} ${later.act}`,
    `lists ${earlier.isList} ${later.isList}`,
    `only ${earlier.isExclusive} ${later.isExclusive}`,
    `limits ${earlier.hasLimit} ${later.hasLimit}`,
    `counts ${countOf(lost)} ${countOf(added)}`,
    `shares ${share(lost)} ${share(added)}`,
    `outlines ${outlineOf(earlier, lost)} ${outlineOf(later, added)}`,
    `rivals ${lost.some((old) => added.some((fresh) => shareFamily(old, fresh)))}`,
  ];
}

const settingOf = (side: string, term: Term): string[] => [
  `${side} ${kindOf(term)}`,
  `${side} ${term.role} ${placeOf(term)}`,
  `${side} after ${wordOf(term.previous)}`,
  `${side} before ${wordOf(term.next)}`,
  `${side} between ${term.previous?.role} ${term.next?.role}`,
];

/** Two terms that stand in each other's place. */
const swapOf = (end: string, old: Term, fresh: Term): string[] => [
  `${end} kinds ${kindOf(old)} ${kindOf(fresh)}`,
  `${end} places ${placeOf(old)} ${placeOf(fresh)}`,
  `${end} after ${wordOf(old.previous)} ${wordOf(fresh.previous)}`,
  `${end} neighbours alike ${old.previous?.text === fresh.previous?.text} ${old.next?.text === fresh.next?.text}`,
  `${end} ends alike ${isChinese(old)} ${old.text[0] === fresh.text[0]} ${old.text.at(-1) === fresh.text.at(-1)}`,
];

const wordsOf = (term: Term): string[] => isChinese(term) && term.role === "unknown" ? [...term.text] : [term.text];

/** What else a statement says would go with the claim, or may be what the claim is a part of. */
const restOf = (side: string, claim: Claim, { claims }: Subject): string[] =>
  claims.filter((other) => other !== claim)
    .map(({ kind, stance, terms }) => `${side} also has ${kind} ${stance} ${countOf(terms)}`);

export function changeSigns({ earlier, later, statements, alignment, isOverturned }: Comparison): Signs {
  const { shared, lost, added } = alignment;
  const stances = earlier.stance === later.stance ? earlier.stance : "reversed";
  const form = [
    ...shapeOf(earlier, later, alignment),
    ...restOf("earlier", earlier, statements[0]),
    ...restOf("later", later, statements[1]),
    ...Object.entries(alignment).flatMap(([side, terms]) => terms.flatMap((term: Term) => settingOf(side, term))),
    ...lost.length && added.length
      ? [...swapOf("first", lost[0], added[0]), ...swapOf("last", lost.at(-1)!, added.at(-1)!)]
      : [],
  ];
  const signs = [
    `stances ${earlier.stance} ${later.stance} ${isOverturned}`,
    ...form,
    ...stances === "do" ? [] : form.map((sign) => `${stances}: ${sign}`),
    ...isOverturned ? form.map((sign) => `overturned: ${sign}`) : [],
    ...shared.map(({ text }) => `shared word ${text}`),
    ...[...lost, ...added].flatMap(wordsOf).map((word) => `differs by ${word}`),
  ];
  return new Map(signs.map((sign) => [sign, 1]));
}

export const oddsOfChange = (comparison: Comparison): number => weights().sum(changeSigns(comparison));
