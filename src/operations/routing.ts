// What a prompt and an import share when they sort statements into stores.
import type { Line } from "../store/event.ts";
import type { Scope } from "../understand/types.ts";

export type ScopedLine = Line & { scope: Scope };

/** A withdrawal goes where it matches best, to both on a tie, and nowhere if it matches nothing. */
export function bestMatches<Place>(places: Place[], scoreOf: (place: Place) => number): Place[] {
  const scores = places.map(scoreOf);
  return places.filter((_, i) => scores[i] > 0 && scores[i] === Math.max(...scores));
}

/** Adds the line to each of `places`, with only the fields that an event keeps. */
export function route<Place>(routed: Map<Place, Line[]>, line: ScopedLine, places: Place[]): void {
  const { content, verdict, target, importance } = line;
  for (const place of places) routed.set(place, [...routed.get(place) ?? [], { content, verdict, target, importance }]);
}
