import { exists } from "../platform/files.ts";
import { homeFolder, resolvePath } from "../platform/paths.ts";
import { runtime } from "../platform/runtime.ts";

const PLACES = {
  claude: { variable: "CLAUDE_CONFIG_DIR", entries: ["projects", "history.jsonl"] },
  codex: { variable: "CODEX_HOME", entries: ["sessions", "archived_sessions", "history.jsonl"] },
};

export type HistoryAgent = keyof typeof PLACES;

export function historyFolder(agent: HistoryAgent): string {
  return resolvePath(runtime.env(PLACES[agent].variable) || `${homeFolder() ?? ""}/.${agent}`);
}

export const historyEntries = (agent: HistoryAgent): string[] => PLACES[agent].entries;

export const hasHistory = (agent: HistoryAgent, folder: string): boolean =>
  historyEntries(agent).some((name) => exists(`${folder}/${name}`));

/** The agents whose history is on this disk. Nothing of it is read. */
export function historySources(): string[] {
  return (Object.keys(PLACES) as HistoryAgent[]).filter((agent) => hasHistory(agent, historyFolder(agent)));
}
