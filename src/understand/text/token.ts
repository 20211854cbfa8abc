import type { Tag } from "../words/tags.ts";

/** A word, a phrase from the tables, a quotation or a punctuation mark. */
export interface Token {
  /** Folded, with contractions spelled out and misspelt cues mended. */
  text: string;
  start: number;
  end: number;
  tags: readonly Tag[];
}

export const mark = (text: string, start: number, tag: Tag): Token => ({
  text,
  start,
  end: start + text.length,
  tags: [tag],
});

/** Whether a token has any of the tags. */
export function is(token: Token | undefined, ...tags: Tag[]): boolean {
  if (!token) return false;
  for (let i = 0; i < token.tags.length; i++) if (tags.includes(token.tags[i])) return true;
  return false;
}

/** Whether a token is any of the words. */
export function reads(token: Token | undefined, ...words: string[]): boolean {
  return token !== undefined && words.includes(token.text);
}

/** Whether any of the tokens has any of the tags. */
export function anyIs(tokens: readonly Token[], ...tags: Tag[]): boolean {
  for (let i = 0; i < tokens.length; i++) if (is(tokens[i], ...tags)) return true;
  return false;
}

/** Whether any of the tokens is any of the words. */
export function anyReads(tokens: readonly Token[], ...words: string[]): boolean {
  return tokens.some((token) => words.includes(token.text));
}

export function tagsOf(tokens: readonly Token[]): Set<Tag> {
  const tags = new Set<Tag>();
  for (let i = 0; i < tokens.length; i++) {
    const own = tokens[i].tags;
    for (let j = 0; j < own.length; j++) tags.add(own[j]);
  }
  return tags;
}

export function hasAny(found: ReadonlySet<Tag>, ...tags: Tag[]): boolean {
  for (let i = 0; i < tags.length; i++) if (found.has(tags[i])) return true;
  return false;
}

/** Names a way of working, a tool or the agent's replies. */
export const isWork = (token: Token): boolean => is(token, "craft", "talk", "style", "tool");

export const namesTopic = (token: Token): boolean =>
  is(token, "craft", "talk", "style", "tool", "code", "setup", "role", "trait", "product", "name", "quote");

/** Says something, as opposed to holding a sentence together. */
export const isSubstance = (token: Token): boolean =>
  is(token, "unknown", "verb", "number", "symptom", "datum") || namesTopic(token);

export const isNoun = (token: Token): boolean => isSubstance(token) && !is(token, "verb");

export const isBaseVerb = (token: Token | undefined): boolean => is(token, "verb") && !is(token, "plural", "ing", "ed");
