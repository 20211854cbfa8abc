import { attempt, exists } from "../platform/files.ts";
import { type LoadedSettings, loadSettings } from "./settings.ts";
import { openWorkspace, setupMarker, type Workspace } from "./workspace.ts";

/** What every hook, command, tool call and page request starts from. */
export interface Context {
  workspace: Workspace;
  settings: LoadedSettings;
}

export async function openContext(options: Parameters<typeof openWorkspace>[0] = {}): Promise<Context> {
  const workspace = openWorkspace(options);
  const { project, personal } = workspace;
  // User-level hooks outlive `git clean`, and must not go on without the project's rules and settings.
  if (personal && project.spare && !exists(project.home) && exists(setupMarker(project)!)) {
    const { findRestorable, restore } = await import("./restore.ts");
    attempt(() => restore(project, findRestorable(project)));
  }
  return { workspace, settings: await loadSettings(workspace.stores) };
}
