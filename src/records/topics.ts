import { t } from "../language.ts";
import type { Target } from "../understand/types.ts";

/** The article's sections, in reading order. */
export const topicTitles = (): Record<string, string> => ({
  you: t("About you", "关于你"),
  talk: t("How to talk to you", "沟通方式"),
  work: t("How to work", "工作方式"),
  code: t("Code style", "代码风格"),
  tools: t("Tools and libraries", "工具与依赖"),
  tests: t("Tests and checks", "测试与检查"),
  git: t("Git and releases", "提交与发布"),
  docs: t("Documentation", "文档"),
  facts: t("Project facts", "项目事实"),
});

/** The first row that matches wins. */
const SIGNS: [topic: string, sign: RegExp][] = [
  ["you", /^(i'm|i am|i work|i live|my name|call me)\b|^我(是|在|叫|平时|平時)|叫我/],
  ["tests", /\b(test|lint|mock|coverage|typecheck)|测试|測試|单测|檢查|检查/],
  ["git", /\b(commit|branch|push|merge|rebase|release|deploy|git\b|prs?\b|pull request)|提交|分支|推送|发布|發布|部署/],
  ["docs", /\b(docs?\b|document|readme|changelog|markdown)|文档|文檔/],
  [
    "code",
    /\b(comment|docstring|indent|tabs\b|spaces\b|quotes|semicolon|nam(e|ing)|function|variable|types?\b|import)|注释|註|缩进|縮|命名|函数|函數|变量|引号|类型/,
  ],
  [
    "talk",
    /\b(repl[yi]|answer|respon|explain|explanation|tone|emoji|summar|apolog|concise|brief)|回答|回复|回覆|解释|解釋|语气|结论|結論|啰嗦/,
  ],
  ["tools", /\b(use|using|prefer|install|librar|package|framework)|用|依赖|依賴/],
];

export function topicOf(content: string, target: Target, reported: boolean): string {
  if (reported && target === "memory") return "facts";
  const lower = content.toLowerCase();
  return SIGNS.find(([, sign]) => sign.test(lower))?.[0] ?? (target === "user" ? "talk" : "work");
}
