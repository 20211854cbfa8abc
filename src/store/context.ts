import { type LoadedSettings, loadSettings } from "./settings.ts";
import { openWorkspace, type Workspace } from "./workspace.ts";

/** What every hook, command, tool call and page request starts from. */
export interface Context {
  workspace: Workspace;
  settings: LoadedSettings;
}

export async function openContext(options: Parameters<typeof openWorkspace>[0] = {}): Promise<Context> {
  const workspace = openWorkspace(options);
  return { workspace, settings: await loadSettings(workspace.stores) };
}
