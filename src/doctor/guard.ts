import { lstatSync, statSync } from "node:fs";
import { trackedFiles } from "../guard/changes.ts";
import { git, READ_LIMIT_BYTES, textOf } from "../guard/git.ts";
import { privatePlaceTest } from "../guard/paths.ts";
import { guardFolder, readProjects, relativeIfInside } from "../guard/projects.ts";
import { untrackCommand } from "../guard/refusal.ts";
import { findLeaks } from "../guard/scan.ts";
import { GUARD_LINES, GUARDED_HOOKS } from "../guard/scripts.ts";
import { openSite, type Site } from "../guard/site.ts";
import { t } from "../language.ts";
import { exists, readEdge } from "../platform/files.ts";
import { resolvePath } from "../platform/paths.ts";
import { unlessMissing } from "../platform/runtime.ts";
import { messageOf } from "../platform/text.ts";
import type { Context } from "../store/context.ts";
import type { Finding, Level } from "./finding.ts";

const MOST_NAMED = 3;

const finding = (level: Level, message: string): Finding => ({ level, topic: "guard", message });

/** Asks git where its hooks are, as another tool may have moved or overwritten them since setup. */
async function checkHooks(site: Site, { workspace: { project } }: Context): Promise<Finding> {
  const folder = resolvePath(textOf(await git(["rev-parse", "--git-path", "hooks"])).replace(/\n$/, ""), site.top);
  const runsGuard = (path: string): boolean =>
    GUARD_LINES.test(readEdge(path, 1 << 20)) && (statSync(path).mode & 0o100) > 0;
  const setUp = exists(`${guardFolder(site)}/guard.sh`) &&
    readProjects(site).some(({ root }) => root === relativeIfInside(site.main, project.root));
  const missing = GUARDED_HOOKS.filter((hook) => !setUp || !runsGuard(`${folder}/${hook}`));
  if (!missing.length) {
    return finding("ok", t("Commits and pushes are checked for private files", "提交和推送前会检查私有文件"));
  }
  const names = missing.join(t(" and ", " 和 "));
  return finding(
    project.home.startsWith(`${project.root}/`) && exists(project.home) ? "warning" : "note",
    t(`Not installed in git's ${names}: run setup for this project`, `未安装到 git 的 ${names}：请为此项目运行 setup`),
  );
}

async function checkTracked(site: Site): Promise<Finding[]> {
  const placeOf = privatePlaceTest(site.projects);
  // Large files would make it slow, and git would download those that a sparse checkout leaves out.
  const isWorthALook = (path: string): boolean =>
    placeOf(path) !== undefined ||
    (unlessMissing(() => lstatSync(`${site.top}/${path}`))?.size ?? Infinity) <= READ_LIMIT_BYTES;
  const leaks = await findLeaks(
    site,
    (take) => trackedFiles((change) => isWorthALook(textOf(change.path)) && take(change)),
  );
  if (!leaks.length) return [];
  const names = leaks.slice(0, MOST_NAMED).map(({ path }) => textOf(path)).join(", ") +
    (leaks.length > MOST_NAMED ? `, … (${leaks.length})` : "");
  const command = untrackCommand(site, leaks);
  return [finding(
    // The profile may have been taken from a document that is meant to be in git.
    leaks.every(({ kind, place }) => kind === "profile" && !place) ? "warning" : "error",
    t(
      `Git tracks private files: ${names}. To stop that and keep them on disk: ${command}`,
      `git 正在跟踪私有文件：${names}。停止跟踪并保留文件：${command}`,
    ),
  )];
}

/** Says nothing outside git. */
export async function checkGuard(context: Context): Promise<Finding[]> {
  if (!context.workspace.checkout) return [];
  try {
    const site = await openSite(context.workspace);
    return [await checkHooks(site, context), ...await checkTracked(site)];
  } catch (error) {
    return [finding("warning", messageOf(error))];
  }
}
