// Files beside AGENTS.md that make an agent ignore it.
import { t } from "../language.ts";
import { exists, readEdge } from "../platform/files.ts";
import { parentOf, resolvePath } from "../platform/paths.ts";

const CLAUDE_FILES = ["CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md"];
const CODE = /^[ \t]*(```|~~~)[^]*?(?:^[ \t]*\1|(?![^]))|`[^`\n]*`|<!--[^]*?(?:-->|(?![^]))/gm;

function leadsTo(file: string, agentsFile: string): boolean {
  const imports = [...readEdge(file, 1 << 20).replace(CODE, "").matchAll(/(?<!\S)@(\S*?AGENTS\.md)(?!\w)/g)];
  return [file, ...imports.map(([, path]) => path)]
    .some((path) => resolvePath(path, parentOf(file)) === resolvePath(agentsFile));
}

/** One line for each agent that will not see the file, with the remedy. */
export function hiddenFromAgents(agentsFile: string): string[] {
  const folder = parentOf(agentsFile);
  const present = CLAUDE_FILES.filter((name) => exists(`${folder}/${name}`));
  const warnings: string[] = [];
  if (present.length && !present.some((name) => leadsTo(`${folder}/${name}`, agentsFile))) {
    const line = present[0].includes("/") ? "@../AGENTS.md" : "@AGENTS.md";
    warnings.push(t(
      `${present[0]} hides AGENTS.md from Claude Code. To have both read, add this line to it: ${line}`,
      `${present[0]} 会让 Claude Code 忽略 AGENTS.md。要同时读取，请在其中加一行：${line}`,
    ));
  }
  if (exists(`${folder}/AGENTS.override.md`)) {
    warnings.push(t("AGENTS.override.md hides AGENTS.md from Codex", "AGENTS.override.md 会让 Codex 忽略 AGENTS.md"));
  }
  return warnings;
}
