// The page's requests, each a thin call of the operation that the CLI uses.
import { t } from "../language.ts";
import { clear, previewClear } from "../operations/clear.ts";
import { configure } from "../operations/configure.ts";
import { confirm, forget, replace } from "../operations/edit.ts";
import type { Actor } from "../operations/fields.ts";
import { purge } from "../operations/purge.ts";
import { listRecords, searchRecords } from "../operations/records.ts";
import type { Reference } from "../operations/reference.ts";
import { remember } from "../operations/remember.ts";
import { explainRecord } from "../operations/why.ts";
import { Refusal } from "../refusal.ts";
import type { Context } from "../store/context.ts";
import { PROFILE_NAME } from "../store/layout.ts";
import { readSettingsFile } from "../store/settings.ts";
import type { Input } from "./admit.ts";
import type { Listing, Reads, Writes } from "./api.ts";
import { latestOrganizing, startOrganizing } from "./organizing.ts";
import { overviewOf, versionOf } from "./overview.ts";

const USER: Actor = { agent: "page", isAgent: false };
const PAGE_SIZE = 50;
/** Not `organizer`: where the memory is sent is decided in a terminal. */
const SWITCHES = ["capture", "capture_replies", "inject", "language"];

type Routes<Answers> = {
  [Name in keyof Answers]: (context: Context, input: Input) => Promise<Answers[Name]> | Answers[Name];
};

const invalid = (name: string): Refusal => new Refusal(t(`"${name}" is missing or invalid`, `"${name}" 缺失或无效`));

/** Ids only: text could match another record than the one on screen. */
function referenceOf({ id, revision }: Input): Reference {
  if (typeof id !== "string" || !/^[0-9a-f]{10}$/.test(id)) throw invalid("id");
  if (revision !== undefined && !Number.isInteger(revision)) throw invalid("revision");
  return { ref: id, revision: revision as number | undefined };
}

async function records(context: Context, { q = "", status, target, scope, offset = 0 }: Input): Promise<Listing> {
  if (!/^\d+$/.test(String(offset))) throw invalid("offset");
  const filter = status === "review" ? status : "all";
  const found = await (String(q).trim() ? searchRecords(context, String(q), filter) : listRecords(context, filter));
  const matching = found.filter((record) =>
    (!status || status === filter || record.status === status) &&
    (!target || record.target === target) && (!scope || record.scope === scope)
  );
  // A page that has emptied gives way to the last one.
  const start = Math.max(0, Math.min(Number(offset), Math.floor((matching.length - 1) / PAGE_SIZE) * PAGE_SIZE));
  return {
    total: matching.length,
    offset: start,
    pageSize: PAGE_SIZE,
    records: matching.slice(start, start + PAGE_SIZE).map(({ evidence: [first], ...record }) => ({
      ...record,
      profile: first?.startsWith(PROFILE_NAME) ? first : undefined,
    })),
  };
}

export const READS: Routes<Reads> = {
  overview(context, { since }) {
    const organizing = latestOrganizing();
    const version = versionOf(context, organizing);
    return since === version ? null : overviewOf(context, version, organizing);
  },
  records,
  async record(context, input) {
    const record = await explainRecord(context, referenceOf(input).ref);
    const [first] = record.evidence;
    return { ...record, profile: first?.agent === "profile" ? first.file : undefined };
  },
  clearing: (context) => previewClear(context, "all"),
};

export const WRITES: Routes<Writes> = {
  remember: (context, input) => remember(context, USER, input),
  replace: (context, input) => replace(context, USER, referenceOf(input), input),
  confirm: (context, input) => confirm(context, USER, referenceOf(input)),
  forget: (context, input) => forget(context, USER, referenceOf(input)),
  purge: (context, input) => purge(context, USER, referenceOf(input)),
  clear: (context, { scope }) => clear(context, USER, typeof scope === "string" ? scope : ""),
  async configure(context, { key, value }) {
    if (typeof key !== "string" || !SWITCHES.includes(key)) throw invalid("key");
    const { project, personal } = context.workspace;
    // The language is the user's own, unless this project has chosen one.
    const everywhere = key === "language" && personal && !(await readSettingsFile(project)).values.language;
    configure(context, USER, key, String(value), everywhere ? "personal" : "project");
  },
  organize: startOrganizing,
};
