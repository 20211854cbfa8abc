import { t } from "../language.ts";
import { messageOf } from "../platform/text.ts";
import { agentsFile, mentionsBlock, readAgentsFile, whyNotAutomatic } from "../share/place.ts";
import { hiddenFromAgents } from "../share/readers.ts";
import { previewShare } from "../share/share.ts";
import type { Context } from "../store/context.ts";
import { commandName } from "../store/workspace.ts";
import type { Finding, Level } from "./finding.ts";

/** Says nothing in a project that does not share. */
export async function checkShare(context: Context): Promise<Finding[]> {
  const { workspace, settings } = context;
  const finding = (level: Level, message: string): Finding => ({ level, topic: "share", message });
  const [path, isAuto] = [agentsFile(workspace), settings.values.share === "auto"];
  try {
    if (!isAuto && !(mentionsBlock(path) && readAgentsFile(path).block.range)) return [];
    const { added, removed } = await previewShare(context);
    const [count, command] = [added.length + removed.length, `${commandName(workspace)} share`];
    const obstacle = isAuto && whyNotAutomatic(workspace);
    return [
      count
        ? finding(
          "note",
          t(
            `Changes to ${path} wait for your approval (${count}): ${command}`,
            `${path} 有 ${count} 处改动等待你批准：${command}`,
          ),
        )
        : finding("ok", t(`${path} is up to date`, `${path} 已是最新`)),
      ...obstacle
        ? [finding("warning", t(`Hooks do not write ${path}: ${obstacle}`, `钩子不会写入 ${path}：${obstacle}`))]
        : [],
      ...hiddenFromAgents(path).map((warning) => finding("warning", warning)),
    ];
  } catch (error) {
    return [finding("warning", messageOf(error))];
  }
}
