// What the user pastes or runs to connect an agent by hand.
import { t } from "../language.ts";
import { parentOf, shellWord } from "../platform/paths.ts";
import { launcherIn } from "../store/layout.ts";
import type { Agent } from "./agents.ts";
import { hookCommand } from "./commands.ts";
import { pluginRow } from "./edit/plugin-list.ts";
import { hookFiles, type Site } from "./site.ts";
import { pluginCopy, pluginListFile } from "./wiring.ts";

/** A heading, then valid JSON with an event a line, or the steps for a plugin. */
export function hookSnippet(site: Site, agent: Agent): [heading: string, ...lines: string[]] {
  const [{ host, format }, [file]] = [agent, hookFiles(site, agent)];
  if (!format) {
    const copy = `mkdir -p ${shellWord(parentOf(file))} && cp ${shellWord(pluginCopy(site, agent))} ${shellWord(file)}`;
    const list = pluginListFile(agent);
    const row = agent.pluginList ? [t(`Then add to ${list}:`, `然后添加到 ${list}：`), pluginRow(file)] : [];
    return [t(`${host.label}: run`, `${host.label}：运行`), copy, ...row];
  }
  const events = format.events
    .map((event) => ` "${event}": [${JSON.stringify(format.entry(hookCommand(site, host, event), event))}]`);
  const start = JSON.stringify({ ...format.required, hooks: {} }).slice(0, -2);
  return [t(`${host.label}: merge into ${file}`, `${host.label}：合并到 ${file}`), start, `${events.join(",\n")}}}`];
}

/** `codex mcp add` is for every project, so one project's server goes into that project's file. */
export function mcpSnippets({ store }: Site, agents: Agent[]): string[] {
  const launcher = launcherIn(store.home);
  const [command, isProject] = [`${shellWord(launcher)} mcp`, store.scope === "project"];
  const table = `mcp_servers.dongwo = { command = ${JSON.stringify(launcher)}, args = ["mcp"] }`;
  const known: Record<string, string> = {
    claude: `claude mcp add ${isProject ? "" : "--scope user "}dongwo -- ${command}`,
    codex: isProject
      ? t(`Codex, at the top of .codex/config.toml: ${table}`, `Codex，写在 .codex/config.toml 开头：${table}`)
      : `codex mcp add dongwo -- ${command}`,
  };
  const other = t(`Other agents, as a stdio server: ${command}`, `其他智能体，作为 stdio 服务：${command}`);
  return [...new Set(agents.map(({ host }) => known[host.name] ?? other))];
}
