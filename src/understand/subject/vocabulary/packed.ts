// The build replaces each export of a `packed.ts` with its result.
import { packWeights } from "../../../platform/weights.ts";
import { CONCEPTS } from "./concepts.ts";
import { GRAMMAR } from "./grammar.ts";
import LEANINGS from "./leanings.json" with { type: "json" };
import { STYLES } from "./styles.ts";
import { TOOLS } from "./tools.ts";

/** The roles, a line that holds only `families`, then the families. */
export const subjectWords = (): string => `${GRAMMAR}${CONCEPTS}\nfamilies\n${STYLES}${TOOLS}`;
export const changeLeanings = (): string => packWeights(LEANINGS);
