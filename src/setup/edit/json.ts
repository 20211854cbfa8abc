// Edits JSON as text, so that every other byte stays. `without` is the exact inverse of `withItem`.
import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { t } from "../../language.ts";
import { newlineOf } from "./editor.ts";

const COMMENT = /\/\/[^\r\n]*|\/\*[^]*?\*\//g;
const COMMENTS = new RegExp(`(?:\\s*(?:${COMMENT.source}))*`, "y");

export const endOf = (node: Node): number => node.offset + node.length;
export const splice = (text: string, start: number, end: number, put = ""): string =>
  text.slice(0, start) + put + text.slice(end);

export function parseObject(text: string, allowsComments = false): Node {
  const errors: ParseError[] = [];
  const tree = parseTree(text.replace(/^\ufeff/, " "), errors, { disallowComments: !allowsComments });
  if (errors.length) {
    const line = text.slice(0, errors[0].offset).split("\n").length;
    const cause = printParseErrorCode(errors[0].error).replace(/(?<=.)[A-Z]/g, " $&").toLowerCase();
    throw new Error(t(`line ${line} is not valid JSON (${cause})`, `第 ${line} 行不是有效的 JSON（${cause}）`));
  }
  if (tree?.type !== "object") throw new Error(t("it is not a JSON object", "内容不是 JSON 对象"));
  return tree;
}

/** An object's keys and values. Of two equal keys the last counts, as in `JSON.parse`. */
export const membersOf = (object: Node | undefined): Map<string, Node> =>
  new Map(object?.type === "object" ? object.children!.map(({ children }) => [children![0].value, children![1]]) : []);

export const member = (object: Node | undefined, key: string): Node | undefined => membersOf(object).get(key);

function afterComments(text: string, from: number): number {
  COMMENTS.lastIndex = from;
  return from + COMMENTS.exec(text)![0].length;
}

const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))![0];

/** Appends to an array or, given a key, to an object, in the file's own indentation and line ends. */
export function withItem(text: string, container: Node, value: unknown, key?: string): string {
  const [newline, last] = [newlineOf(text), container.children!.at(-1)];
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const outer = newline + indentAt(text, container.offset);
  const json = (key === undefined ? "" : `${JSON.stringify(key)}: `) + JSON.stringify(value, null, step);
  const item = outer + step + json.replaceAll("\n", outer + step);
  const at = afterComments(text, last ? endOf(last) : container.offset + 1);
  return last ? splice(splice(text, at, at, item), endOf(last), endOf(last), ",") : splice(text, at, at, item + outer);
}

/** Removes an item of an array, or the member of an object whose value is `node`. */
export function without(text: string, node: Node): string {
  const item = node.parent!.type === "property" ? node.parent! : node;
  const container = item.parent!;
  const [siblings, index] = [container.children!, container.children!.indexOf(item)];
  const outer = newlineOf(text) + indentAt(text, container.offset);
  const end = endOf(item) + (siblings.length === 1 && text.startsWith(outer, endOf(item)) ? outer.length : 0);
  const gap = text.slice(index ? endOf(siblings[index - 1]) : container.offset, item.offset);
  // The line end before the item goes too, unless it ends a comment that would then swallow what follows.
  const swallows = gap.match(COMMENT)?.at(-1)?.startsWith("//") && !/^[ \t]*[\r\n]/.test(text.slice(end));
  const start = swallows ? item.offset : item.offset - (gap.length - gap.trimEnd().length);
  if (siblings.length === 1) return splice(text, start, end);
  const comma = text.indexOf(",", afterComments(text, endOf(siblings[Math.max(index - 1, 0)])));
  return index
    ? splice(splice(text, start, end), comma, comma + 1)
    : splice(splice(text, comma, comma + 1), start, end);
}
