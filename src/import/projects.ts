// Finds the store of the project in which a prompt was typed.
import { useLanguage } from "../language.ts";
import { exists } from "../platform/files.ts";
import { homeFolder, resolvePath } from "../platform/paths.ts";
import { runtime } from "../platform/runtime.ts";
import type { Context } from "../store/context.ts";
import { checkoutAround } from "../store/git.ts";
import { formatProblem, type Store } from "../store/layout.ts";
import { loadSettings, type Settings } from "../store/settings.ts";
import { chooseProject, findRoot, mainRoot } from "../store/workspace.ts";

export interface Project {
  store: Store;
  settings: Settings;
}

/** `closed`: it has capture off, or settings or a store that this script cannot use. */
export type NoProject = "unknown" | "not-set-up" | "closed";

/** Not by `openWorkspace`, which would let `--root`, or the place of this script, claim every folder. */
function rootAround(folder: string, { project, personal }: Context["workspace"]): string {
  const [checkout, home] = [checkoutAround(folder), homeFolder()];
  const found = findRoot(folder, checkout, home);
  // The current project's store may be about to be made, and until then nothing on disk marks its root.
  const holdsSubfolders = project.root !== home && !(personal && project.home.startsWith(`${personal.home}/`));
  const isInside = `${mainRoot(folder, checkout)}/`.startsWith(`${project.root}/`);
  return holdsSubfolders && isInside && (found ?? "").length < project.root.length ? project.root : found ?? folder;
}

async function projectAt(root: string, { workspace, settings }: Context): Promise<Project | NoProject> {
  const { project, personal } = workspace;
  if (root === project.root) return { store: project, settings: settings.of(project) };
  // These name the current project's files, and would stand in for those of any other.
  if (runtime.env("DONGWO_HOME") || runtime.env("DONGWO_PROFILE")) return "not-set-up";
  const store = chooseProject(root, false, personal);
  if (!personal && !exists(store.home) && !exists(store.memory)) return "not-set-up";
  const own = await loadSettings(personal ? [store, personal] : [store]);
  useLanguage(settings.values.language);
  const captureIsOff = !own.values.capture && (!personal || settings.of(personal).capture);
  return captureIsOff || own.problems.length || formatProblem(store) ? "closed" : { store, settings: own.values };
}

/** Folders of one project give the same object. */
export function projectFinder(context: Context): (folder: string | undefined) => Promise<Project | NoProject> {
  const { workspace } = context;
  const [roots, projects] = [new Map<string, string>(), new Map<string, Project | NoProject>()];
  return async (folder) => {
    if (folder !== undefined && !/^(\/|[A-Za-z]:[\\/])/.test(folder)) return "unknown";
    try {
      if (folder && !roots.has(folder)) roots.set(folder, rootAround(resolvePath(folder), workspace));
      const root = folder ? roots.get(folder)! : workspace.project.root;
      if (!projects.has(root)) projects.set(root, await projectAt(root, context));
      return projects.get(root)!;
    } catch {
      // Someone else's folder, or no valid path.
      return "unknown";
    }
  };
}
