// `guard mend`: takes the private files out of the commits of the push that was last refused.
// Git's own tools for this check the result out, which deletes the user's profile from disk.
import { t } from "../language.ts";
import { readCache, remove, writeFile } from "../platform/files.ts";
import { Refusal } from "../refusal.ts";
import { type Change, changesIn, commitsBetween, publishedTips, type Push, trackedFiles } from "./changes.ts";
import { asInput, git, linesOf, textOf } from "./git.ts";
import { changeKey, retag, rewriteCommits } from "./rewrite.ts";
import { findLeaks } from "./scan.ts";
import type { Site } from "./site.ts";

const noteFile = ({ gitFolder }: Site): string => `${gitFolder}/dongwo-refused-push`;

export const noteRefusedPush = (site: Site, push: Push): void => writeFile(noteFile(site), JSON.stringify(push));

interface Ref {
  name: string;
  id: string;
  commit: string;
}

/** Branches, tags and HEAD. */
async function localRefs(): Promise<Ref[]> {
  const refs = new Map<string, Ref>();
  for (const [id, listed] of linesOf(await git(["show-ref", "--head", "-d"])).map((line) => line.split(" "))) {
    const name = listed.replace(/\^\{\}$/, "");
    if (/^(HEAD$|refs\/(heads|tags)\/)/.test(name)) refs.set(name, { name, id: refs.get(name)?.id ?? id, commit: id });
  }
  return [...refs.values()];
}

/** Else the next commit would bring the files back. */
async function unstage(unwanted: Change[], head: string): Promise<void> {
  const [keys, paths] = [new Set(unwanted.map(changeKey)), [] as string[]];
  await trackedFiles((change) => keys.has(changeKey(change)) && paths.push(`:(top,literal)${change.path}\0`));
  const reset = ["reset", "-q", head, "--pathspec-file-nul", "--pathspec-from-file=-"];
  if (paths.length) await git(["--no-literal-pathspecs", ...reset], paths.join(""));
}

/** Returns what to tell the user. */
export async function mendPush(site: Site): Promise<string[]> {
  const push = readCache<Push>(noteFile(site));
  if (!push?.updates) throw new Refusal(t("No push has been refused here", "这里没有被拒绝的推送"));
  // The user may have committed or fetched since.
  const names = asInput(push.updates.map(({ ours }) => ours));
  const tips = linesOf(await git(["cat-file", "--batch-check=%(objectname)"], names)).filter((id) => !id.includes(" "));
  const commits = await commitsBetween(await publishedTips(push), tips);
  const leaks = await findLeaks(site, (take) => changesIn(commits.map(([commit]) => commit), take));
  if (!leaks.length) {
    throw new Refusal(t(
      "No commit of that push holds a private file. If a tag names the file itself, delete it: git tag -d NAME",
      "该次推送的提交中没有私有文件。如果有标签直接指向该文件，请删除标签：git tag -d NAME",
    ));
  }
  const [made, refs] = [await rewriteCommits(commits, leaks), await localRefs()];
  const onBranch = (await git(["branch", "--show-current"])).trim();
  const moves: (Ref & { next: string })[] = [];
  for (const ref of refs.filter(({ name, commit }) => made.has(commit) && !(name === "HEAD" && onBranch))) {
    const commit = made.get(ref.commit)!;
    moves.push({ ...ref, next: ref.id === ref.commit ? commit : await retag(ref.id, commit) });
  }
  const updates = moves.map(({ name, id, next }) => `update ${name} ${next} ${id}`);
  await git(["update-ref", "--create-reflog", "-m", "dongwo guard mend", "--stdin"], asInput(updates));
  const head = made.get(refs.find(({ name }) => name === "HEAD")?.commit ?? "");
  if (head) await unstage(leaks, head);
  remove(noteFile(site));
  return [
    t(
      `Rewrote ${made.size} commits. No file on disk was changed.`,
      `已重写 ${made.size} 个提交，磁盘上的文件没有改动。`,
    ),
    ...moves.map(({ name, id, next }) => `  ${textOf(name)}: ${id.slice(0, 8)} -> ${next.slice(0, 8)}`),
    // A push can name a commit that no branch or tag points at.
    ...tips.filter((tip) => made.has(tip) && !moves.some(({ commit }) => commit === tip))
      .map((tip) => `  ${tip.slice(0, 8)} -> ${made.get(tip)}`),
  ];
}
