import { t } from "../../language.ts";
import { configure } from "../../operations/configure.ts";
import { print, printError } from "../../platform/output.ts";
import { DEFAULTS, type Settings } from "../../store/settings.ts";
import { settingName } from "../../store/settings-file.ts";
import type { Run } from "../command.ts";
import { columns, printJson } from "../terminal.ts";

export const config: Run = ({ context, actor, args: [key, value], flags }) => {
  const { values, problems } = context.settings;
  if (value !== undefined) {
    // `capacity` alone sets both targets.
    const keys = key === "capacity" ? ["capacity.user", "capacity.memory"] : [key];
    const [file] = keys.map((name) => configure(context, actor, name, value, flags.scope));
    return flags.json
      ? printJson({ key, value, file })
      : print(t(`Set ${key} to ${value} in ${file}`, `已在 ${file} 中将 ${key} 设为 ${value}`));
  }
  problems.forEach(printError);
  if (key !== undefined && key !== "capacity") {
    const one = values[settingName(key)];
    return flags.json ? printJson(one) : print(String(one));
  }
  const entries = Object.entries(values).filter(([name]) => name.startsWith(key ?? ""));
  if (flags.json) return printJson(Object.fromEntries(entries));
  const rows = entries.map(([name, value]) => {
    const usual = DEFAULTS[name as keyof Settings];
    return [name, String(value), value === usual ? "" : t(`default: ${usual}`, `默认：${usual}`)];
  });
  print(columns(rows, ["cyan", undefined, "dim"]));
};
