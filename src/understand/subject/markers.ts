// Rewrites that put a marker before each condition and rejected alternative, so that one pass can read a clause.
import { isChinese, isContent, shareFamily, type Token } from "./token.ts";
import { tokenOf } from "./tokenize.ts";

const opens = ({ role }: Token): boolean => role === "in" || role === "for" || role === "when" || role === "order";

/** Chinese marks only the end of a condition (提交之前), so its start is marked here. */
export function withOpeners(tokens: Token[]): Token[] {
  if (!tokens.some((token) => token.role === "closes")) return tokens;
  const marked: Token[] = [];
  let pending: Token[] = [];
  for (const token of tokens) {
    if (token.role === "closes" && pending.length > 0 && !opens(pending[0])) {
      marked.push(tokenOf(token.text === "里" ? "in" : "when", ""));
    }
    const isBoundary = token.role === "closes" || token.role === "break" || token.role === "always" ||
      token.raw === "喜欢" || token.text === "never" || token.text === "stop";
    if (isBoundary || opens(token)) {
      for (const waiting of pending) marked.push(waiting);
      pending = [];
    }
    (isBoundary ? marked : pending).push(token);
  }
  return marked.concat(pending);
}

/** "Replace A with B", "A was replaced by B" and "A 换成 B" all become "switch from A to B". */
export function withReplacedMarked(tokens: Token[]): Token[] {
  const at = tokens.findIndex((token) => token.role === "switch");
  if (at < 0) return tokens;
  const verb = tokens[at];
  const [from, to] = [tokenOf("from", "from"), tokenOf("to", "to")];
  const named = tokens[at - 1]?.role === "is" ? at - 2 : at - 1;
  const withOldBefore = (
    rest: number,
  ) => [...tokens.slice(0, named), verb, from, tokens[named], to, ...tokens.slice(rest)];
  if (isChinese(verb)) {
    const isPair = "成为".includes(verb.raw.at(-1)!) && areAlternatives(tokens[named], tokens[at + 1]);
    return isPair ? withOldBefore(at + 1) : tokens;
  }
  if (!verb.raw.startsWith("replac") && !verb.raw.startsWith("swap")) return tokens;
  const link = tokens.findIndex((token, index) => index > at && (token.role === "via" || token.raw === "for"));
  if (link === at + 1) return isContent(tokens[named]) ? withOldBefore(link + 1) : tokens;
  if (link < 0) return tokens.with(at, tokenOf("instead", "instead_of"));
  return [...tokens.slice(0, at + 1), from, ...tokens.slice(at + 1, link), to, ...tokens.slice(link + 1)];
}

function areAlternatives(old: Token | undefined, fresh: Token | undefined): boolean {
  if (!old || !fresh) return false;
  if (old.role === "choice" && fresh.role === "choice") return shareFamily(old, fresh);
  return [old, fresh].every((token) => (token.role === "unknown" || token.role === "choice") && !isChinese(token));
}
