// What the user reads when the guard says no: the files, and a command to paste.
import { printable } from "../cli/terminal.ts";
import { t } from "../language.ts";
import { writeFile } from "../platform/files.ts";
import { shellWord } from "../platform/paths.ts";
import type { Kind } from "./content.ts";
import { bytesOf, textOf } from "./git.ts";
import type { Leak } from "./scan.ts";
import { ownCommand, type Site, userFolder } from "./site.ts";
import type { Unapproved } from "./unapproved.ts";

const MOST_SHOWN = 20;

const shown = (text: string): string => printable(text).replaceAll("\n", "\ufffd");

function describe({ path, kind, place, commit }: Leak): string {
  const names: Record<Kind, string> = {
    profile: place ? t("your profile", "你的个人档案") : t("a copy of your profile", "个人档案的副本"),
    event: t("a copy of an inbox event", "收件箱事件的副本"),
    generated: t("a copy of a generated memory file", "生成的记忆文件的副本"),
    folder: t("in Dongwo's private folder", "位于懂我的私有文件夹"),
  };
  const where = commit && t(`, in commit ${commit.slice(0, 8)}`, `，提交 ${commit.slice(0, 8)}`);
  return `${shown(textOf(path))}  (${names[kind]}${where})`;
}

function listed(lines: string[]): string[] {
  const more = lines.length - MOST_SHOWN;
  return [...lines.slice(0, MOST_SHOWN), ...more > 0 ? [t(`and ${more} more`, `另有 ${more} 个`)] : []]
    .map((line) => `  ${line}`);
}

/** One line a path; the profile and copies first, as a private folder can fill the list. */
const fileList = (leaks: Leak[]): string[] =>
  listed(
    [...new Map(leaks.map((leak) => [leak.path, leak])).values()]
      .sort((a, b) => Number(a.kind === "folder") - Number(b.kind === "folder")).map(describe),
  );

/** The words that name these paths to git, from the user's folder. Too many, or unprintable ones, go through a file. */
function pathArguments(site: Site, paths: string[], listName: string): string {
  const texts = paths.map(textOf);
  if (paths.length > MOST_SHOWN || texts.some((text) => /[\p{Cc}\ufffd]/u.test(shown(text)))) {
    const list = `${site.gitFolder}/dongwo-${listName}`;
    writeFile(list, bytesOf(paths.map((path) => `:(top,literal)${path}\0`).join("")));
    return `--pathspec-file-nul --pathspec-from-file=${shellWord(list)}`;
  }
  const atTop = userFolder() === site.top;
  return `-- ${
    texts.map((text) => shellWord(atTop && !/^:|[*?[\\]/.test(text) ? text : `:(top,literal)${text}`)).join(" ")
  }`;
}

/** Takes files out of the index and leaves them on disk. */
export function untrackCommand(site: Site, leaks: Leak[]): string {
  const places = leaks.map(({ path, place }) => place ? path.split("/", place.split("/").length).join("/") : path);
  return `git rm -r -q -f --cached ${pathArguments(site, [...new Set(places)], "untrack")}`;
}

export function commitRefusal(site: Site, leaks: Leak[], unapproved: Unapproved[]): string {
  const lines = [t("Dongwo (懂我) refused this commit.", "懂我（Dongwo）拒绝了这次提交。")];
  if (leaks.length) {
    // A copy may have been pasted into a file that belongs in git, so that file is only unstaged.
    const { placed = [], copies = [] } = Object.groupBy(leaks, ({ place }) => place ? "placed" : "copies");
    const commands = [
      placed.length && untrackCommand(site, placed),
      copies.length && `git reset -q ${pathArguments(site, copies.map(({ path }) => path), "unstage")}`,
    ];
    lines.push(
      t("These files are private:", "以下文件是私有的："),
      ...fileList(leaks),
      t("To take them out of the commit (they stay on disk):", "将它们移出本次提交（文件仍保留在磁盘上）："),
      `  ${commands.filter(Boolean).join(" && ")}`,
    );
  }
  for (const { path, root, texts } of unapproved) {
    const name = shown(textOf(path));
    const share = `${ownCommand()} share${root ? ` --root ${shellWord(`${site.main}/${root}`)}` : ""}`;
    lines.push(
      t(`${name} has text from your memory that you have not approved:`, `${name} 含有你尚未批准的记忆内容：`),
      ...listed(texts.map(shown)),
      t("To review and approve it, in your own terminal:", "请在你自己的终端里审阅并批准："),
      `  ${share} && git add ${pathArguments(site, [path], "add")}`,
    );
  }
  return lines.join("\n");
}

export function pushRefusal(leaks: Leak[]): string {
  return [
    t(
      "Dongwo (懂我) refused this push: its commits hold private files.",
      "懂我（Dongwo）拒绝了这次推送：提交中含有私有文件。",
    ),
    ...fileList(leaks),
    t(
      "To rewrite the unpushed commits without them (they stay on disk), and then push again:",
      "重写尚未推送的提交以去掉它们（文件仍保留在磁盘上），然后重新推送：",
    ),
    `  ${ownCommand()} guard mend`,
  ].join("\n");
}
