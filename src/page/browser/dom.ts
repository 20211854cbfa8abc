// Views describe elements, and `patch` changes only what differs, so an update leaves focus, caret and scroll alone.
// A string always becomes a text node: there is no way to write markup.

export interface Props {
  /** Keeps an element's identity when its siblings come and go. An `id` does the same. */
  key?: string;
  onclick?(event: MouseEvent): unknown;
  onkeydown?(event: KeyboardEvent): unknown;
  oninput?(event: { target: HTMLInputElement }): unknown;
  onsubmit?(event: Event): unknown;
  [attribute: string]: unknown;
}

interface Description {
  tag: string;
  props: Props;
  children: Child[];
}

export type Child = Description | string | false | undefined | Child[];

/** `selector` is a tag with any classes, as in `p.note`. */
export function h(selector: string, props: Props = {}, ...children: Child[]): Description {
  const [tag, ...classes] = selector.split(".");
  return { tag, props: { ...props, class: [...classes, props.class || []].flat().join(" ") || undefined }, children };
}

const drawn = new WeakMap<Node, { key: string; props?: Props }>();

/** Without a key, a child is known by its position, in which absent children count. */
function flatten(child: Child, position: string): [key: string, child: Description | string][] {
  if (Array.isArray(child)) return child.flatMap((each, i) => flatten(each, `${position}.${i}`));
  if (!child) return [];
  if (typeof child === "string") return [[position, child]];
  return [[`${child.tag} ${child.props.key ?? child.props.id ?? position}`, child]];
}

function update(element: Element, { props, children }: Description): void {
  patch(element, children);
  const before = drawn.get(element)?.props ?? {};
  for (const name in { ...before, ...props }) {
    const value = props[name];
    if (/^(on|value$|checked$)/.test(name)) {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
    } else if (name !== "key" && value !== before[name]) {
      if (value === undefined || value === false && !name.startsWith("aria-")) element.removeAttribute(name);
      else element.setAttribute(name, String(value));
    }
  }
}

export function patch(parent: Element, children: Child[]): void {
  const wanted = new Map(flatten(children, ""));
  const kept = new Map<string, Node>();
  for (const node of [...parent.childNodes]) {
    const key = drawn.get(node)?.key;
    if (key && wanted.has(key)) kept.set(key, node);
    else node.remove();
  }
  let next: Node | null = parent.firstChild;
  for (const [key, child] of wanted) {
    const isText = typeof child === "string";
    const node = kept.get(key) ?? (isText ? new Text() : document.createElement(child.tag));
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    if (!isText) update(node as Element, child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    drawn.set(node, { key, props: isText ? undefined : child.props });
  }
}

export const byId = (id: string): HTMLElement | null => document.getElementById(id);
