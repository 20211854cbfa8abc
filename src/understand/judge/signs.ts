// Everything about a wish that has a fitted weight: its rows of evidence, its words, its shape and its neighbours.
import type { Signs } from "../../platform/weights.ts";
import { isHan } from "../text/fold.ts";
import { is, type Token } from "../text/token.ts";
import type { Tag } from "../words/tags.ts";
import { tokensOf, type View } from "./evidence/view.ts";
import { pointsBack } from "./grouping/pointing.ts";
import type { Rows } from "./rows.ts";

/** The strongest first. */
const CUES = ("save henceforth label remember vexed always cease unasked each everywhere again later usually here " +
  "prefer reminder adopt complaint yourWork once ruleWord durable all broadly").split(" ") as Tag[];
/** In wishes, on either side. */
const REACH = 2;
/** In wishes, at either end of the prompt. */
const EDGE = 3;
/** The words of a neighbour or a marker count for this much of the wish's own. */
const NEARBY = 0.6;
/** Past this many tokens each counts for less, so that a long wish is not judged by its length. */
const USUAL_LENGTH = 8;

/** The tag that says most about a token. */
const classOf = ({ tags }: Token): string => tags.find((tag) => tag !== "han" && tag !== "verb") ?? tags[0];

const step = (value: number, size: number, most: number): number => Math.min(Math.floor(value / size), most);

/** English words and Chinese characters, whatever phrases the tables have made of them. */
function unitsOf(tokens: Token[]): string[] {
  return tokens.flatMap((token) =>
    is(token, "quote", "number") ? "_" : token.text.split(isHan(token.text.charCodeAt(0)) ? "" : " ")
  );
}

function addPairs(signs: Signs, kind: string, units: string[], strength: number): void {
  let previous = "^";
  for (const unit of [...units, "$"]) signs.set(`${kind} ${previous} ${previous = unit}`, strength);
}

function addWords(signs: Signs, view: View, language: string): void {
  const strength = (USUAL_LENGTH / Math.max(view.tokens.length, USUAL_LENGTH)) ** 0.7;
  const units = unitsOf(view.tokens);
  for (const unit of units) signs.set(`word ${unit}`, strength);
  addPairs(signs, "pair", units, strength);
  addPairs(signs, `${language} pair`, view.tokens.map(classOf), strength);
  for (const unit of unitsOf(tokensOf(view.wish.frames))) signs.set(`marker ${unit}`, NEARBY);
}

function addShape(signs: Signs, { wish, head, own, frame, cues, form }: View, language: string): void {
  for (const tag of own) signs.set(`${language} tag ${tag}`, 1);
  for (const tag of cues) signs.set(`${form} with ${tag}`, 1);
  for (const tag of frame) signs.set(`marker tag ${tag}`, 1);
  for (const tag of head.verb?.tags ?? []) signs.set(`${language} verb ${tag}`, 1);
  for (const token of head.subject ?? []) signs.set(`${language} subject ${classOf(token)}`, 1);
  signs.set(`link ${wish.clauses[0].link}`, 1).set(`list item ${wish.isListItem}`, 1);
}

/** Each cue has its own false alarms, so these count apart for the strongest cue. */
function addByCue(signs: Signs, { view, against }: Rows, at: number, language: string): void {
  const cue = CUES.find((tag) => view.cues.has(tag)) ?? "no cue";
  const traits = [
    `form ${view.form}`,
    `against ${step(against + 0.5, 1, 4)}`,
    `length ${step(view.tokens.length, 5, 4)}`,
    `wishes ${step(view.promptSize, 1, 5)}`,
    `first ${at === 0}`,
    `asked ${view.head.sentence.asked}`,
  ];
  for (const trait of traits) signs.set(`${language} ${trait}`, 1).set(`${language} ${cue}: ${trait}`, 1);
}

function addRows(signs: Signs, { view, names, lasting, against, total }: Rows): void {
  for (const name of names) signs.set(`row ${name}`, 1);
  signs.set("rows lasting", lasting / 3).set("rows against", against / 3).set("rows total", total / 3);
  signs.set(`rows total ${Math.round(total)}`, 1).set(`${view.form} lasting ${Math.round(lasting)}`, 1);
}

/** The word that a rule is to last often stands beside it: "No emojis. That goes for commits too." */
function addNeighbour(signs: Signs, view: View, { view: other, total }: Rows, side: string): void {
  const isRefrain = other.tokens.length < 6 || pointsBack(other.head);
  for (const unit of unitsOf([...other.tokens, ...tokensOf(other.wish.frames)])) signs.set(`${side} ${unit}`, NEARBY);
  for (const cue of CUES) {
    if (other.own.has(cue)) signs.set(`${side} cue ${cue} ${isRefrain}`, 1).set(`${view.form}, ${side} cue ${cue}`, 1);
    if (other.frame.has(cue) && !view.frame.has(cue)) {
      signs.set(`${side} marker ${cue}`, 1).set(`${view.form}, ${side} marker ${cue}`, 1);
    }
  }
  signs.set(`${side} form ${other.form} ${other.head.sentence === view.head.sentence}`, 1);
  signs.set(`${side} rows total ${step(total, 3, 3)}`, 1);
}

/** "Is this ad a red flag?" above it, or "is he right?" below, shows that a line is somebody else's. */
function addEdgeLine(signs: Signs, view: View, edge: Rows[], side: string): void {
  const { line, sentence } = edge[0].view.head;
  if (line === view.head.line) return;
  const tokens = edge.flatMap((rows) => rows.view.head.line === line ? rows.view.tokens : []);
  for (const unit of unitsOf(tokens.slice(0, 2 * USUAL_LENGTH))) signs.set(`${side} line ${unit}`, NEARBY);
  signs.set(`${side} line ${edge[0].view.form} ${sentence.asked}`, 1);
}

/** For the wish at `at` among all those of a prompt. */
export function signsOf(all: Rows[], at: number): Signs {
  const { view } = all[at];
  const signs: Signs = new Map([["any wish", 1], [`first ${at === 0}, last ${at === all.length - 1}`, 1]]);
  const language = view.head.chinese ? "zh" : "en";
  addWords(signs, view, language);
  addShape(signs, view, language);
  addByCue(signs, all[at], at, language);
  addRows(signs, all[at]);
  addEdgeLine(signs, view, all.slice(0, EDGE), "first");
  addEdgeLine(signs, view, all.slice(-EDGE).reverse(), "last");
  for (let away = 1; away <= REACH; away++) {
    if (all[at - away]) addNeighbour(signs, view, all[at - away], "earlier");
    if (all[at + away]) addNeighbour(signs, view, all[at + away], "later");
  }
  return signs;
}
