/** Drops an English plural ending. */
export function singular(word: string): string {
  const length = word.length;
  if (length < 4 || word[length - 1] !== "s") return word;
  const before = word[length - 2];
  if ("su.j".includes(before) || (before === "i" && "sxdh".includes(word[length - 3]))) return word;
  if (length > 4 && word.endsWith("ies")) return word.slice(0, -3) + "y";
  return word.slice(0, -1);
}

/** Gives the forms of an English word one spelling: "merge", "merges", "merged" and "merging" all become "merg". */
export function stem(word: string): string {
  let base = singular(word);
  const ending = base.endsWith("ing") ? 3 : base.endsWith("ed") && !base.endsWith("eed") ? 2 : 0;
  if (ending && base.length - ending >= 3 && hasVowel(base, base.length - ending)) {
    base = base.slice(0, -ending);
    const last = base[base.length - 1];
    if (last === "i" && ending === 2) return base.slice(0, -1) + "y";
    const isDoubled = base.length > 3 && last === base[base.length - 2] && !"lsfz".includes(last);
    return isDoubled ? base.slice(0, -1) : base;
  }
  return base.length > 3 && base.endsWith("e") ? base.slice(0, -1) : base;
}

function hasVowel(word: string, end: number): boolean {
  for (let i = 0; i < end; i++) if ("aeiouy".includes(word[i])) return true;
  return false;
}
