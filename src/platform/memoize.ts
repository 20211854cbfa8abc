const MOST_KEPT = 50_000;

/** For pure functions of a text. Starts afresh when full, so that a long-lived process stays small. */
export function memoize<T>(compute: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (known.size === MOST_KEPT) known.clear();
    let value = known.get(text);
    if (value === undefined) known.set(text, value = compute(text));
    return value;
  };
}
