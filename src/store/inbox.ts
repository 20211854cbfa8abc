import { attempt, createFile, listFolder } from "../platform/files.ts";
import { memoize } from "../platform/memoize.ts";
import { runtime } from "../platform/runtime.ts";
import { decode } from "../platform/text.ts";
import { redact } from "../safety/redact.ts";
import { eventPath, type MemoryEvent } from "./event.ts";
import { formatEvent, type ParsedEvent, parseEvent } from "./event-file.ts";
import { prepareStore, type Store } from "./layout.ts";
import { inboxFolders, tick } from "./mark.ts";
import { keepSpare } from "./spare.ts";

export const eventFile = (inbox: string, path: string): string => `${inbox}/${path}.md`;

/** Every event's `<folder>/<id>`. */
export function listEvents(inbox: string): string[] {
  return inboxFolders(inbox).flatMap((folder) =>
    listFolder(`${inbox}/${folder}`).filter((name) => name.endsWith(".md") && name[0] !== ".")
      .map((name) => `${folder}/${name.slice(0, -3)}`)
  );
}

let extract: ((prompt: string) => MemoryEvent["lines"]) | undefined;

/** Throws an error that names the damage. */
export async function readEvent(inbox: string, path: string): Promise<ParsedEvent> {
  const parsed = parseEvent(path, decode(runtime.read(eventFile(inbox, path))));
  if (parsed.prompt !== undefined) {
    extract ??= memoize((await import("../understand/extract.ts")).extract);
    parsed.event.lines = extract(parsed.prompt);
  } else {
    // The file may have been edited by hand, or written before a kind of secret was known.
    for (const line of parsed.event.lines) line.content = redact(line.content);
  }
  return parsed;
}

/** Ticks before and after, so that a reader can tell whether anyone else wrote meanwhile. */
export const TICKS_PER_WRITE = 2;

/** Returns the events that were new. Each is whole on disk by then. */
export function writeEvents(store: Store, events: MemoryEvent[]): MemoryEvent[] {
  prepareStore(store);
  tick(store);
  const written = events.filter((event) =>
    createFile(store.scratch, eventFile(store.inbox, eventPath(event)), formatEvent(event))
  );
  tick(store);
  attempt(() => written.forEach((event) => keepSpare(store, eventPath(event))));
  return written;
}
