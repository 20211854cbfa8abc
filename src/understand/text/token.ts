import type { Tag } from "../words/tags.ts";

/** A word, a phrase from the tables, a quotation or a punctuation mark. */
export interface Token {
  /** Folded, with contractions spelled out and misspelt cues mended. */
  text: string;
  start: number;
  end: number;
  tags: readonly Tag[];
}

/** Whether a token has any of the tags. */
export function is(token: Token | undefined, ...tags: Tag[]): boolean {
  if (!token) return false;
  for (let i = 0; i < tags.length; i++) if (token.tags.includes(tags[i])) return true;
  return false;
}

export function tagsOf(tokens: readonly Token[]): Set<Tag> {
  const tags = new Set<Tag>();
  for (const token of tokens) for (const tag of token.tags) tags.add(tag);
  return tags;
}

export function hasAny(found: ReadonlySet<Tag>, ...tags: Tag[]): boolean {
  for (let i = 0; i < tags.length; i++) if (found.has(tags[i])) return true;
  return false;
}
