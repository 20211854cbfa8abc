// Keeps the state in step with the server.
import type { Detail, Failure, Reads, Writes } from "../api.ts";
import { NEW, redraw, state } from "./state.ts";
import { t } from "./words.ts";

const TOAST_MS = 5000;
const token = new URLSearchParams(location.search).get("token") ?? "";

/** Rejects with a `Failure`. */
async function request<Answer>(route: string, query: object, init?: RequestInit): Promise<Answer> {
  const response = await fetch(`/api/${route}?${new URLSearchParams({ ...query, token })}`, init).catch(() => {
    const error = t(
      "Dongwo has stopped serving this page. Run `ui` again and open its new link.",
      "页面服务已停止。请重新运行 `ui` 并打开新的链接。",
    );
    throw { error } satisfies Failure;
  });
  const answer = await response.json().catch(() => ({ error: response.statusText }));
  if (!response.ok) throw answer;
  return answer;
}

export const read = <Route extends keyof Reads>(route: Route, query: object = {}): Promise<Reads[Route]> =>
  request(route, query);

const listQuery = (): object | undefined =>
  state.view === "review"
    ? { status: "review", offset: state.offset }
    : state.view === "records"
    ? { ...state.filters, offset: state.offset }
    : undefined;

const readDetail = (id: string): Promise<Detail | null> =>
  read("record", { id }).catch((failure: Failure) => failure.code === "no-match" ? null : Promise.reject(failure));

/** What the list and the panel on screen were loaded for. */
let loadedFor = "";
const wanted = (): string => JSON.stringify([state.overview?.version, listQuery(), state.selected]);

async function load(): Promise<void> {
  const troubled = state.trouble;
  try {
    state.overview = await read("overview", { since: state.overview?.version }) ?? state.overview;
    state.trouble = undefined;
    const [asked, query, ids] = [wanted(), listQuery(), state.selected.filter((id) => id !== NEW)];
    if (asked === loadedFor && !troubled) return;
    const [listing, ...details] = await Promise.all([query && read("records", query), ...ids.map(readDetail)]);
    // The user has moved on, and the load for that is next in line.
    if (asked !== wanted()) return;
    loadedFor = asked;
    state.listing = listing;
    state.details = new Map(ids.map((id, i) => [id, details[i]]));
  } catch (failure) {
    state.trouble = (failure as Failure).error;
  }
  redraw();
}

let loading = Promise.resolve();

/** Loads whatever is out of date, and `anew` the list and panel too. Loads take turns, so none undoes a newer one. */
export function refresh(anew = false): Promise<void> {
  if (anew) {
    loadedFor = "";
    redraw();
  }
  return loading = loading.then(load);
}

let toastTimer: ReturnType<typeof setTimeout>;

export function say(text: string, failed = false): void {
  state.toast = { text, failed };
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (state.toast = undefined, redraw()), failed ? 2 * TOAST_MS : TOAST_MS);
  redraw();
}

export const sayFailure = ({ error }: Failure): void => say(error, true);

const underWay = new Set<string>();

/** Makes a change, then shows its result. A second click while it is under way does nothing. */
export async function write<Route extends keyof Writes>(
  route: Route,
  input: object,
  done?: (answer: Writes[Route]) => void,
  failed = sayFailure,
): Promise<void> {
  const body = JSON.stringify(input);
  if (underWay.has(route + body)) return;
  underWay.add(route + body);
  await request<Writes[Route]>(route, {}, { method: "POST", headers: { "Content-Type": "application/json" }, body })
    .then(done, failed);
  await refresh(true);
  underWay.delete(route + body);
}
