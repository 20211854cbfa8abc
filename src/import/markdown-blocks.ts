// The marked blocks that memory tools keep in Markdown files.
import { t } from "../language.ts";
import { GENERATED_MARKER } from "../views/markdown.ts";
import { cannotImport } from "./importer.ts";

/** At the start of a line, so that a sentence may mention a marker. */
const MARKER = /^\s*(?:<!--\s*(\/?)\s*(song-memory|dongwo):auto(?::(start|end))?\s*-->|<(\/?)(dongwo)-memory>)/i;

export interface Part {
  /** Lines that are left out are blank. */
  text: string;
  /** Whether it is the inside of song-memory's block. */
  isBlock: boolean;
}

/** The inside of song-memory's block if the file has one, else all but Dongwo's own blocks. */
export function importablePart(path: string, source: string): Part {
  if (source.trimStart().startsWith(GENERATED_MARKER) || /^<!-- DONGWO_PROMPT_START -->/m.test(source)) {
    throw cannotImport(path, t("Dongwo wrote this file itself", "这是懂我自己生成的文件"));
  }
  let open: { owner: string; line: number } | undefined;
  let isBlock = false;
  const unpaired = (owner: string, line: number): Error =>
    cannotImport(
      path,
      t(
        `the ${owner} block at line ${line} is not closed, or not opened. Put <!-- ${owner}:auto --> before it and <!-- /${owner}:auto --> after it`,
        `第 ${line} 行的 ${owner} 区块缺少开始或结束标记。请以 <!-- ${owner}:auto --> 开始，以 <!-- /${owner}:auto --> 结束`,
      ),
    );
  const lines = source.split(/\r\n?|\n/).map((text, index) => {
    const marker = MARKER.exec(text);
    if (!marker) return { text, owner: open?.owner };
    const owner = (marker[2] ?? marker[5]).toLowerCase();
    const closes = Boolean(marker[1] || marker[4]) || marker[3] === "end";
    if (closes ? open?.owner !== owner : open) throw unpaired(open?.owner ?? owner, open?.line ?? index + 1);
    open = closes ? undefined : { owner, line: index + 1 };
    isBlock ||= owner === "song-memory";
    return { text: "", owner };
  });
  if (open) throw unpaired(open.owner, open.line);
  const wanted = isBlock ? "song-memory" : undefined;
  return { text: lines.map(({ text, owner }) => owner === wanted ? text : "").join("\n"), isBlock };
}
