export const SHORTEST_TYPO = 5;

/**
 * Whether `typed` is `word` with one slip of the fingers. Only slips that rarely make another real word count: two
 * letters swapped, a letter doubled or undoubled, and in a long word a letter dropped or a like-sounding one.
 */
export function isTypoOf(typed: string, word: string): boolean {
  const extra = typed.length - word.length;
  if (typed.length < SHORTEST_TYPO || word.length < SHORTEST_TYPO || extra > 1 || extra < -1) return false;
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;
  if (extra === 1) return typed[at] === typed[at - 1] && typed.slice(at + 1) === word.slice(at);
  if (extra === -1) {
    const isLongInside = word.length >= 7 && at < typed.length;
    return (isLongInside || word[at] === word[at - 1]) && typed.slice(at) === word.slice(at + 1);
  }
  if (typed[at] === word[at + 1] && typed[at + 1] === word[at]) return typed.slice(at + 2) === word.slice(at + 2);
  const soundsAlike = ["aei", "csz"].some((group) => group.includes(typed[at]) && group.includes(word[at]));
  return word.length >= 7 && soundsAlike && typed.slice(at + 1) === word.slice(at + 1);
}
