// Pairs of statements, as examples to fit to. A line holds `replaces` or `beside`, the earlier and the later statement,
// parted by tabs.
import fs from "node:fs";
import { compare } from "../../src/understand/subject/displace.ts";
import { changeSigns } from "../../src/understand/subject/leaning.ts";
import { subjectOf } from "../../src/understand/subject/subject.ts";

export const readPairs = (path) =>
  fs.readFileSync(path, "utf8").split("\n").filter(Boolean).map((line) => line.split("\t"))
    .map(([label, earlier, later]) => ({ earlier, later, replaces: label === "replaces" }));

const rulesIn = ({ claims }) => claims.filter(({ kind }) => kind !== "remark");
const likenessOf = ({ earlier, later, alignment, isOverturned }) =>
  10 * isOverturned + alignment.shared.length + [earlier, later].filter(({ kind }) => kind === "main").length;

/** When one statement replaces another, the two claims that are most alike are taken to be the cause. */
export function pairExamples({ earlier, later, replaces }) {
  const statements = [subjectOf(earlier), subjectOf(later)];
  const comparisons = rulesIn(statements[0])
    .flatMap((old) => rulesIn(statements[1]).map((fresh) => compare(old, fresh, statements)))
    .filter(Boolean)
    .sort((a, b) => likenessOf(b) - likenessOf(a));
  return (replaces ? comparisons.slice(0, 1) : comparisons)
    .map((comparison) => ({ signs: changeSigns(comparison), isTrue: replaces, weight: 1 }));
}
