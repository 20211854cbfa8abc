// Dongwo's entries in a client's JSON settings. They are appended, then changed in place: Codex approves by position.
import type { Node } from "jsonc-parser";
import { t } from "../../language.ts";
import { type HookFormat, OUR_COMMAND } from "../agents.ts";
import type { Editor } from "./editor.ts";
import { endOf, member, membersOf, parseObject, splice, withItem, without } from "./json.ts";

const isBlank = (text: string): boolean => !text.trim();
const isEmpty = (node: Node | undefined): node is Node => node?.children?.length === 0;
const itemsOf = (node: Node | undefined): Node[] => node?.type === "array" ? node.children! : [];
const eventsIn = (root: Node): string[] => [...membersOf(member(root, "hooks")).keys()];
const listFor = (root: Node, event: string): Node | undefined => member(member(root, "hooks"), event);

/** The command strings of ours in an event's list, whether its handlers are in groups or not. */
const ourCommands = (list: Node | undefined): Node[] =>
  itemsOf(list).flatMap((item) => [item, ...itemsOf(member(item, "hooks"))])
    .flatMap((handler) => member(handler, "command") ?? member(handler, "bash") ?? [])
    .filter(({ value }) => OUR_COMMAND.test(value));

/** Its group goes with it, unless that holds another handler. */
function withoutHandler(text: string, command: Node): string {
  const handler = command.parent!.parent!;
  const list = handler.parent!;
  const isAloneInGroup = list.parent!.parent!.parent?.type === "array" && list.children!.length === 1;
  return without(text, isAloneInGroup ? list.parent!.parent! : handler);
}

/** Applies `step` until it changes nothing, as each edit moves what follows it. */
function settle(text: string, step: (text: string) => string): string {
  for (let next; (next = step(text)) !== text;) text = next;
  return text;
}

export function hookSettings(format: HookFormat, commandFor: (event: string) => string): Editor {
  const parse = (text: string): Node => parseObject(isBlank(text) ? "{}" : text, format.allowsComments);
  const required = Object.entries(format.required ?? {});

  function withEvent(text: string, event: string): string {
    const [root, command] = [parse(text), commandFor(event)];
    const [hooks, list] = [member(root, "hooks"), listFor(root, event)];
    if (!hooks) return withItem(text, root, {}, "hooks");
    if (hooks.type !== "object") throw new Error(t('"hooks" is not an object', '"hooks" 不是对象'));
    if (!list) return withItem(text, hooks, [], event);
    if (list.type !== "array") throw new Error(t(`"hooks.${event}" is not a list`, `"hooks.${event}" 不是列表`));
    const [first, second] = ourCommands(list);
    if (!first) return withItem(text, list, format.entry(command, event));
    if (second) return withoutHandler(text, second);
    return first.value === command ? text : splice(text, first.offset, endOf(first), JSON.stringify(command));
  }

  function withoutEvent(text: string, event: string, traits: string[]): string {
    const list = listFor(parse(text), event);
    const [command] = ourCommands(list);
    if (command) return withoutHandler(text, command);
    return isEmpty(list) && format.events.includes(event) && !traits.includes(event) ? without(text, list) : text;
  }

  return {
    holds: (text) => OUR_COMMAND.test(text),
    add(text) {
      if (isBlank(text)) text += "{}\n";
      for (const [key, value] of required) {
        if (!member(parse(text), key)) text = withItem(text, parse(text), value, key);
      }
      return format.events.reduce((text, event) => settle(text, (text) => withEvent(text, event)), text);
    },
    /** Which of the things that `add` would make were there already. */
    traits: (text) => [
      ...isBlank(text) ? [] : ["{}"],
      ...["hooks", ...required.map(([key]) => key)].filter((key) => member(parse(text), key)),
      ...format.events.filter((event) => listFor(parse(text), event)),
    ],
    remove(text, traits) {
      // Last in, first out, so that each removal meets the layout that its insertion left.
      for (const event of new Set([...format.events.toReversed(), ...eventsIn(parse(text))])) {
        text = settle(text, (text) => withoutEvent(text, event, traits));
      }
      const hooks = member(parse(text), "hooks");
      if (!traits.includes("hooks")) {
        // Hooks that came later need the required fields.
        if (!isEmpty(hooks)) return text;
        text = without(text, hooks);
      }
      for (const [key] of required.filter(([key]) => !traits.includes(key))) {
        const field = member(parse(text), key);
        if (field) text = without(text, field);
      }
      return traits.includes("{}") ? text : text.replace(/^(\s*)\{\s*\}\r?\n?$/, "$1");
    },
  };
}
