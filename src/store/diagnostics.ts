// state.md, and the recent errors that it lists.
import { type Head, readHead } from "../cache/head.ts";
import { t } from "../language.ts";
import { attempt, readCache, replaceFile } from "../platform/files.ts";
import { shorten } from "../platform/text.ts";
import { redact } from "../safety/redact.ts";
import { escapeMarkdown, generatedFile } from "../views/markdown.ts";
import { prepareStore, type Store } from "./layout.ts";

const MOST_ERRORS = 20;

export interface LoggedError {
  at: string;
  message: string;
}

const errorsFile = (store: Store): string => `${store.cache}/errors.json`;

/** The newest first. */
export function recentErrors(store: Store): LoggedError[] {
  const errors = readCache<LoggedError[]>(errorsFile(store));
  return Array.isArray(errors) ? errors.filter((error) => typeof error?.message === "string") : [];
}

export function writeStateFile(store: Store, head: Head | undefined): void {
  const section = (title: string, lines: string[]): string =>
    `## ${title}\n\n${lines.map((line) => `- ${escapeMarkdown(line)}`).join("\n") || t("None.", "无。")}`;
  const counts = Object.entries(head?.counts ?? {}).sort().map(([status, count]) => `${status}: ${count}`);
  const text = generatedFile(t("State", "状态"), [
    section(t("Counts", "统计"), [`events: ${head?.events ?? 0}`, ...counts]),
    section(t("Problems", "问题"), head?.problems ?? []),
    section(t("Recent errors", "最近的错误"), recentErrors(store).map(({ at, message }) => `${at} ${message}`)),
  ]);
  replaceFile(store.scratch, `${store.memory}/state.md`, text);
}

/** Never throws. `message` must not quote a prompt. */
export function recordError(store: Store, message: string): void {
  attempt(() => {
    prepareStore(store);
    const error = { at: new Date().toISOString(), message: shorten(redact(message.slice(0, 2000)), 400) };
    const others = recentErrors(store).filter((other) => other.message !== error.message);
    replaceFile(store.scratch, errorsFile(store), JSON.stringify([error, ...others].slice(0, MOST_ERRORS)));
    writeStateFile(store, readHead(store));
  });
}
