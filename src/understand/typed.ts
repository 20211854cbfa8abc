import { dropMachineLines } from "./typed/lines.ts";
import { dropPastes } from "./typed/pastes.ts";
import { dropFences, dropWrappers, GAP } from "./typed/wrappers.ts";

/** People type at the top and the bottom of a long prompt. What lies further in than this was pasted. */
const REACH = 8_000;
const LONGEST_TYPED_LINE = 20_000;

/** The part of a prompt that the user typed. Quotations within a line stay, as a rule may name the words it bans. */
export function typedText(prompt: string): string {
  if (isCommand(prompt)) return "";
  const text = dropLongQuotations(ends(dropFences(dropWrappers(prompt))));
  return dropPastes(dropMachineLines(text.split("\n"))).join("\n").replaceAll(GAP, "").trim();
}

function isCommand(prompt: string): boolean {
  return /^\s{0,9}(?:\/[\w:-]{1,60}(?:\s|$)|![a-z.])/.test(prompt) || prompt.includes("<command-name>");
}

/** Both ends of a long text, cut at line ends, or at sentence ends in a huge line, so that no negation is cut off. */
function ends(text: string): string {
  if (text.length <= LONGEST_TYPED_LINE) return text;
  const head = text.slice(0, REACH);
  const tail = text.slice(-REACH);
  const headEnd = Math.max(head.lastIndexOf("\n"), head.lastIndexOf(". "), head.lastIndexOf("。"));
  const tailStart = tail.includes("\n") ? tail.indexOf("\n") : tail.search(/\. |。|$/);
  return `${head.slice(0, headEnd + 1)}\n${GAP}\n${tail.slice(tailStart + 1)}`;
}

/** Quotations that run over several lines. */
function dropLongQuotations(text: string): string {
  if (!text.includes("\n")) return text;
  return text.replace(/"[^"]*"|“[^“”]*”|「[^「」]*」/g, (quoted) => quoted.includes("\n") ? `\n${GAP}\n` : quoted);
}
