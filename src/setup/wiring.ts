// Connects agents to the installed script, and disconnects them.
import { existsSync } from "node:fs";
import { delimiter } from "node:path";
import { runtime } from "../platform/runtime.ts";
import { type Agent, AGENTS, type HookFormat, isMain, OUR_COMMAND } from "./agents.ts";
import { hookCommand } from "./commands.ts";
import type { Editor } from "./edit/editor.ts";
import { hookSettings } from "./edit/hook-settings.ts";
import { pluginList } from "./edit/plugin-list.ts";
import type { Parts } from "./parts.ts";
import { hookFiles, type Site } from "./site.ts";

const settingsEditor = (site: Site, { host }: Agent, format: HookFormat): Editor =>
  hookSettings(format, (event) => hookCommand(site, host, event));

export const pluginListFile = (agent: Agent): string => `${agent.userFolder()}/${agent.pluginList}`;

/** Where a plugin waits for a user who installs it by hand. */
export const pluginCopy = ({ store }: Site, { host }: Agent): string => `${store.home}/scripts/${host.name}-plugin.js`;

export function pluginText(site: Site, agent: Agent, parts: Parts, file: string): string {
  const { host, projectFile } = agent;
  const settings = {
    command: hookCommand(site, host, "UserPromptSubmit"),
    replyCommand: hookCommand(site, host, "Stop"),
    onlyIn: projectFile ? undefined : site.folders[hookFiles(site, agent).indexOf(file)],
  };
  return `// Dongwo's plugin for ${host.label}. Running its setup again replaces this file.\n` +
    `const DONGWO = ${JSON.stringify(settings, null, 2)};\n\n${parts.plugins[host.name]}`;
}

/** False too for a file that cannot be read, which is not ours to judge until we must edit it. */
export function holdsHooks({ plan }: Site, file: string): boolean {
  try {
    return OUR_COMMAND.test(plan.read(file) ?? "");
  } catch {
    return false;
  }
}

export function isUpToDate(site: Site, agent: Agent, parts: Parts): boolean {
  return hookFiles(site, agent).every((file) => {
    if (!holdsHooks(site, file)) return false;
    const text = site.plan.read(file)!;
    try {
      if (agent.format) return settingsEditor(site, agent, agent.format).add(text) === text;
      const isListed = !agent.pluginList || pluginList(file).holds(site.plan.read(pluginListFile(agent)) ?? "");
      return isListed && text === pluginText(site, agent, parts, file);
    } catch {
      return false;
    }
  });
}

export function connect(site: Site, agent: Agent, parts: Parts): void {
  for (const path of hookFiles(site, agent)) {
    if (agent.format) site.plan.add(path, settingsEditor(site, agent, agent.format));
    else site.plan.write({ path, content: pluginText(site, agent, parts, path) });
    if (agent.pluginList) site.plan.add(pluginListFile(agent), pluginList(path));
  }
}

export function disconnect(site: Site, agent: Agent): void {
  for (const path of hookFiles(site, agent)) {
    // The row goes before the file that it names.
    if (agent.pluginList) site.plan.takeOut(pluginListFile(agent), pluginList(path));
    if (!holdsHooks(site, path)) continue;
    if (agent.format) site.plan.takeOut(path, settingsEditor(site, agent, agent.format));
    else site.plan.write({ path, content: undefined });
  }
  if (!agent.format) site.plan.write({ path: pluginCopy(site, agent), content: undefined });
}

function isInstalled({ host, userFolder }: Agent): boolean {
  const places = (runtime.env("PATH") ?? "").split(delimiter).map((folder) => `${folder}/${host.name}`);
  return [userFolder(), ...places].some((path) => existsSync(path));
}

/** Claude Code, Codex, and the others that are installed or already connected. */
export const usualAgents = (site: Site): Agent[] =>
  AGENTS.filter((agent) =>
    isMain(agent) || isInstalled(agent) || hookFiles(site, agent).some((file) => holdsHooks(site, file))
  );
