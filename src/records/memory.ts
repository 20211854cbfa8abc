import type { StoredPassage, StoredRecord } from "./record.ts";

/** A list in a cache, read an item at a time or whole. */
export interface StoredList<T> {
  length: number;
  at(position: number): T;
  all(): T[];
}

/** An earlier fold that a memory builds on. */
export interface Base {
  records: StoredList<StoredRecord>;
  events: StoredList<string>;
  /** The positions of the records under one of `keysOf`'s keys. */
  positionsOf(key: string): number[];
}

/** A stored list that is read only as far as it is used, and then changed in place. */
class LazyList<T> {
  #items: T[] = [];
  #unread?: StoredList<T>;
  length: number;

  constructor(stored?: StoredList<T>) {
    this.#unread = stored;
    this.length = stored?.length ?? 0;
  }

  at(position: number): T {
    return this.#items[position] ??= this.#unread!.at(position);
  }

  /** Takes an item that was read some other way, unless there is a newer one. */
  offer(position: number, item: T): T {
    return this.#items[position] ??= item;
  }

  set(position: number, item: T): void {
    this.#items[position] = item;
    this.length = Math.max(this.length, position + 1);
  }

  all(): T[] {
    if (this.#unread) this.#items = Object.assign(this.#unread.all(), this.#items);
    this.#unread = undefined;
    return this.#items;
  }

  /** The items that have been read or set. */
  used(): T[] {
    return Object.values(this.#items);
  }
}

/** What a memory holds besides its two lists. */
export interface Totals {
  /** The order, and the session and turn, of the last event. */
  latest: number;
  lastTurn: string;
  /** Fingerprints of what the user forgot. */
  forgotten: string[];
  passages: StoredPassage[];
  /** Events with statements since the last article, and the time of the first. */
  notes: { count: number; since: number };
}

/** The fold of a profile and an inbox. A new event touches a few records, so the rest stay unread in the base. */
export class Memory implements Totals {
  latest = 0;
  lastTurn = "";
  forgotten: string[] = [];
  passages: StoredPassage[] = [];
  notes = { count: 0, since: 0 };
  readonly recordList: LazyList<StoredRecord>;
  /** The paths of the folded events, in order. */
  readonly eventList: LazyList<string>;
  /** The records that differ from the base. */
  readonly changed: Set<StoredRecord> = new Set();

  constructor(public base?: Base) {
    this.recordList = new LazyList(base?.records);
    this.eventList = new LazyList(base?.events);
  }

  get records(): StoredRecord[] {
    return this.recordList.all();
  }

  get events(): string[] {
    return this.eventList.all();
  }

  get lastEvent(): string | undefined {
    return this.eventList.length ? this.eventList.at(this.eventList.length - 1) : undefined;
  }

  /** Searches from the end, where a new event is. */
  positionOf(path: string): number {
    let position = this.eventList.length - 1;
    while (position >= 0 && this.eventList.at(position) !== path) position--;
    return position;
  }

  keep(record: StoredRecord): void {
    this.recordList.set(record.position, record);
    this.changed.add(record);
  }

  byId(id: string | undefined): StoredRecord | undefined {
    const position = id && this.base?.positionsOf(id)[0];
    return typeof position === "number"
      ? this.recordList.at(position)
      : this.changed.values().find((record) => record.id === id);
  }
}
