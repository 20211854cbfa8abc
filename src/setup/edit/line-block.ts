// Dongwo's lines in a file whose comments start with `#`.
import { t } from "../../language.ts";
import { type Editor, newlineOf } from "./editor.ts";

const UNFINISHED = "no final newline";
const lacksFinalNewline = (text: string): boolean => /[^\n\ufeff]$/.test(text);

/** `label` tells apart the blocks of several projects in one file. */
export function lineBlock(lines: string[], label = ""): Editor {
  const name = `Dongwo ${label}`.trim();
  const [begin, end] = [`# ${name}: begin`, `# ${name}: end`];

  function find(text: string): [before: string, after: string] | undefined {
    const start = text.indexOf(begin);
    if (start < 0) return;
    const stop = text.indexOf(end, start);
    if (stop < 0) throw new Error(t(`the line "${end}" is missing`, `缺少 "${end}" 这一行`));
    return [text.slice(0, start), text.slice(stop + end.length)];
  }

  return {
    holds: (text) => text.includes(begin),
    add(text) {
      const newline = newlineOf(text);
      const [before, after] = find(text) ?? [lacksFinalNewline(text) ? text + newline : text, newline];
      return before + [begin, ...lines, end].join(newline) + after;
    },
    traits: (text) => lacksFinalNewline(text) ? [UNFINISHED] : [],
    remove(text, traits) {
      const [before, after] = find(text) ?? [text, ""];
      const rest = after.replace(/^\r?\n/, "");
      return rest || !traits.includes(UNFINISHED) ? before + rest : before.replace(/\r?\n$/, "");
    },
  };
}
