import { type Language, t, useLanguage } from "../language.ts";
import { attempt, exists, readCache, readText, replaceFile } from "../platform/files.ts";
import { hash } from "../platform/hash.ts";
import { messageOf } from "../platform/text.ts";
import { formatProblem, type Store } from "./layout.ts";

export interface Settings {
  capture: boolean;
  capture_replies: boolean;
  capture_unattended: boolean;
  inject: boolean;
  budget: number;
  "capacity.user": number;
  "capacity.memory": number;
  organizer: string;
  organizer_model: string;
  share: "manual" | "auto";
  language: Language | "auto";
}

export const DEFAULTS: Settings = {
  capture: true,
  capture_replies: true,
  capture_unattended: false,
  inject: true,
  budget: 4000,
  "capacity.user": 4096,
  "capacity.memory": 10_240,
  organizer: "none",
  organizer_model: "",
  share: "manual",
  language: "auto",
};

export interface SettingsFile {
  values: Partial<Settings>;
  /** While there are any, hooks do not capture: the broken line may be the one that switches capture off. */
  problems: string[];
}

/** The YAML parser is loaded only when the file has changed. */
export async function readSettingsFile(store: Store): Promise<SettingsFile> {
  let text: string;
  try {
    text = readText(store.config) ?? "";
  } catch (error) {
    const cause = error instanceof TypeError ? t("file is not UTF-8", "文件不是 UTF-8 编码") : messageOf(error);
    return { values: {}, problems: [`${store.config}: ${cause}`] };
  }
  if (!/^[ \t]*[^#\s]/m.test(text)) return { values: {}, problems: [] };
  const [path, source] = [`${store.cache}/settings.json`, hash(text)];
  const cached = readCache<{ source: string; values: Partial<Settings> }>(path);
  if (cached?.source === source && cached.values) return { values: cached.values, problems: [] };
  const { values, problems } = (await import("./settings-file.ts")).parseSettings(text);
  if (!problems.length && exists(store.cache) && !formatProblem(store)) {
    attempt(() => replaceFile(store.scratch, path, JSON.stringify({ source, values })));
  }
  // What was switched off stays off while the file is broken.
  const kept = problems.length ? { ...cached?.values, ...values } : values;
  return { values: kept, problems: problems.map((problem) => `${store.config}: ${problem}`) };
}

export interface LoadedSettings extends SettingsFile {
  /** What applies in the workspace: the project's settings over the personal ones. */
  values: Settings;
  /** What shapes one store's files. The personal store's do not depend on the project that uses it. */
  of(store: Store): Settings;
}

/** `stores` has the project's first. Also switches messages to the configured language. */
export async function loadSettings(stores: Store[]): Promise<LoadedSettings> {
  const [byStore, problems] = [new Map<Store, Settings>(), [] as string[]];
  let values = DEFAULTS;
  for (const store of stores.toReversed()) {
    const file = await readSettingsFile(store);
    byStore.set(store, values = { ...values, ...file.values });
    problems.push(...file.problems);
  }
  useLanguage(values.language);
  return { values, problems, of: (store) => byStore.get(store) ?? values };
}
