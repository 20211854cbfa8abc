/** A seeded source of random choices, so that a failing property test fails the same way again. */
export function seeded(seed) {
  let state = seed >>> 0;
  const next = () => {
    state = (state + 0x9e3779b9) >>> 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  const pick = (items) => items[below(items.length)];
  return {
    next,
    below,
    pick,
    /** Up to `most` of `pieces`, joined. */
    text: (pieces, most) => Array.from({ length: below(most + 1) }, () => pick(pieces)).join(""),
    /** `text` with a few spans deleted, repeated or replaced by awkward characters. */
    damage(text) {
      const awkward = [
        '"',
        "'",
        "\n",
        "\r\n",
        "\0",
        "\ufeff",
        "---",
        ":",
        "{",
        "[",
        "]",
        "}",
        "<!--",
        "-->",
        "\\",
        "中",
        "null",
        "-1",
      ];
      for (let edits = 1 + below(3); edits > 0; edits--) {
        const start = below(text.length + 1);
        const end = start + below(12);
        text = text.slice(0, start) + pick(["", pick(awkward), text.slice(start, end).repeat(2)]) + text.slice(end);
      }
      return text;
    },
  };
}
