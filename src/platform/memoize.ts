const MOST_KEPT = 50_000;

/** For pure functions of a text. Starts afresh when full, so that a long-lived process stays small. */
export function memoize<T>(compute: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (known.size === MOST_KEPT) known.clear();
    if (!known.has(text)) known.set(text, compute(text));
    return known.get(text) as T;
  };
}
