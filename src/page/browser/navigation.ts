import { byId } from "./dom.ts";
import { refresh } from "./requests.ts";
import { NO_FILTERS, state, type View, VIEWS } from "./state.ts";

/** Shows the view that the address names. */
export function followAddress(): void {
  const view = VIEWS.find((name) => location.hash === `#${name}`) ?? "memory";
  if (view === state.view) return;
  Object.assign(state, { view, offset: 0, listing: undefined, selected: [] });
  if (view !== "records") state.filters = { ...NO_FILTERS };
  refresh(true);
  scrollTo(0, 0);
}

export function go(view: View): void {
  location.hash = view;
  followAddress();
}

export function filter(changes: Partial<typeof NO_FILTERS>): void {
  Object.assign(state.filters, changes);
  state.offset = 0;
  go("records");
  refresh(true);
}

/** Opens the panel on some records. `opener` is the id of the element that gets the focus back. */
export function select(ids: string[], opener: string): void {
  Object.assign(state, { selected: ids, opener });
  refresh(true);
  byId("panel")?.focus();
  byId(opener)?.scrollIntoView({ block: "nearest" });
}

export function closePanel(): void {
  state.selected = [];
  refresh(true);
  (byId(state.opener) ?? byId("main"))?.focus({ preventScroll: true });
}
