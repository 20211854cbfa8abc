// A clone can carry a profile, events and settings. Setup is what makes hooks believe them.
import { spawnSync } from "node:child_process";
import { t } from "../language.ts";
import { exists } from "../platform/files.ts";
import { shellWord } from "../platform/paths.ts";
import { oneLine } from "../platform/text.ts";
import { Refusal } from "../refusal.ts";
import { privatePaths } from "./ignore.ts";
import { type Site, within } from "./site.ts";

/** Those of `paths` that git tracks, or that hold something tracked. Throws when git cannot tell. */
export function tracked(top: string, paths: string[]): string[] {
  return paths.filter((path) => {
    const name = within(top, path.replace(/\/$/, ""));
    if (!name) return false;
    const listing = spawnSync("git", ["ls-files", "--error-unmatch", "--", `:(literal,icase)${name}`], {
      cwd: top,
      stdio: ["ignore", "ignore", "pipe"],
    });
    if (listing.status === 0 || listing.status === 1) return listing.status === 0;
    const cause = oneLine(listing.error?.message ?? String(listing.stderr).split("\n")[0]);
    throw new Refusal(
      t(`Cannot ask git whether it tracks ${path}: ${cause}`, `无法向 git 查询是否跟踪 ${path}：${cause}`),
    );
  });
}

export function refuseTrackedMemory({ checkout, store }: Site): void {
  // A bare repository tracks nothing in its own folder.
  if (!checkout || checkout.main === checkout.commonFolder) return;
  const found = tracked(checkout.main, privatePaths(store).filter(exists));
  if (!found.length) return;
  const names = found.map((path) => within(checkout.main, path.replace(/\/$/, ""))!);
  const mend = `git -C ${shellWord(checkout.main)} rm -r --cached -- ${names.map(shellWord).join(" ")}`;
  throw new Refusal(
    t(
      `Git tracks ${names.join(" and ")}, so someone else may have written what agents would take as your wishes. ` +
        `Nothing was changed. Read it, delete it unless it is yours, run this and then setup again: ${mend}`,
      `git 正在跟踪 ${names.join(" 和 ")}，其内容可能出自他人，却会被智能体当作你的意愿。未做任何改动。` +
        `请先阅读，不是你写的就删除，然后运行以下命令并重新 setup：${mend}`,
    ),
    "forbidden",
  );
}
