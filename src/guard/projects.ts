// The set-up folders of one repository. They share its git hooks, so the git folder lists them.
import { exists, readCache } from "../platform/files.ts";
import { checkoutAround } from "../store/git.ts";
import { PROFILE_NAME, type Store } from "../store/layout.ts";

export interface Repository {
  /** The top of the main checkout. */
  main: string;
  commonFolder: string;
}

/** Paths inside the repository are relative to its top, so that they hold in every worktree. Others are absolute. */
export interface GuardedProject {
  root: string;
  profiles: string[];
  memory: string;
  /** The shell words that run its script. */
  launch?: string;
}

export const guardFolder = ({ commonFolder }: Repository): string => `${commonFolder}/dongwo/guard`;
export const projectsFile = (repository: Repository): string => `${guardFolder(repository)}/projects.json`;

export function repositoryOf({ root }: Store): Repository | undefined {
  const bare = exists(`${root}/HEAD`) && exists(`${root}/objects`) && exists(`${root}/worktrees`);
  return bare ? { main: root, commonFolder: root } : checkoutAround(root);
}

export const relativeIfInside = (top: string, path: string): string =>
  `${path}/`.startsWith(`${top}/`) ? path.slice(top.length + 1) : path;

export function describeProject(top: string, { root, profile, memory }: Store): GuardedProject {
  const profiles = [...new Set([profile, `${root}/${PROFILE_NAME}`])].map((path) => relativeIfInside(top, path));
  return { root: relativeIfInside(top, root), profiles, memory: relativeIfInside(top, memory) };
}

const isProject = (project: GuardedProject): boolean =>
  Array.isArray(project?.profiles) &&
  [project.root, project.memory, project.launch, ...project.profiles].every((text) => typeof text === "string");

export function readProjects(repository: Repository): GuardedProject[] {
  const projects = readCache<GuardedProject[]>(projectsFile(repository));
  return Array.isArray(projects) ? projects.filter(isProject) : [];
}

export const isInside = (path: string): boolean => !/^(\/|[A-Za-z]:\/)/.test(path);

export const privatePathsOf = (projects: GuardedProject[]): string[] =>
  [...new Set(projects.flatMap(({ profiles, memory }) => [...profiles, memory]))].filter(isInside);
