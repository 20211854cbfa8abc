// The labelled wishes of a case, as examples to fit to.
import { contentOf } from "../../src/understand/judge/candidates.ts";
import { viewsOf } from "../../src/understand/judge/evidence/view.ts";
import { wishesOf } from "../../src/understand/judge/grouping/wishes.ts";
import { BACKED, mayBeRule, rowsOf } from "../../src/understand/judge/rows.ts";
import { signsOf } from "../../src/understand/judge/signs.ts";
import { typedText } from "../../src/understand/typed.ts";
import { matchesAny } from "./cases.ts";

/** A case with a `source` is a real prompt. Real preferences are rare, so they count the most. */
const [REAL_OTHER, REAL_RULE] = [5, 14];
/** Written look-alikes are far harder than real ones. At an even weight they would hold down too many wordings. */
const [WRITTEN_OTHER, WRITTEN_RULE] = [0.7, 2.5];
/** A wish beside the expected one is mostly the job, but may be a second rule. */
const BESIDE_RULE = 0.5;

/** Whether a wish is a rule and how sure that is, or undefined when its case does not say. */
function labelOf({ kind, expect, reject }, rows, all, turn) {
  const matches = (patterns, { view }) => matchesAny(patterns, contentOf(view.wish));
  if (kind === "ignore" || kind === "pasted" && !expect.length) return [false, 1];
  if (["update", "retract", "coexist"].includes(kind)) {
    const isAlone = all.length === 1 && (turn === 0 || kind === "coexist");
    return isAlone || kind === "update" && matches(expect, rows) ? [true, 1] : undefined;
  }
  if (kind !== "learn" && kind !== "pasted") return;
  if (matches(reject, rows)) return [false, 1];
  const expected = all.filter((other) => matches(expect, other)).sort((a, b) => b.total - a.total);
  if (!expected.includes(rows)) return expected.length ? [false, BESIDE_RULE] : undefined;
  return rows === expected[0] || rows.total >= BACKED ? [true, 1] : undefined;
}

export const wishExamples = (one) =>
  one.turns.flatMap((prompt, turn) =>
    rowsOf(viewsOf(wishesOf(typedText(prompt)))).flatMap((rows, at, all) => {
      const [isTrue, certainty] = mayBeRule(rows.view) && labelOf(one, rows, all, turn) || [];
      const [ofOther, ofRule] = one.source ? [REAL_OTHER, REAL_RULE] : [WRITTEN_OTHER, WRITTEN_RULE];
      const worth = isTrue ? ofRule : ofOther;
      return certainty ? [{ signs: signsOf(all, at), isTrue, weight: certainty * worth, source: one.source }] : [];
    })
  );
