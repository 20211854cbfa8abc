import { isUnused } from "../cache/head.ts";
import type { OpenStore } from "../cache/state.ts";
import { sync } from "../cache/sync.ts";
import { sweep } from "../platform/files.ts";
import type { Context } from "../store/context.ts";
import { prepareStore, type Store } from "../store/layout.ts";

/** Makes a store's caches and generated files again from its inbox and profile alone. */
export function consolidate({ settings }: Context, store: Store): Promise<OpenStore> {
  if (!isUnused(store)) prepareStore(store);
  sweep(store.scratch, 0);
  return sync(store, settings.of(store), { rebuild: true });
}
