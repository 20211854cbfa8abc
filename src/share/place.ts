// Where the project's AGENTS.md is, and whether a hook may write there.
import { t } from "../language.ts";
import { exists, listFolder, readEdge, readText } from "../platform/files.ts";
import { nameOf, parentOf, resolvePath } from "../platform/paths.ts";
import { runtime } from "../platform/runtime.ts";
import { Refusal } from "../refusal.ts";
import { projectFolderIn, type Workspace } from "../store/workspace.ts";
import { type Block, findBlock } from "./block.ts";

export const AGENTS_FILE = "AGENTS.md";
const LIMIT_BYTES = 4 << 20;

/** In the worktree whose top is `top`; by default the current one. */
export const agentsFile = (workspace: Workspace, top?: string): string =>
  `${projectFolderIn(workspace, top)}/${AGENTS_FILE}`;

export function everyAgentsFile(workspace: Workspace): string[] {
  const { checkout } = workspace;
  if (!checkout) return [agentsFile(workspace)];
  const linked = listFolder(`${checkout.commonFolder}/worktrees`).flatMap((name) => {
    const folder = `${checkout.commonFolder}/worktrees/${name}`;
    const dotGit = readText(`${folder}/gitdir`)?.trim();
    return dotGit ? parentOf(resolvePath(dotGit, folder)) : [];
  });
  return [...new Set([checkout.top, checkout.main, ...linked])].map((top) => agentsFile(workspace, top));
}

/** Why hooks leave the file alone, if they do. A clone can aim a symlink at any file of the user's. */
export function whyNotAutomatic(workspace: Workspace): string | undefined {
  const { project, personal, checkout } = workspace;
  if (personal && project.home.startsWith(`${personal.home}/projects/`)) {
    return t("this project has no setup of its own, and so no guard", "此项目未单独运行 setup，因此没有提交防护");
  }
  const [path, top] = [agentsFile(workspace), checkout?.top ?? project.root];
  const target = exists(path) ? resolvePath(path) : `${resolvePath(parentOf(path))}/${AGENTS_FILE}`;
  const isDocument = target.startsWith(`${top}/`) && target !== project.profile && /\.md$/i.test(target) &&
    !/\/\.(git|dongwo)\//i.test(target.slice(top.length));
  if (isDocument) return;
  return t(`it links to ${target}, which is no document of this work tree`, `它链接到 ${target}，不是此工作树内的文档`);
}

export interface AgentsFile {
  /** Without symlinks. */
  target: string;
  bytes: Uint8Array;
  block: Block;
}

/** A missing file reads as empty. Throws a `Refusal` if its block cannot be written without guessing. */
export function readAgentsFile(path: string): AgentsFile {
  const refusal = (cause: string): Refusal =>
    new Refusal(t(`Cannot update ${path}: ${cause}`, `无法更新 ${path}：${cause}`));
  const info = runtime.stat(path);
  if (!exists(parentOf(path))) throw refusal(t("its folder is not in this worktree", "此工作树中没有它所在的文件夹"));
  if (!info && listFolder(parentOf(path)).includes(nameOf(path))) {
    throw refusal(t("it links to a file that does not exist", "它链接到不存在的文件"));
  }
  if (info?.isDirectory) throw refusal(t("it is a folder", "它是文件夹"));
  if (info && info.size > LIMIT_BYTES) throw refusal(t("it is over 4 MB", "文件超过 4 MB"));
  const bytes = info?.size ? runtime.read(path) : new Uint8Array();
  const block = findBlock(bytes);
  if ("problem" in block) throw refusal(block.problem);
  return { target: resolvePath(path), bytes, block };
}

/** True also of a block that is damaged, or only quoted. */
export const mentionsBlock = (path: string): boolean =>
  runtime.stat(path)?.isDirectory === false && readEdge(path, LIMIT_BYTES * 4).includes("dongwo:auto");
