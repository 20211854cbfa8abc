import { t } from "../language.ts";
import type { Reason, Status } from "../records/record.ts";

export const statusTitles = (): Record<Exclude<Status, "forgotten">, string> => ({
  confirmed: t("Confirmed", "已确认"),
  active: t("Active", "生效中"),
  observed: t("Observed", "观察到"),
  reported: t("Reported by agents", "智能体报告"),
  archived: t("Archived", "已归档"),
  pending: t("Pending", "待确认"),
  conflicted: t("Conflicted", "有冲突"),
  blocked: t("Blocked", "已拦截"),
  superseded: t("Superseded", "已取代"),
});

/** The record that a reason speaks of. */
export interface Rival {
  content: string;
  profileLine?: number;
}

export function explainReason(reason: Reason, rival?: Rival): string {
  const other = `"${rival?.content ?? "?"}"`;
  const line = rival?.profileLine;
  switch (reason) {
    case "unsure":
      return t("Not clearly meant to last", "不确定是否长期有效");
    case "once":
      return t(
        "A request; it becomes a hint if it recurs in another conversation",
        "一次性的要求；在其他对话中再次出现才会成为提示",
      );
    case "tie":
      return t(`Clashes with ${other}`, `与 ${other} 冲突`);
    case "profile-clash":
      return t(
        `Clashes with ${other}: edit line ${line} of myprofile.md`,
        `与 ${other} 冲突：请修改 myprofile.md 第 ${line} 行`,
      );
    case "profile-withdrawal":
      return t(
        `Withdraws ${other}: delete line ${line} of myprofile.md`,
        `要撤回 ${other}：请删除 myprofile.md 第 ${line} 行`,
      );
    case "agent-clash":
      return t(`An agent's report that contradicts your ${other}`, `智能体的报告与你的 ${other} 矛盾`);
    case "agent-replace":
      return t(`An agent asks to change your ${other}`, `智能体请求修改你的 ${other}`);
    case "agent-forget":
      return t("An agent asks to forget this", "智能体请求忘记这一条");
    case "permission":
      return t("Grants a permission, which memory never does", "这是授权，而记忆从不授予权限");
    case "injection":
      return t("Reads like a prompt injection", "疑似提示词注入");
  }
}
