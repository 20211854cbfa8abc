// Plans the git hooks. Where git's own folder holds no hook, or a shell script, the guard goes at the top of it.
// Any other hook (a symlink, another language, a `core.hooksPath` that is tracked, shared or regenerated) is left as it
// is: the repository's configuration then names a folder of ours, whose hooks run the guard and then the user's.
import { isUtf8 } from "node:buffer";
import { spawnSync } from "node:child_process";
import { lstatSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { t } from "../language.ts";
import { listFolder } from "../platform/files.ts";
import { unlessMissing } from "../platform/runtime.ts";
import { words } from "../platform/text.ts";
import { Refusal } from "../refusal.ts";
import type { Store } from "../store/layout.ts";
import type { FileChange } from "./file-change.ts";
import {
  describeProject,
  type GuardedProject,
  guardFolder,
  projectsFile,
  readProjects,
  type Repository,
  repositoryOf,
} from "./projects.ts";
import { forwardingHook, GUARD_LINES, GUARDED_HOOKS, guardLines, guardScript } from "./scripts.ts";

const NEW_HOOK = "#!/bin/sh\n# Made by Dongwo's setup. Your own commands can follow.\n";
const SHELL_SHEBANG = /^#! ?(?:\S*\/env +|\S*\/)(?:ba|da)?sh(?: +-\w+)* *\n/;
const [INCLUDE_SECTION, INCLUDE_PATH] = ["\n[include]", "\n\tpath = dongwo/guard/config"];

const USUAL_HOOKS = words(
  "applypatch-msg pre-applypatch post-applypatch pre-commit pre-merge-commit prepare-commit-msg commit-msg " +
    "post-commit pre-rebase post-checkout post-merge pre-push post-rewrite pre-auto-gc sendemail-validate",
);
/** Forwarded only if the user has them: they run very often, or change what git does by being there. */
const RARE_HOOKS = words(
  "reference-transaction post-index-change push-to-checkout pre-receive update proc-receive post-receive post-update " +
    "p4-changelist p4-prepare-changelist p4-post-changelist p4-pre-submit",
);

const infoOf = (path: string) => unlessMissing(() => lstatSync(path));

/** Undefined unless it is a plain file whose bytes can be written back from the text. */
function exactText(path: string): string | undefined {
  const bytes = infoOf(path)?.isFile() ? readFileSync(path) : undefined;
  return bytes && isUtf8(bytes) ? bytes.toString() : undefined;
}

const isExecutable = (path: string): boolean => Boolean((infoOf(path)?.mode ?? 0) & 0o100);

const takesGuardLines = (hook: string): boolean =>
  !infoOf(hook) || isExecutable(hook) && SHELL_SHEBANG.test(exactText(hook) ?? "");

/** The user's `core.hooksPath`, if any. */
function configuredFolder({ main }: Repository): string | undefined {
  const { stdout } = spawnSync("git", ["config", "--path", "--get-all", "core.hooksPath"], { cwd: main });
  return String(stdout ?? "").split("\n").findLast((path) => path && !path.endsWith("/dongwo/guard/hooks"));
}

function ownHook({ commonFolder }: Repository, hook: string, guarded: boolean): FileChange[] {
  const path = `${commonFolder}/hooks/${hook}`;
  const current = exactText(path);
  if (!guarded && !GUARD_LINES.test(current ?? "")) return [];
  const original = current?.replace(GUARD_LINES, "") ?? NEW_HOOK;
  const content = guarded
    ? original.replace("\n", () => `\n${guardLines(hook, "../dongwo/guard")}`)
    : original === NEW_HOOK
    ? undefined
    : original;
  return [{ path, content, executable: current === undefined }];
}

/** An include, last in the file, wins over `core.hooksPath` and leaves that setting free for its owner to write. */
function gitConfig({ commonFolder }: Repository, included: boolean): FileChange[] {
  const path = `${commonFolder}/config`;
  const current = exactText(path);
  if (current === undefined) {
    if (!included) return [];
    throw new Refusal(t(`Cannot edit ${path}: not a plain UTF-8 file`, `无法修改 ${path}：不是普通的 UTF-8 文件`));
  }
  const [before, after] = current.split(INCLUDE_SECTION + INCLUDE_PATH);
  if (included && after !== undefined && !/hookspath|\[include/i.test(after)) return [];
  const alone = after !== undefined && /^\s*(\[|$)/.test(after);
  const original = alone ? before + after : current.replace(INCLUDE_PATH, "");
  return [{ path, content: included ? original.replace(/\n?$/, `${INCLUDE_SECTION}${INCLUDE_PATH}$&`) : original }];
}

function frontFolder(repository: Repository, behind: string): FileChange[] {
  const folder = guardFolder(repository);
  const setting = (path: string): string => `[core]\n\thooksPath = ${JSON.stringify(path.replaceAll("\\", "/"))}\n`;
  const present = listFolder(resolve(repository.main, behind));
  // The main checkout's path is relative, so that it outlives a move. Linked worktrees need the whole path.
  const main = setting(relative(repository.main, `${folder}/hooks`).replace(/^dongwo/, "./dongwo"));
  return [
    ...[...USUAL_HOOKS, ...RARE_HOOKS.filter((hook) => present.includes(hook))]
      .map((hook) => ({ path: `${folder}/hooks/${hook}`, content: forwardingHook(hook), executable: true })),
    { path: `${folder}/worktrees.config`, content: setting(`${folder}/hooks`) },
    { path: `${folder}/config`, content: `${main}[includeIf "gitdir:**/worktrees/*"]\n\tpath = worktrees.config\n` },
  ];
}

function plan(repository: Repository, projects: GuardedProject[]): FileChange[] {
  const [folder, hooks] = [guardFolder(repository), `${repository.commonFolder}/hooks`];
  const wanted = projects.length > 0;
  const configured = wanted ? configuredFolder(repository) : undefined;
  const inPlace = wanted && !configured && infoOf(hooks)?.isDirectory() !== false &&
    GUARDED_HOOKS.every((hook) => takesGuardLines(`${hooks}/${hook}`));
  const inFront = wanted && !inPlace;
  const ours: FileChange[] = !wanted ? [] : [
    { path: projectsFile(repository), content: `${JSON.stringify(projects, null, 2)}\n` },
    { path: `${folder}/guard.sh`, content: guardScript(projects) },
    ...inFront ? frontFolder(repository, configured ?? hooks) : [],
  ];
  const leftOver = ["projects.json", "guard.sh", "config", "worktrees.config"]
    .concat([...USUAL_HOOKS, ...RARE_HOOKS].map((hook) => `hooks/${hook}`))
    .map((name) => ({ path: `${folder}/${name}`, content: undefined }))
    .filter(({ path }) => !ours.some((change) => change.path === path));
  const changes: FileChange[] = [
    ...ours,
    ...GUARDED_HOOKS.flatMap((hook) => ownHook(repository, hook, inPlace)),
    ...gitConfig(repository, inFront),
    ...leftOver,
  ];
  return changes.filter(({ path, content, executable }) =>
    content !== exactText(path) || executable && !isExecutable(path)
  );
}

function planWith(store: Store, launch?: string): FileChange[] {
  const repository = repositoryOf(store);
  if (!repository) return [];
  const project = { ...describeProject(repository.main, store), launch };
  const others = readProjects(repository).filter(({ root }) => root !== project.root);
  return plan(repository, [...others, ...launch ? [project] : []].sort((a, b) => a.root < b.root ? -1 : 1));
}

/** `launch` is the shell words that run the installed script, with the right to start git. */
export const planGitHooks = (store: Store, launch: string): FileChange[] => planWith(store, launch);

/** The hooks stay while another folder of the repository is set up. */
export const planGitHooksRemoval = (store: Store): FileChange[] => planWith(store);
