import { FAILSAFE_SCHEMA, loadAll } from "js-yaml";
import { t } from "../language.ts";
import { isObject } from "../platform/json.ts";
import { messageOf, shorten } from "../platform/text.ts";
import { Refusal } from "../refusal.ts";
import { redact } from "../safety/redact.ts";
import { DEFAULTS, type Settings, type SettingsFile } from "./settings.ts";

interface Rule {
  expects: string;
  read(text: string): Settings[keyof Settings] | undefined;
}

const toggle: Rule = {
  expects: "true | false",
  read: (text) => /^(true|yes|on)$/i.test(text) ? true : /^(false|no|off)$/i.test(text) ? false : undefined,
};

const count = (least: number, most: number): Rule => ({
  expects: `${least}..${most}`,
  read(text) {
    const value = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/[,_]/g, "")) : NaN;
    return value >= least && value <= most ? value : undefined;
  },
});

const choice = (...options: string[]): Rule => ({
  expects: options.join(" | "),
  read: (text) => options.find((option) => option === text.toLowerCase()),
});

const RULES: Record<keyof Settings, Rule> = {
  capture: toggle,
  capture_replies: toggle,
  capture_unattended: toggle,
  inject: toggle,
  budget: count(400, 100_000),
  "capacity.user": count(1, 1_048_576),
  "capacity.memory": count(1, 1_048_576),
  organizer: {
    expects: "none | claude | http(s)://host/path",
    // No user name and no query: either could hold a key, and keys are never stored.
    read: (text) => /^https?:\/\/[^\s@?#]+$/.test(text) ? text : choice("none", "claude").read(text),
  },
  organizer_model: { expects: "name", read: (text) => /^(\w[\w.:/@+[\]-]{0,200})?$/.test(text) ? text : undefined },
  share: choice("manual", "auto"),
  language: {
    ...choice("auto", "en", "zh"),
    read: (text) => /^(auto$|(en|zh)(?=$|[-_]))/.exec(text.toLowerCase())?.[0],
  },
};

const quote = (text: string): string => JSON.stringify(shorten(redact(text), 40));

export function settingName(key: string): keyof Settings {
  if (Object.hasOwn(DEFAULTS, key)) return key as keyof Settings;
  const known = Object.keys(DEFAULTS).join(", ");
  throw new Refusal(
    t(`Unknown setting ${quote(key)}: use one of ${known}`, `没有 ${quote(key)} 这项设置：可用 ${known}`),
  );
}

export function readSetting(key: string, text: string): Partial<Settings> {
  const { expects, read } = RULES[settingName(key)];
  const value = read(text.trim());
  if (value !== undefined) return { [key]: value };
  throw new Refusal(
    t(`Setting "${key}" takes ${expects}, not ${quote(text)}`, `设置 "${key}" 应为 ${expects}，而不是 ${quote(text)}`),
  );
}

/** `capacity` holds the two targets' sizes, or one size for both. */
function flatten(document: Record<string, unknown>): [string, unknown][] {
  return Object.entries(document).flatMap(([key, value]): [string, unknown][] => {
    if (key !== "capacity") return [[key, value]];
    const sizes = isObject(value) ? value : value ? { user: value, memory: value } : {};
    return Object.entries(sizes).map(([target, bytes]) => [`capacity.${target}`, bytes]);
  });
}

export function parseSettings(text: string): SettingsFile {
  const file: SettingsFile = { values: {}, problems: [] };
  let documents: unknown[];
  try {
    // YAML refuses the tabs and no-break spaces that editors and web pages leave, though no setting holds one.
    documents = loadAll(text.replace(/[\t\u00a0]/g, " "), { schema: FAILSAFE_SCHEMA }).filter(Boolean);
  } catch (error) {
    // The rest of the message quotes the file.
    const cause = redact((error as Error).message.split("\n")[0]);
    return { values: {}, problems: [t(`not valid YAML: ${cause}`, `不是有效的 YAML：${cause}`)] };
  }
  for (const document of documents) {
    if (!isObject(document)) {
      file.problems.push(t('expected lines like "capture: true"', '每行应形如 "capture: true"（半角冒号加空格）'));
      continue;
    }
    for (const [key, value] of flatten(document)) {
      try {
        Object.assign(file.values, readSetting(key, typeof value === "string" ? value : "[…]"));
      } catch (error) {
        file.problems.push(messageOf(error));
      }
    }
  }
  return file;
}

/** The file with one setting changed. Comments and other lines stay as they are, which a YAML dump would not allow. */
export function withSetting(text: string, key: keyof Settings, value: Settings[keyof Settings]): string {
  const written = typeof value === "string" && !/^\w[\w./-]*$/.test(value) ? JSON.stringify(value) : String(value);
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const [group, target] = key.split(".");
  const valueOf = (name: string): RegExp => new RegExp(`^(${name}[ \\t]*:)[^\\r\\n]*?(?=[ \\t]+#|$)`, "m");
  for (const line of [valueOf(key), ...(target ? [valueOf(`[ \\t]+${target}`)] : [])]) {
    if (line.test(text)) return text.replace(line, (_, start) => `${start} ${written}`);
  }
  if (target) {
    const inline = new RegExp(`^(${group}:[ \\t]*\\{[^}]*\\b${target}:)[^,}]*`, "m");
    if (inline.test(text)) return text.replace(inline, (_, start) => `${start} ${written}`);
  }
  return `${text}${text && !text.endsWith("\n") ? newline : ""}${key}: ${written}${newline}`;
}
