// Logistic regression from labelled cases to the points of each small sign.
import { contentOf } from "../../src/understand/judge/candidates.ts";
import { viewsOf } from "../../src/understand/judge/evidence/view.ts";
import { wishesOf } from "../../src/understand/judge/grouping/wishes.ts";
import { signsOf } from "../../src/understand/judge/leaning.ts";
import { mayBeRule, STATED, weigh } from "../../src/understand/judge/weigh.ts";
import { typedText } from "../../src/understand/typed.ts";
import { matchesAny } from "./cases.ts";

const POINTS_PER_LOG_ODDS = 2.5;
const [REAL_WEIGHT, PULL_TO_PRIOR, ROUNDS] = [3, 1, 80];
const [FEWEST_SIGHTINGS, MOST_WEIGHTS] = [4, 2_000];

/** Whether a wish is a rule, or undefined when its case does not say. */
function labelOf({ kind, expect, reject }, view, views, turn) {
  if (kind === "ignore" || kind === "pasted" && !expect.length) return false;
  if (kind === "unsafe" || kind === "observed") return;
  if (kind !== "learn" && kind !== "pasted") {
    const isUpdate = kind === "update" && matchesAny(expect, contentOf(view.wish));
    return isUpdate || views.length === 1 && (turn === 0 || kind === "coexist") || undefined;
  }
  if (matchesAny(reject, contentOf(view.wish))) return false;
  const expected = views.filter(({ wish }) => matchesAny(expect, contentOf(wish)));
  return expected.includes(view) && (expected.length === 1 || weigh(view).byRows >= STATED) || undefined;
}

/** The labelled wishes of a case. One with a `source` is a real prompt, and counts for more. */
export const examplesOf = (one) =>
  one.turns.flatMap((prompt, turn) => {
    const views = viewsOf(wishesOf(typedText(prompt)));
    return views.filter(mayBeRule)
      .map((view) => ({
        signs: [...signsOf(view)],
        isRule: labelOf(one, view, views, turn),
        weight: one.source ? REAL_WEIGHT : 1,
      }))
      .filter(({ isRule }) => isRule !== undefined);
  });

/** Gradient descent with a step size for each sign (Adam). Returns points by sign. */
function fit(signs, examples, prior) {
  const places = new Map(signs.map((sign, place) => [sign, place]));
  const rows = examples.map((example) => example.signs.flatMap((sign) => places.get(sign) ?? []));
  const start = signs.map((sign) => (prior[sign] ?? 0) / POINTS_PER_LOG_ODDS);
  const [odds, drift, spread] = [[...start], start.map(() => 0), start.map(() => 0)];
  for (let round = 1; round <= ROUNDS; round++) {
    const slopes = odds.map((value, place) => PULL_TO_PRIOR * (value - start[place]));
    rows.forEach((row, i) => {
      const predicted = 1 / (1 + Math.exp(-row.reduce((sum, place) => sum + odds[place], 0)));
      for (const place of row) slopes[place] += (predicted - Number(examples[i].isRule)) * examples[i].weight;
    });
    slopes.forEach((slope, place) => {
      drift[place] = 0.9 * drift[place] + 0.1 * slope;
      spread[place] = 0.99 * spread[place] + 0.01 * slope * slope;
      const step = drift[place] / (1 - 0.9 ** round) / (Math.sqrt(spread[place] / (1 - 0.99 ** round)) + 1e-9);
      odds[place] -= 0.15 * (1 - round / ROUNDS) * step;
    });
  }
  return signs.map((sign, place) => [sign, Math.round(odds[place] * POINTS_PER_LOG_ODDS * 10) / 10]);
}

/** Every weight costs a hook time, so the faint ones are dropped and the rest fitted again. */
export function fitWeights(examples, prior) {
  const sightings = Map.groupBy(examples.flatMap(({ signs }) => signs), (sign) => sign);
  const common = [...sightings].filter(([, seen]) => seen.length >= FEWEST_SIGHTINGS).map(([sign]) => sign);
  const worthOf = ([sign, points]) => Math.abs(points) * (sightings.get(sign)?.length ?? FEWEST_SIGHTINGS) ** 0.3;
  const strongest = fit([...new Set([...Object.keys(prior), ...common])], examples, prior)
    .sort((a, b) => worthOf(b) - worthOf(a)).slice(0, MOST_WEIGHTS);
  return Object.fromEntries(fit(strongest.map(([sign]) => sign).sort(), examples, prior));
}
