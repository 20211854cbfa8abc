// Dongwo's row in dsh's YAML patch list. A list that dsh cannot read stops it from starting.
import { FAILSAFE_SCHEMA, loadAll } from "js-yaml";
import { t } from "../../language.ts";
import { nameOf } from "../../platform/paths.ts";
import type { Editor } from "./editor.ts";
import { lineBlock } from "./line-block.ts";

const SET_ASIDE = "# Set aside by Dongwo: ";

const idOf = (plugin: string): string => nameOf(plugin).replace(/\.mjs$/, "");

export const pluginRow = (plugin: string): string =>
  `- insert: [{id: ${idOf(plugin)}, name: ${JSON.stringify(plugin)}}]`;

/** dsh has tags of its own, which make no difference to the shape. */
const documentsIn = (text: string): unknown[] => loadAll(text.replace(/!!js\S*/g, ""), { schema: FAILSAFE_SCHEMA });

export function pluginList(plugin: string): Editor {
  const block = lineBlock([pluginRow(plugin)], idOf(plugin));
  const isPasted = (text: string): boolean => !block.holds(text) && text.includes(pluginRow(plugin));
  return {
    ...block,
    holds: (text) => block.holds(text) || isPasted(text),
    add(text) {
      if (isPasted(text)) return text;
      const result = block.add(text.replace(/^(\ufeff?)(?=\[\s*\])/m, `$1${SET_ASIDE}`));
      try {
        const documents = documentsIn(result);
        if (documents.length === 1 && Array.isArray(documents[0])) return result;
      } catch {
        // The parser's message quotes the file.
      }
      throw new Error(t('it is not a YAML list of "- " rows', '内容不是由 "- " 开头的 YAML 列表'));
    },
    remove(text, traits) {
      const rest = isPasted(text) ? text.replace(pluginRow(plugin), "") : block.remove(text, traits);
      return /^\s*- /m.test(rest) ? rest : rest.replace(SET_ASIDE, "");
    },
  };
}
