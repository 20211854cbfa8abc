import { t } from "../language.ts";
import type { Context } from "../store/context.ts";
import { commandName } from "../store/workspace.ts";
import { checkAgents } from "./agents.ts";
import type { Finding } from "./finding.ts";
import { checkGuard } from "./guard.ts";
import { checkShare } from "./share.ts";
import { checkOrganizer } from "./organizer.ts";
import { checkStore } from "./store.ts";

function checkSettings({ settings: { values, problems }, workspace }: Context): Finding[] {
  const topic = "settings";
  const untilMended = t("Nothing is learned until this is mended", "修正之前不会记录任何内容");
  const errors = problems.map((problem): Finding => ({ level: "error", topic, message: `${problem}. ${untilMended}` }));
  const switchedOff = (["capture", "inject"] as const).filter((key) => !values[key]).map((key): Finding => {
    const command = `${commandName(workspace)} config ${key} true`;
    return {
      level: "note",
      topic,
      message: t(`${key} is off. To switch it on: ${command}`, `${key} 已关闭。开启：${command}`),
    };
  });
  return [...errors, ...switchedOff];
}

export async function examine(context: Context): Promise<Finding[]> {
  const findings = checkSettings(context);
  for (const store of context.workspace.stores) findings.push(...await checkStore(context, store));
  findings.push(...checkAgents(context));
  findings.push(...await checkGuard(context), ...await checkShare(context));
  findings.push(...checkOrganizer(context));
  return findings;
}
