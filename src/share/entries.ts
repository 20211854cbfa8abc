// What may be shared, as lines of the block.
import type { OpenStore } from "../cache/state.ts";
import { oneLine } from "../platform/text.ts";
import { holdsOn } from "../projection/entry.ts";
import { viewOf } from "../projection/view.ts";
import { rank } from "../records/ranking.ts";
import { escapeMarkdown } from "../views/markdown.ts";

const CODE_SPAN = /(?<![`\\])`[^`]+`(?!`)/g;
const CODE_SPAN_OR_IMPORT = new RegExp(`${CODE_SPAN.source}|(?<![A-Za-z\\d])@[^\\s\`]*[^\\s\`.,;:!?)。，]`, "g");

/** Agents read `@path` as "include that file", except in a code span. */
function withoutImports(text: string): string {
  const quoted = text.replace(CODE_SPAN_OR_IMPORT, (part) => part[0] === "@" ? `\`${part}\`` : part);
  // Stray backticks could pair up with ours.
  return quoted.replace(CODE_SPAN, "").includes("`") ? text.replaceAll("@", "＠") : quoted;
}

/** Not even a tool that looks for the markers anywhere on a line finds one in it. */
export const entryLine = (content: string): string =>
  `- ${escapeMarkdown(withoutImports(oneLine(content)).replaceAll("<!--", "&lt;!--"))}`;

/** The user's conventions, then the agents' facts, each oldest first so that a new one makes a small diff. */
export function entriesOf(project: OpenStore, branch: string | undefined): string[] {
  const { hidden } = viewOf([project], branch);
  const records = [...rank(project.state.memory, project.settings).kept].filter((record) =>
    record.target === "memory" && record.status !== "observed" && !record.profileLine &&
    holdsOn(record.branches, branch) && !hidden.has(record.id)
  ).sort((a, b) => Number(a.status === "reported") - Number(b.status === "reported") || a.position - b.position);
  return [...new Set(records.map(({ content }) => entryLine(content)))];
}
