// replace, confirm and forget. An edit's file is named after the revision that it changes, so of two writers of one
// revision exactly one can create it.
import type { OpenStore } from "../cache/state.ts";
import { append } from "../cache/sync.ts";
import { t } from "../language.ts";
import { hash } from "../platform/hash.ts";
import { isAgents, type StoredRecord } from "../records/record.ts";
import { Refusal } from "../refusal.ts";
import { blockReason } from "../safety/gate.ts";
import type { Context } from "../store/context.ts";
import { type Draft, type Edit, EDITS_FOLDER } from "../store/event.ts";
import { explainReason } from "../views/wording.ts";
import {
  type Actor,
  checkFields,
  checkTogether,
  type Fields,
  forgottenRefusal,
  onlyForUser,
  type RawFields,
  requireCapture,
} from "./fields.ts";
import { wasForgotten } from "./learn.ts";
import { locate } from "./locate.ts";
import { locateAll, type Located, openStores, type RecordView, rivalOf, viewOfRecord } from "./records.ts";
import { type Reference, refuseProfile, resolve, staleRevision } from "./reference.ts";
import { remember } from "./remember.ts";

const MOST_TRIES = 8;

export interface Edited {
  record: RecordView;
  /** An agent asked to change the user's record; `record` is the request, which waits in review. */
  proposed: boolean;
}

/** A rebuild can lower a revision number, so names that are already folded are passed over. */
function editId({ state }: OpenStore, { id, revision }: StoredRecord): string {
  for (let round = 0;; round++) {
    const name = `edit-${hash(id, revision, round)}`;
    if (!state.memory.events.includes(`${EDITS_FOLDER}/${name}`)) return name;
  }
}

/** Undefined when another writer took the revision. */
async function write(
  { opened, record }: Located,
  actor: Actor,
  action: Edit["action"],
  fields: Fields = {},
): Promise<Edited | undefined> {
  const { id, fingerprint } = record;
  const { content, target, importance, branches } = fields;
  const proposed = actor.isAgent && !isAgents(record);
  const draft: Draft = {
    // A proposal leaves the revision as it is, so it must not take its name.
    id: proposed ? `edit-${hash(id, Math.random())}` : editId(opened, record),
    agent: actor.agent,
    edit: { id, fingerprint, action, target, importance, byAgent: actor.isAgent || undefined },
    lines: content
      ? [{
        content,
        verdict: actor.isAgent ? "fact" : "confirmed",
        target: target ?? record.target,
        importance: importance ?? record.importance,
      }]
      : [],
    branches,
  };
  const after = await append(opened, [draft]);
  if (!after.written.length) return;
  const position = after.state.memory.positionOf(after.written[0]);
  const { memory } = after.state;
  const result = proposed ? memory.recordList.used().find(({ steps }) => steps[0]?.[0] === position) : memory.byId(id);
  return { record: viewOfRecord(locate(after, result!)), proposed };
}

async function edit(
  context: Context,
  reference: Reference,
  reach: Parameters<typeof resolve>[2],
  change: (located: Located, stores: OpenStore[]) => Promise<Edited | undefined>,
): Promise<Edited> {
  for (let tries = 1;; tries++) {
    const stores = await openStores(context);
    const located = refuseProfile(resolve(locateAll(stores), reference, reach));
    const { id, revision } = located.record;
    const edited = await change(located, stores);
    if (edited) return edited;
    if (reference.revision !== undefined || tries === MOST_TRIES) throw staleRevision(id, revision);
  }
}

function refuseBlocked(content: string, record?: StoredRecord): void {
  const reason = blockReason(content) ?? (record?.status === "blocked" ? record.reason : undefined);
  if (reason) {
    throw new Refusal(t(`Refused: ${explainReason(reason)}`, `已拒绝：${explainReason(reason)}`), "forbidden");
  }
}

async function move(context: Context, actor: Actor, located: Located, fields: Fields): Promise<Edited | undefined> {
  onlyForUser(actor, "replace --scope");
  const { content, target, importance } = located.record;
  const moved = {
    content: fields.content ?? content,
    target: fields.target ?? target,
    importance: fields.importance ?? importance,
  };
  // Retiring it first takes the revision. A crash in between leaves it superseded, from where `confirm` brings it back.
  if (!await write(located, actor, "retire")) return;
  const { record } = await remember(context, actor, { ...moved, scope: fields.scope, branches: fields.branches });
  return { record, proposed: false };
}

function revise(
  context: Context,
  actor: Actor,
  reference: Reference,
  fields: Fields,
  action: "replace" | "confirm",
): Promise<Edited> {
  return edit(context, reference, action === "confirm" ? "review" : "open", (located, stores) => {
    const { record, opened } = located;
    if (actor.isAgent && fields.content && wasForgotten(stores, fields.content)) throw forgottenRefusal();
    const scope = fields.scope ?? opened.store.scope;
    checkTogether({ ...fields, scope, target: fields.target ?? record.target }, Boolean(context.workspace.personal));
    refuseBlocked(
      fields.content ?? record.content,
      fields.content && fields.content !== record.content ? undefined : record,
    );
    if (record.reason?.startsWith("profile-") && !fields.content) {
      throw new Refusal(explainReason(record.reason, rivalOf(located)), "forbidden");
    }
    // A report is limited to its branch only until the user vouches for it.
    const lifted = action === "confirm" && record.status === "reported"
      ? { ...fields, branches: fields.branches ?? [] }
      : fields;
    return scope === opened.store.scope ? write(located, actor, action, lifted) : move(context, actor, located, fields);
  });
}

export function replace(context: Context, actor: Actor, reference: Reference, raw: RawFields): Promise<Edited> {
  requireCapture(context, actor);
  const fields = checkFields(raw);
  if (Object.values(fields).every((value) => value === undefined)) {
    throw new Refusal(
      t(
        "Nothing to change: give a new text, target, importance, branch or scope",
        "没有可修改的内容：请给出新的文字、target、importance、branch 或 scope",
      ),
    );
  }
  return revise(context, actor, reference, fields, "replace");
}

/** Also brings back a superseded record, and carries out an agent's proposal. */
export function confirm(context: Context, actor: Actor, reference: Reference, raw: RawFields = {}): Promise<Edited> {
  onlyForUser(actor, "confirm");
  return revise(context, actor, reference, checkFields(raw), "confirm");
}

export function forget(context: Context, actor: Actor, reference: Reference): Promise<Edited> {
  return edit(context, reference, "open", (located) => write(located, actor, "forget"));
}
