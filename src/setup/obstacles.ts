import { t } from "../language.ts";
import type { HookFormat } from "./agents.ts";

function keysOf(text: string): string[] | undefined {
  try {
    return Object.keys(JSON.parse(text.replace(/^\ufeff/, "")));
  } catch {
    return undefined;
  }
}

/** What in a settings file keeps its client from running the hooks there, mostly without a word. */
export function settingsObstacle(format: HookFormat, file: string, text: string): string | undefined {
  const keys = keysOf(text);
  const unknown = format.onlyKeys && keys?.find((key) => !format.onlyKeys!.includes(key));
  const cause = !keys && !format.allowsComments
    ? t("is not valid JSON", "不是有效的 JSON")
    : text.startsWith("\ufeff") && !format.allowsBom
    ? t("starts with a byte order mark (BOM)", "以 BOM 开头")
    : unknown
    ? t(`has the top-level key "${unknown}"`, `含有顶层键 "${unknown}"`)
    : /"disableAllHooks"\s*:\s*true/.test(text) && t("sets disableAllHooks", "设置了 disableAllHooks");
  return cause ? t(`No hook runs while ${file} ${cause}`, `${file} ${cause}，修正之前钩子都不会运行`) : undefined;
}
