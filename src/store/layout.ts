import { t } from "../language.ts";
import { exists, readText, writeFile } from "../platform/files.ts";
import { Refusal } from "../refusal.ts";
import type { Scope } from "../understand/types.ts";

/** Raise it when older scripts would misread what newer ones write. */
const STORE_FORMAT = 1;
export const LEGACY_VAULT = "03_Projects/15_懂我";
export const PROFILE_NAME = "myprofile.md";

export interface Store {
  scope: Scope;
  /** The project folder; for the personal store, the home folder. */
  root: string;
  /** `<root>/.dongwo`, or what replaces it. */
  home: string;
  memory: string;
  inbox: string;
  /** Everything in it can be deleted at any time. */
  cache: string;
  /** For temporary files. */
  scratch: string;
  config: string;
  profile: string;
  /** Inside the git folder, out of reach of `git clean`. */
  spare?: string;
}

type StorePlaces = Pick<Store, "scope" | "root" | "home" | "profile" | "spare"> & { memory?: string };

export function storeAt(places: StorePlaces): Store {
  const memory = places.memory ?? `${places.home}/memory`;
  return {
    ...places,
    memory,
    inbox: `${memory}/inbox`,
    cache: `${memory}/.cache`,
    scratch: `${memory}/.cache/scratch`,
    config: `${places.home}/config.yaml`,
  };
}

export const scriptIn = (home: string): string => `${home}/scripts/dongwo.ts`;
/** The shell script that setup writes as a short way to call the CLI. */
export const launcherIn = (home: string): string => `${home}/dongwo`;

/** Why this script must not write to the store, if it must not. */
export function formatProblem(store: Store): string | undefined {
  const format = Number(readText(`${store.memory}/format`));
  if (!(format > STORE_FORMAT)) return;
  return t(
    `The memory in ${store.memory} has format ${format}, newer than this script's ${STORE_FORMAT}: upgrade Dongwo`,
    `${store.memory} 的记忆格式为 ${format}，比本脚本的 ${STORE_FORMAT} 新：请升级懂我`,
  );
}

export function refuseNewerFormat(store: Store): void {
  const problem = formatProblem(store);
  if (problem) throw new Refusal(problem, "forbidden");
}

/** Comes before every write: makes the folders, hidden from git, and refuses a store of a newer format. */
export function prepareStore(store: Store): void {
  refuseNewerFormat(store);
  // `DONGWO_HOME` may name a folder that holds other things, so only a folder of our own name is hidden whole.
  const hidden = store.memory.endsWith("/.dongwo/memory") ? store.home : store.memory;
  if (!exists(`${hidden}/.gitignore`)) writeFile(`${hidden}/.gitignore`, "*\n");
  if (!exists(`${store.memory}/format`)) writeFile(`${store.memory}/format`, `${STORE_FORMAT}\n`);
}
