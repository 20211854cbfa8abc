// Where setup works, and what it finds there.
import { relative, resolve } from "node:path";
import { t } from "../language.ts";
import { exists } from "../platform/files.ts";
import { homeFolder, resolvePath } from "../platform/paths.ts";
import { runtime } from "../platform/runtime.ts";
import { Refusal } from "../refusal.ts";
import { type Checkout, checkoutAround } from "../store/git.ts";
import type { Store } from "../store/layout.ts";
import { installedPersonalStore, mainRoot, personalStoreIn, projectStoreIn } from "../store/workspace.ts";
import { type Agent, hookFile } from "./agents.ts";
import type { Launch } from "./commands.ts";
import { Plan } from "./plan.ts";
import { chooseProgram } from "./program.ts";
import { readReceipt } from "./receipt.ts";

export interface Site extends Launch {
  /** For a project, the personal store beside it. */
  personal?: Store;
  checkout?: Checkout;
  /** The project in its main checkout and in the linked worktrees that setup was given. None for `--global`. */
  folders: string[];
  plan: Plan;
}

function projectFolder(given: string): string {
  const folder = resolvePath(given);
  if (!runtime.stat(folder)?.isDirectory) {
    throw new Refusal(t(`Cannot set up "${given}": no such folder`, `无法在 "${given}" 安装：没有这个文件夹`));
  }
  if (folder === homeFolder()) {
    throw new Refusal(t("The home folder is no project: use --global", "主目录不是项目：请使用 --global"));
  }
  // Neither an ignore rule nor a comment can hold one.
  if (/[\r\n]/.test(folder)) {
    throw new Refusal(t("Cannot set up a folder with a line break in its path", "无法在路径含换行符的文件夹中安装"));
  }
  return folder;
}

function personalSite(eitherRuntime: boolean): Site {
  const home = homeFolder();
  if (!home) throw new Refusal(t("Cannot find the home folder: set HOME", "找不到主目录：请设置 HOME"));
  const store = personalStoreIn(home);
  const receipt = readReceipt(store);
  const program = chooseProgram(receipt.program, eitherRuntime);
  return { store, program, variables: [], folders: [], plan: new Plan(home, receipt) };
}

export function openSite(root: string | undefined, eitherRuntime: boolean): Site {
  if (root === undefined) return personalSite(eitherRuntime);
  const given = projectFolder(root);
  const store = projectStoreIn(mainRoot(given));
  const receipt = readReceipt(store);
  if (given !== store.root) receipt.worktrees = [...new Set([...receipt.worktrees, relative(store.root, given)])];
  const worktrees = receipt.worktrees.map((path) => resolve(store.root, path))
    .filter((folder) => exists(folder) && mainRoot(folder) === store.root);
  const places = { DONGWO_HOME: store.home, DONGWO_PROFILE: store.profile };
  return {
    store,
    program: chooseProgram(receipt.program, eitherRuntime, store.root),
    variables: Object.entries(places).filter(([name]) => runtime.env(name)).map((pair) => pair.join("=")),
    personal: installedPersonalStore(),
    checkout: checkoutAround(given),
    folders: [store.root, ...worktrees],
    plan: new Plan(store.root, receipt),
  };
}

export const hookFiles = ({ folders }: Site, agent: Agent): string[] =>
  folders.length ? folders.map((folder) => hookFile(agent, folder)) : [hookFile(agent)];

/** `path` from `folder`, if it is inside. */
export const within = (folder: string, path: string): string | undefined =>
  path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : undefined;
