import { spawn } from "node:child_process";
import { platform } from "node:os";
import { t } from "../../language.ts";
import { onlyForUser } from "../../operations/fields.ts";
import { openStores } from "../../operations/records.ts";
import { servePage } from "../../page/server.ts";
import { print, printError } from "../../platform/output.ts";
import { Refusal } from "../../refusal.ts";
import { openContext } from "../../store/context.ts";
import type { Run } from "../command.ts";

function portOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new Refusal(
    t(`The port must be a number up to 65535, not "${text}"`, `端口应为不超过 65535 的数字，而不是 "${text}"`),
  );
}

function openBrowser(link: string): void {
  const failed = (): void =>
    printError(t("No browser could be opened: paste the link into one.", "无法打开浏览器：请手动粘贴上面的链接。"));
  spawn(platform() === "darwin" ? "open" : "xdg-open", [link], { detached: true, stdio: "ignore" })
    .on("error", failed)
    .on("exit", (status) => status && failed());
}

export const ui: Run = async ({ context, actor, flags }) => {
  // The page acts as the user, so its link would let an agent confirm and erase.
  onlyForUser(actor, "ui");
  const port = portOf(String(flags.port ?? 0));
  // Any rebuild happens now, so that the page is usable as soon as its link is.
  await openStores(context);
  const link = await servePage(port, () => openContext({ root: flags.root as string | undefined }));
  print(`${t("The memory page, until you press Ctrl-C:", "记忆页面已就绪，按 Ctrl-C 结束：")}\n${link}`);
  if (!flags["no-open"]) openBrowser(link);
  // Returning would end the process.
  await new Promise(() => {});
};
