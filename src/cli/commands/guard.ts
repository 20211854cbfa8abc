import { Buffer } from "node:buffer";
import { checkCommit, checkPush } from "../../guard/check.ts";
import { openSite } from "../../guard/site.ts";
import { CLEAR, REFUSED } from "../../guard/verdict.ts";
import { t } from "../../language.ts";
import { print, printError } from "../../platform/output.ts";
import { runtime } from "../../platform/runtime.ts";
import { messageOf } from "../../platform/text.ts";
import { Refusal } from "../../refusal.ts";
import type { Invocation, Run } from "../command.ts";

async function readRefs(): Promise<string> {
  if (runtime.isTerminal(0)) {
    throw new Refusal(t("pre-push reads git's list on stdin", "pre-push 从 stdin 读取 git 的列表"));
  }
  return Buffer.concat(await Array.fromAsync(runtime.stdin())).toString("latin1");
}

async function check({ context: { workspace }, args, flags }: Invocation): Promise<string | undefined> {
  const [hook = "pre-commit", remote = ""] = args;
  if (hook !== "pre-commit" && hook !== "pre-push") {
    throw new Refusal(
      t(`Expected pre-commit, pre-push or mend, not "${hook}"`, `应为 pre-commit、pre-push 或 mend，而不是 "${hook}"`),
    );
  }
  // A hook checks the repository that git called it in, whichever project `DONGWO_ROOT` names.
  const site = await openSite(flags["from-hook"] ? { ...workspace, checkout: undefined } : workspace);
  return hook === "pre-push" ? checkPush(site, remote, await readRefs()) : checkCommit(site);
}

/** What cannot be checked does not pass. */
const unchecked = (error: unknown): string =>
  t(
    `Dongwo (懂我) refused, as it could not check for private files: ${messageOf(error)}`,
    `懂我（Dongwo）无法检查私有文件，因此拒绝：${messageOf(error)}`,
  );

export const guard: Run = async (invocation) => {
  if (invocation.args[0] === "mend") {
    const { mendPush } = await import("../../guard/mend.ts");
    return (await mendPush(await openSite(invocation.context.workspace))).forEach(print);
  }
  if (invocation.flags["from-hook"]) {
    const refusal = await check(invocation).catch(unchecked);
    return print(refusal ? `${refusal}\n${REFUSED}` : CLEAR);
  }
  const refusal = await check(invocation);
  if (refusal) return printError(refusal), 1;
  if (runtime.isTerminal(1)) print(t("Nothing private is staged.", "暂存区没有私有内容。"));
};
