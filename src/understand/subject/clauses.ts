import { isChinese, isContent, isVerb, type Role, type Token } from "./token.ts";

export interface Clause {
  tokens: Token[];
  /** It gives no instruction and only comments on one: "npm keeps breaking my lockfile". */
  isRemark: boolean;
}

const DIRECTIVES = new Set<Role>(["always", "not", "omit", "only", "naming", "consent", "gone", "limit", "instead"]);
const OPENERS = new Set<Role>(["in", "for", "when", "order", "unless", "without"]);

const directs = (token: Token): boolean => isVerb(token) || (DIRECTIVES.has(token.role) && token.text !== "not");

/** Splits a statement into clauses that each say one thing, with their conditions attached and reasons dropped. */
export function clausesOf(tokens: Token[]): Clause[] {
  const segments = segmentsOf(tokens);
  const hasDirective = segments.some((segment) => segment.some(directs));
  const clauses: Clause[] = [];
  let lead: Token[] = [];
  segments.forEach((segment, index) => {
    const previous = clauses.at(-1);
    const isLast = index === segments.length - 1;
    if (!isLast && (isCondition(segment) || (!previous && isHeading(segment)))) {
      if (!OPENERS.has(segment[0].role)) lead.push({ ...segment[0], role: "for", text: "for" });
      for (const token of segment) lead.push(token);
      lead.push({ ...segment[0], role: "break", text: "," });
    } else if (previous && lead.length === 0 && continues(segment)) {
      previous.tokens.push({ ...segment[0], role: segment.every(isContent) ? "and" : "break", text: "," });
      for (const token of segment) previous.tokens.push(token);
    } else {
      const instructs = !hasDirective || lead.length > 0 || segment.some(directs) || isBareChoice(segment);
      const isRemark = !instructs || onlyPointsBack(segment);
      clauses.push({ tokens: lead.concat(segment), isRemark });
      lead = [];
    }
  });
  return clauses;
}

function segmentsOf(tokens: Token[]): Token[][] {
  const segments: Token[][] = [];
  let segment: Token[] = [];
  let isReason = false;
  let isRule = false;
  const close = () => {
    if (segment.some((token) => token.role !== "we" && token.role !== "and")) segments.push(segment);
    segment = [];
  };
  tokens.forEach((token, index) => {
    const next = tokens[index + 1];
    // A reason is dropped from a rule, but it is the whole point of "the crash happened because ...".
    if (token.role === "because" && !isRule) return;
    isRule ||= directs(token) || token.role === "choice";
    if (token.role === "break" || token.role === "because") {
      close();
      isReason = token.role === "because";
    } else if (
      token.role === "and" && next && (directs(next) || next.role === "we") && !sharesNegation(segment, next)
    ) {
      close();
    } else if (!isReason && !(token.role === "and" && next?.text === "not")) segment.push(token);
  });
  close();
  return segments;
}

/** "Never read or print secrets" is one ban. */
function sharesNegation(segment: Token[], next: Token): boolean {
  return isVerb(next) && segment.slice(-4).some((token) => token.role === "not");
}

function isCondition(segment: Token[]): boolean {
  if (segment.at(-1)!.role === "closes") return true;
  if (!OPENERS.has(segment[0].role)) return false;
  if (segment.some((token) => token.role === "always" || token.raw === "never")) return false;
  return segment[0].role === "when" || !segment.some((token) => isVerb(token) || token.text === "never");
}

/** "Python: use tabs". */
function isHeading(segment: Token[]): boolean {
  return segment.length <= 3 && segment.every(isContent) && !segment.some(isStyle) &&
    segment.some((token) => ["scope", "label", "choice", "number"].includes(token.role));
}

/** A trailing condition, a further item of a list, a rejected alternative, or "use it for ...". */
function continues(segment: Token[]): boolean {
  const [first, second] = segment;
  if (first.role === "instead" || (first.role === "and" && !segment.some(directs))) return true;
  if (first.text === "not") return segment.length <= 4 && !isChinese(first);
  if (segment.some((token, i) => token.role === "use" && segment[i + 1]?.role === "it")) return true;
  if (OPENERS.has(first.role)) return isCondition(segment);
  return isContent(first) && (second === undefined || first.role === "number") && !isChinese(first);
}

/** "Never propose them" has no object of its own, so it must not pass for a ban on proposing. */
function onlyPointsBack(segment: Token[]): boolean {
  const words = segment.filter(isContent);
  return segment.at(-1)!.role === "it" && words.length <= 1 && words[0]?.role !== "choice" &&
    segment.some((token) => token.role === "not");
}

function isStyle(token: Token): boolean {
  return token.role === "choice" && (token.families[0].kind === "voice" || token.families[0].kind === "manner");
}

/** "Reply in English" and "tabs in Go" instruct without a listed verb. */
function isBareChoice(segment: Token[]): boolean {
  if (segment.some((token) => token.text === "not")) return false;
  if (segment.some((token) => token.role === "now" || token.role === "number")) return true;
  return segment.some((token, i) =>
    token.role === "choice" &&
    (isStyle(token) || ["in", "via", "is"].includes(segment[i - 1]?.role) || OPENERS.has(segment[i + 1]?.role))
  );
}
