import { exists } from "../platform/files.ts";
import { homeFolder, resolvePath } from "../platform/paths.ts";
import { runtime } from "../platform/runtime.ts";

const PLACES = {
  claude: { variable: "CLAUDE_CONFIG_DIR", entries: ["history.jsonl", "projects"] },
  codex: { variable: "CODEX_HOME", entries: ["history.jsonl", "sessions", "archived_sessions"] },
};

export type HistoryAgent = keyof typeof PLACES;

export function historyFolder(agent: HistoryAgent): string {
  return resolvePath(runtime.env(PLACES[agent].variable) || `${homeFolder() ?? ""}/.${agent}`);
}

export const hasHistory = (agent: HistoryAgent, folder: string): boolean =>
  PLACES[agent].entries.some((name) => exists(`${folder}/${name}`));

/** The agents whose history is on this disk. Nothing of it is read. */
export function historySources(): string[] {
  return (Object.keys(PLACES) as HistoryAgent[]).filter((agent) => hasHistory(agent, historyFolder(agent)));
}
