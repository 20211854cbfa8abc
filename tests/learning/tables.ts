// The fitted tables: where each lives, how it is fitted, and the examples that a file of cases gives it.
import fs from "node:fs";
import { normalize } from "../../src/safety/normalize.ts";
import { grantSigns } from "../../src/safety/permission/leaning.ts";
import { inFirstPerson } from "../../src/safety/permission/voice.ts";
import { readCases } from "./cases.ts";
import { pairExamples, readPairs } from "./pairs.ts";
import { wishExamples } from "./wishes.ts";

/** Lines of `block` or `pass`, a tab and a sentence. */
export const readSentences = (path) =>
  fs.readFileSync(path, "utf8").split("\n").filter(Boolean).map((line) => line.split("\t"))
    .map(([label, text]) => ({ text, block: label === "block" }));

export const gateExample = ({ text, block }) => ({
  signs: grantSigns(inFirstPerson(normalize(text))),
  isTrue: block,
  weight: 1,
});

/** By the ending of a file of cases. */
export const TABLES = {
  ".jsonl": {
    file: new URL("../../src/understand/words/leanings.json", import.meta.url),
    examplesIn: (path) => readCases(path).flatMap(wishExamples),
    most: 16_000,
    pull: 40,
    hidden: 0.4,
  },
  ".pairs": {
    file: new URL("../../src/understand/subject/vocabulary/leanings.json", import.meta.url),
    examplesIn: (path) => readPairs(path).flatMap(pairExamples),
    most: 3_000,
    pull: 10,
    hidden: 0.1,
  },
  ".tsv": {
    file: new URL("../../src/safety/permission/leanings.json", import.meta.url),
    examplesIn: (path) => readSentences(path).map(gateExample),
    most: 5_000,
    pull: 1,
    hidden: 0,
  },
};
