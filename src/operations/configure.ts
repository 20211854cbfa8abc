import { t } from "../language.ts";
import { attempt, readText, replaceFile } from "../platform/files.ts";
import { resolvePath } from "../platform/paths.ts";
import { Refusal } from "../refusal.ts";
import type { Context } from "../store/context.ts";
import { prepareStore } from "../store/layout.ts";
import { parseSettings, readSetting, settingName, withSetting } from "../store/settings-file.ts";
import { keepSpareFiles } from "../store/spare.ts";
import { type Actor, checkFields, checkTogether, onlyForUser } from "./fields.ts";

/** Changes one setting, in the project's file unless `scope` says otherwise. Returns the file. */
export function configure({ workspace }: Context, actor: Actor, key: string, text: string, scope?: unknown): string {
  // An agent could otherwise switch off the user's restrictions, or name an organizer that sends the memory away.
  onlyForUser(actor, "config KEY VALUE");
  const fields = checkFields({ scope });
  checkTogether(fields, Boolean(workspace.personal));
  const store = fields.scope === "personal" ? workspace.personal! : workspace.project;
  const name = settingName(key);
  const value = readSetting(name, text)[name]!;
  const changed = withSetting(readText(store.config) ?? "", name, value);
  const { values, problems } = parseSettings(changed);
  if (values[name] !== value) {
    throw new Refusal(t(`Cannot change ${store.config}: ${problems[0]}`, `无法修改 ${store.config}：${problems[0]}`));
  }
  prepareStore(store);
  replaceFile(store.scratch, resolvePath(store.config), changed);
  attempt(() => keepSpareFiles(store));
  return store.config;
}
