import { attempt, exists, listFolder, readText, writeFile } from "../platform/files.ts";
import { hash } from "../platform/hash.ts";
import { homeFolder, nameOf, parentOf, resolvePath, selfAndAncestors, shellWord } from "../platform/paths.ts";
import { runtime } from "../platform/runtime.ts";
import { scriptPath } from "../platform/script.ts";
import { type Checkout, checkoutAround, currentBranch } from "./git.ts";
import { launcherIn, LEGACY_VAULT, PROFILE_NAME, scriptIn, type Store, storeAt } from "./layout.ts";

/** The stores that apply in one folder. */
export interface Workspace {
  project: Store;
  /** Present once `setup.ts --global` has run. */
  personal?: Store;
  /** The project's first, as it wins a clash. */
  stores: Store[];
  cwd: string;
  /** The work tree in use, which may be a linked worktree of the project. */
  checkout?: Checkout;
  branch?: string;
}

/** The project's folder in the worktree whose top is `top`; by default the current one. */
export const projectFolderIn = ({ project, checkout }: Workspace, top = checkout?.top): string =>
  checkout ? top + project.root.slice(checkout.main.length) : project.root;

export function personalStoreIn(userHome: string): Store {
  const home = `${userHome}/.dongwo`;
  const beside = `${userHome}/${PROFILE_NAME}`;
  const profile = exists(beside) ? beside : `${home}/${PROFILE_NAME}`;
  return storeAt({ scope: "personal", root: userHome, home, profile });
}

/** The store inside a project. `root` is absolute and in the main checkout: see `mainRoot`. */
export function projectStoreIn(root: string): Store {
  const fromEnv = (name: string): string | undefined => runtime.env(name) ? resolvePath(runtime.env(name)!) : undefined;
  const home = fromEnv("DONGWO_HOME");
  const vault = `${root}/${LEGACY_VAULT}/memory`;
  const checkout = checkoutAround(root);
  // Keyed by the path within the repository, so that it outlives a move of the whole.
  const spare = checkout && `${checkout.commonFolder}/dongwo/${hash(root.slice(checkout.main.length)).slice(0, 8)}`;
  return storeAt({
    scope: "project",
    root,
    home: home ?? `${root}/.dongwo`,
    memory: !home && exists(vault) ? vault : undefined,
    profile: fromEnv("DONGWO_PROFILE") ?? `${root}/${PROFILE_NAME}`,
    spare: home ? undefined : spare,
  });
}

const guestAt = (home: string, root: string): Store =>
  storeAt({ scope: "project", root, home, profile: `${home}/${PROFILE_NAME}` });

/** Where the personal store keeps a project that has no setup of its own. */
export const guestStore = (personal: Store, root: string): Store =>
  guestAt(`${personal.home}/projects/${nameOf(root).slice(0, 40)}-${hash(root)}`, root);

/** A guest does not record its project's folder, so each stands as its own root. */
export const guestStores = ({ home }: Store): Store[] =>
  listFolder(`${home}/projects`).map((name) => guestAt(`${home}/projects/${name}`, `${home}/projects/${name}`));

/** The same folder in the main checkout, if `folder` is in a linked worktree. */
export function mainRoot(folder: string, checkout = checkoutAround(folder)): string {
  return checkout ? checkout.main + folder.slice(checkout.top.length) : folder;
}

/** A clone cannot plant this file: it is in the git folder, or in the personal store. */
export function setupMarker(project: Store, personal?: Store): string | undefined {
  const folder = project.spare ?? (personal && guestStore(personal, project.root).home);
  return folder && `${folder}/set-up`;
}

export function markSetUp(project: Store, personal?: Store): void {
  const marker = setupMarker(project, personal);
  if (marker) writeFile(marker, "Dongwo was set up in this project, so user-level hooks may read its memory.\n");
}

export function findRoot(cwd: string, checkout: Checkout | undefined, userHome?: string): string | undefined {
  for (const folder of selfAndAncestors(mainRoot(cwd, checkout))) {
    if (folder === userHome) return;
    if (folder === checkout?.main) return folder;
    if (exists(`${folder}/.dongwo`) || exists(`${folder}/${LEGACY_VAULT}/memory`)) return folder;
  }
}

export function installedPersonalStore(): Store | undefined {
  const userHome = homeFolder();
  return userHome && exists(scriptIn(`${userHome}/.dongwo`)) ? personalStoreIn(userHome) : undefined;
}

export function chooseProject(root: string, named: boolean, personal?: Store): Store {
  const own = projectStoreIn(root);
  if (!personal) return own;
  if (own.home === personal.home) return guestStore(personal, root);
  if (runtime.env("DONGWO_HOME") || readText(setupMarker(own, personal)!)) return own;
  if (scriptPath() === scriptIn(own.home)) {
    // Set up before the personal store existed. Its own script is already running, so it has nothing left to plant.
    attempt(() => markSetUp(own, personal));
    return own;
  }
  const fromUserLevel = scriptPath() === scriptIn(personal.home);
  return named && !fromUserLevel && exists(own.home) ? own : guestStore(personal, root);
}

/** `options.root` is `--root`; `options.cwd` is where the agent started. */
export function openWorkspace(options: { root?: string; cwd?: string } = {}): Workspace {
  const cwd = resolvePath(options.cwd ?? ".");
  const personal = installedPersonalStore();
  const around = checkoutAround(cwd);
  const userHome = homeFolder();
  // A home folder kept in git is no project for everything below it.
  const checkout = around?.main === userHome && cwd !== userHome ? undefined : around;
  const named = options.root || runtime.env("DONGWO_ROOT");
  const installedIn = scriptPath().endsWith(scriptIn("/.dongwo")) && parentOf(parentOf(parentOf(scriptPath())));
  const root = named
    ? mainRoot(resolvePath(named))
    : findRoot(cwd, checkout, userHome) ?? (installedIn && installedIn !== userHome ? installedIn : cwd);
  const project = chooseProject(root, Boolean(named), personal);
  const inUse = checkout && `${root}/`.startsWith(`${checkout.main}/`) ? checkout : named && checkoutAround(root);
  return {
    project,
    personal,
    stores: personal ? [project, personal] : [project],
    cwd,
    checkout: inUse || undefined,
    branch: inUse ? currentBranch(inUse) : undefined,
  };
}

/** Holds what is about conversations rather than memory, so that user-level and project hooks share it. */
export const sharedStore = (workspace: Workspace): Store => workspace.personal ?? workspace.project;

/** How the user can call the CLI from where they are. */
export function commandName({ stores, cwd }: Workspace): string {
  const store = stores.find(({ home }) => exists(launcherIn(home)));
  if (!store) return "dongwo";
  if (store.scope === "personal") return "~/.dongwo/dongwo";
  const launcher = launcherIn(store.home);
  return shellWord(launcher.startsWith(`${cwd}/`) ? launcher.slice(cwd.length + 1) : launcher);
}
