import type { Clause } from "../../text/clauses.ts";
import { chineseShape } from "./chinese.ts";
import { englishShape } from "./english.ts";
import type { ParsedClause, Shape } from "./form.ts";
import { isMarker } from "./marker.ts";

/** Finds the form, verb and subject of a clause. One with any Chinese in it is read as Chinese. */
export function parse(clause: Clause): ParsedClause {
  const { form, verb, subject } = shapeOf(clause);
  const { line, sentence, tokens, tags, link, ending, opener, chinese } = clause;
  return { line, sentence, tokens, tags, link, ending, opener, chinese, form, verb, subject };
}

function shapeOf(clause: Clause): Shape {
  if (isMarker(clause)) return { form: "marker" };
  if (clause.chinese) return chineseShape(clause);
  const isLast = clause.ending === "sentence";
  return englishShape(clause.tokens, clause.sentence.asked && isLast, isLast && clause.link === "sentence");
}
