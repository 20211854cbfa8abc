import { runtime } from "./platform/runtime.ts";

export type Language = "en" | "zh";

let chosen: Language | undefined;

export function useLanguage(setting: Language | "auto"): void {
  chosen = setting === "auto" ? undefined : setting;
}

export function language(): Language {
  return chosen ??= /^zh/i.test(runtime.env("LC_ALL") || runtime.env("LC_MESSAGES") || runtime.env("LANG") || "")
    ? "zh"
    : "en";
}

/** A message in the user's language. Both wordings stand where they are used, so neither is forgotten. */
export const t = (english: string, chinese: string): string => language() === "zh" ? chinese : english;
