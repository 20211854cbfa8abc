import type { OpenStore } from "../cache/state.ts";
import { withinCapacity } from "../cache/summarize.ts";
import { isInjectable, type StoredRecord } from "../records/record.ts";
import type { Located } from "./records.ts";

/** A record that was just written, without reading all the others. */
export function locate(opened: OpenStore, record: StoredRecord): Located {
  const archived = isInjectable(record) && !withinCapacity(opened).has(record);
  return { opened, record, status: archived ? "archived" : record.status };
}
