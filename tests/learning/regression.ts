// Logistic regression from examples, `{ signs, isTrue, weight, source }`, to the log-odds of each sign.
import { keyOf, STEPS } from "../../src/platform/weights.ts";

const [ROUNDS, FEWEST_SOURCES] = [120, 4];

/**
 * Adds an example's slopes as if the share `hidden` of its signs went missing at random, so that no verdict rests on a
 * few words that the next prompt will not have. This is the closed form of dropout (Wang and Manning, 2013).
 */
function addSlopes(slopes, odds, { at, strengths, isTrue, weight }, hidden) {
  const noise = Math.PI / 8 * hidden / (1 - hidden);
  let [sum, squares] = [0, 0];
  for (let j = 0; j < at.length; j++) {
    const term = odds[at[j]] * strengths[j];
    sum += term;
    squares += term * term;
  }
  const blur = Math.sqrt(1 + noise * squares);
  const chance = 1 / (1 + Math.exp(-sum / blur));
  const doubt = Math.log1p(Math.exp(sum / blur)) - chance * sum / blur;
  const [error, shrink] = [weight * (chance - Number(isTrue)), weight * noise * doubt / blur];
  for (let j = 0; j < at.length; j++) slopes[at[j]] += strengths[j] * (error + shrink * odds[at[j]] * strengths[j]);
}

/** Gradient descent with a step size for each sign (Adam). */
function fit(signs, examples, prior, { pull, hidden }) {
  // Signs with the same key share a weight, as they will once packed.
  const places = new Map(signs.map((sign, place) => [keyOf(sign), place]));
  const placeOf = (sign) => places.get(keyOf(sign));
  const rows = examples.map((example) => {
    const known = [...example.signs].filter(([sign]) => placeOf(sign) !== undefined);
    const at = Int32Array.from(known, ([sign]) => placeOf(sign));
    return { ...example, at, strengths: Float32Array.from(known, ([, strength]) => strength) };
  });
  const start = Float64Array.from(signs, (sign) => prior[sign] ?? 0);
  const [odds, drift, spread] = [start.slice(), start.map(() => 0), start.map(() => 0)];
  for (let round = 1; round <= ROUNDS; round++) {
    const slopes = odds.map((value, place) => pull * (value - start[place]));
    for (const row of rows) addSlopes(slopes, odds, row, hidden);
    slopes.forEach((slope, place) => {
      drift[place] = 0.9 * drift[place] + 0.1 * slope;
      spread[place] = 0.99 * spread[place] + 0.01 * slope * slope;
      const step = drift[place] / (1 - 0.9 ** round) / (Math.sqrt(spread[place] / (1 - 0.99 ** round)) + 1e-9);
      odds[place] -= 0.1 * (1 - round / ROUNDS) * step;
    });
  }
  return signs.map((sign) => [sign, Math.round(odds[placeOf(sign)] * STEPS) / STEPS]);
}

/**
 * `pull` holds each weight near its prior. Every weight makes the installed file longer, so all but the `most` strongest
 * are dropped and the rest fitted again.
 */
export function fitWeights(examples, prior, settings) {
  // A source counts once, so that one person's names and paths get no weight.
  const sources = new Map();
  for (const example of examples) {
    for (const sign of example.signs.keys()) {
      sources.set(sign, (sources.get(sign) ?? new Set()).add(example.source ?? example));
    }
  }
  const common = [...sources.keys()].filter((sign) => sources.get(sign).size >= FEWEST_SOURCES);
  const worthOf = ([sign, odds]) => Math.abs(odds) * (sources.get(sign)?.size ?? FEWEST_SOURCES) ** 0.3;
  const strongest = fit([...new Set([...Object.keys(prior), ...common])], examples, prior, settings)
    .sort((a, b) => worthOf(b) - worthOf(a)).slice(0, settings.most);
  return Object.fromEntries(
    fit(strongest.map(([sign]) => sign).sort(), examples, prior, settings).filter(([, odds]) => odds),
  );
}
