// Finds the statements in a Markdown file of rules: its list items and plain lines.
import { byteLength } from "../platform/text.ts";
import { tokenize } from "../understand/subject/tokenize.ts";

export interface MarkdownItem {
  /** On one line, with the lead-in or heading that it needs to stand alone. */
  text: string;
  /** Where it starts, counted from 1. */
  line: number;
  /** The HTML comments on its lines. */
  comments: string;
}

const BULLET = /^(?:[-*+]\s+|-(?=[^\s\d-])|[•·‣◦–]\s*|\d{1,3}(?:[.)]\s+|[、．）]|\.(?=[^\s\d]))\s*)(?:\[[ xX]\]\s+)?/;
const FENCE = /^(`{3,20}(?=[^`]*$)|~{3,20})/;
const RULER = /^([-*_=])(?:\s*\1){2,}$/;
const HEADING = /^(?:#{1,6}(?:\s+|$|(?=[^\0-~]))(.*)|\*\*([^*]{1,30}[^*.。!！:：])\*\*)$/;
const LEAD_IN = /[:：]\**$/;
const NEGATING =
  /\b(?:never|not|don['’]?ts?|avoid|dislikes?|hates?|forbidden|banned)\b|不|禁|避免|[别別]|[讨討][厌厭]/i;
const FINISHED = /[.!?。！？:：]["'”’)）」*_]{0,3}$/;
const SHORTEST_WRAPPED_BYTES = 50;
const LONGEST_WRAPPED = 4000;
const SENTENCE_END = /[.!?。！？;；]$/;

/** Blanks the front matter and key blocks, and moves comments aside, keeping line numbers. */
function visibleLines(source: string): { text: string; comments: string }[] {
  const blank = (part: string): string => part.replace(/[^\n]/g, "");
  const body = source.replace(/\r\n?/g, "\n")
    .replace(/^---[ \t]*\n(?=[\w-]+:)[^]*?\n---/, blank)
    .replace(/-----BEGIN [^]*?(?:-----END [A-Z ]+-----|$)/g, blank);
  let inComment = false;
  return body.split("\n").map((line) => {
    let comments = "";
    const text = (inComment ? `<!--${line}` : line).replace(/`[^`]*`|<!--.*?(-->|$)/g, (part, close) => {
      if (part[0] === "`") return part;
      comments += part;
      inComment = !close;
      return "";
    });
    return { text, comments };
  });
}

/** Han text is wrapped without a space. */
const joinWrapped = (start: string, rest: string): string =>
  /[\u3000-\u9fff\uff00-\uffef]$/.test(start.slice(-1)) && /^[\u4e00-\u9fff]/.test(rest)
    ? start + rest
    : `${start} ${rest}`;

/**
 * Which lines were broken in mid-sentence, as half of one can say the opposite of the whole. Rules written one to a line
 * are told apart by having no full stop to run on to.
 */
function brokenLines(lines: string[]): boolean[] {
  const broken = lines.map(() => false);
  for (let i = lines.length - 1, endsSentence = false; i >= 0; i--) {
    const finished = FINISHED.test(lines[i].slice(-4));
    const isLong = endsSentence && !finished && byteLength(lines[i]) >= SHORTEST_WRAPPED_BYTES;
    broken[i] = isLong || ",，、".includes(lines[i].at(-1) ?? ".");
    endsSentence = (broken[i] || finished) && !BULLET.test(lines[i]);
  }
  return broken;
}

/** A heading that negates its items, or names the language, tool, path or side that they hold for. */
function bearsOnItems(title: string, isPageTitle: boolean): boolean {
  if (NEGATING.test(title)) return !/\bdo'?s\b|\blikes\b|[与和/]/i.test(title);
  if (isPageTitle || title.length > 30) return false;
  return /^(?:go|c|r|front-?end|back-?end|[前后後]端)$/i.test(title) ||
    tokenize(title).some(({ role }) => role === "choice" || role === "label");
}

interface LeadIn {
  text: string;
  /** Items indented further than this belong to it. */
  indent: number;
  item: MarkdownItem;
}

export function markdownItems(source: string): MarkdownItem[] {
  const items: MarkdownItem[] = [];
  const usedLeadIns = new Set<MarkdownItem>();
  let leadIns: LeadIn[] = [];
  let [fence, heading, wasListed] = ["", "", false];
  let open: { item: MarkdownItem; indent: number; listed: boolean } | undefined;
  const lines = visibleLines(source);
  const broken = brokenLines(lines.map(({ text }) => text.trim()));
  for (const [index, { text: raw, comments }] of lines.entries()) {
    const text = raw.trim();
    const previous = open;
    open = undefined;
    if (fence || FENCE.test(text)) {
      fence = !fence ? FENCE.exec(text)![1] : text.startsWith(fence) ? "" : fence;
      continue;
    }
    if (!text && previous) previous.item.comments += comments;
    const underlined = /^(={3,}|-{3,})$/.test(text) && previous && !previous.listed &&
      !SENTENCE_END.test(previous.item.text);
    const title = underlined ? items.pop()!.text : HEADING.exec(text)?.slice(1).join("");
    if (title !== undefined) {
      heading = bearsOnItems(title, text.startsWith("# ")) ? `${title.replace(LEAD_IN, "")}: ` : "";
      [leadIns, wasListed] = [[], false];
    }
    if (!text || title !== undefined || RULER.test(text) || /^[|>]/.test(text)) continue;
    const indent = raw.replaceAll("\t", "    ").search(/\S/);
    const bullet = BULLET.exec(text)?.[0];
    const wraps = previous && !bullet && previous.item.text.length < LONGEST_WRAPPED &&
      (previous.listed && indent > previous.indent || broken[index - 1]);
    if (wraps) {
      previous.item.text = joinWrapped(previous.item.text, text);
      previous.item.comments += comments;
      open = previous;
      continue;
    }
    const underPlainLeadIn = previous && leadIns.at(-1)?.indent === -1;
    leadIns = bullet || underPlainLeadIn ? leadIns.filter((leadIn) => leadIn.indent < indent) : [];
    // A heading bears on its list, not the paragraphs after it.
    if (!bullet && wasListed) heading = "";
    wasListed = Boolean(bullet);
    const parent = leadIns.at(-1);
    if (parent) usedLeadIns.add(parent.item);
    const item = { text: (parent?.text ?? heading) + text.slice(bullet?.length), line: index + 1, comments };
    if (parent) item.comments += parent.item.comments;
    items.push(item);
    open = { item, indent, listed: Boolean(bullet) };
    if (LEAD_IN.test(text) && item.text.length < 200) {
      leadIns.push({ text: `${item.text} `, indent: bullet ? indent : -1, item });
    }
  }
  return items.filter((item) =>
    !usedLeadIns.has(item) && !LEAD_IN.test(item.text) && /[\w\u00c0-\uffff]/.test(item.text)
  );
}
