import type { Status } from "../../records/record.ts";
import type { Importance, Scope, Target } from "../../understand/types.ts";
import { type Child, h } from "./dom.ts";
import { overview, state } from "./state.ts";

/** The server chooses, so that its messages and the page's agree. */
export const isChinese = (): boolean => (state.overview?.language ?? navigator.language).startsWith("zh");
export const locale = (): string => isChinese() ? "zh-CN" : "en";
export const t = (english: string, chinese: string): string => isChinese() ? chinese : english;

export const number = (value: number): string => value.toLocaleString(locale());
export const recordCount = (count: number): string =>
  `${number(count)} ${t(count === 1 ? "record" : "records", "条记录")}`;

/** Stored text is in either language, whatever the page's, and each has its own punctuation and spacing. */
export const languageOf = (text: string): string => /\p{sc=Han}/u.test(text) ? "zh-CN" : "en";

export const importances = (): Record<Importance, string> => ({
  critical: t("Critical", "重要"),
  normal: t("Normal", "普通"),
  low: t("Low", "次要"),
});

export const targets = (): Record<Target, string> => ({
  user: t("About you", "关于你"),
  memory: t("About the project", "关于项目"),
});

export const scopes = (): Record<Scope, string> => ({
  project: t("This project", "本项目"),
  personal: t("All projects", "所有项目"),
});

export const statusName = (status: Status): string => overview().statusTitles[status] ?? t("Forgotten", "已忘记");

export function agentName(name: string): string {
  const own = new Map([
    ["page", t("You, on this page", "你（本页面）")],
    ["cli", t("You, in a terminal", "你（命令行）")],
    ["profile", t("Your profile", "个人档案")],
  ]);
  return own.get(name) ?? overview().agents.find((agent) => agent.name === name)?.label ?? name;
}

const UNITS = [["year", 31_536_000], ["month", 2_592_000], ["day", 86_400], ["hour", 3600], ["minute", 60]] as const;

/** "3 days ago", with the exact time on hover or, if `exact`, in its place. */
export function when(time: string | number, exact = false): Child {
  const instant = new Date(time);
  if (isNaN(+instant)) return t("at an unknown time", "时间未知");
  const seconds = (+instant - Date.now()) / 1000;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? [];
  const title = instant.toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
  const ago = unit
    ? new Intl.RelativeTimeFormat(locale()).format(Math.trunc(seconds / length!), unit)
    : t("just now", "刚刚");
  return h("time", { datetime: instant.toISOString(), title }, exact ? title : ago);
}
