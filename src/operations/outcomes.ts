import type { OpenStore } from "../cache/state.ts";
import type { StoredRecord } from "../records/record.ts";

/** What one event did to one record. */
export interface Outcome {
  kind: "learned" | "restated" | "withdrawn";
  opened: OpenStore;
  record: StoredRecord;
  /** What it replaced, or clashes with. */
  rival?: StoredRecord;
  /** For a personal record: the project's record that wins over it here. */
  overruledBy?: StoredRecord;
}

/** What the event at `path` did. */
export function outcomesOf(opened: OpenStore, path: string): Outcome[] {
  const { memory } = opened.state;
  const position = memory.positionOf(path);
  const touched = memory.recordList.used().flatMap((record) => {
    const index = record.steps.length && record.steps.at(-1)![0] >= position
      ? record.steps.findLastIndex(([event]) => event === position)
      : -1;
    if (index < 0) return [];
    const [, line, , status, own] = record.steps[index];
    const before = record.steps.findLast(([event]) => event < position)?.[3] ?? (record.profileLine && status);
    return [{ record, line, own, closed: status === "superseded", isNew: before !== status }];
  });
  const closed = touched.filter(({ closed }) => closed);
  const stated = touched.filter(({ own, closed }) => own && !closed);
  return [
    ...stated.map(({ record, line, isNew }): Outcome => {
      const rival = closed.find((other) => other.line === line)?.record ??
        (record.reason && memory.byId(record.rivals?.[0]));
      return { kind: isNew || rival ? "learned" : "restated", opened, record, rival };
    }),
    ...closed.filter(({ line }) => !stated.some((other) => other.line === line))
      .map(({ record }): Outcome => ({ kind: "withdrawn", opened, record })),
  ];
}
