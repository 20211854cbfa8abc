import { t } from "../language.ts";
import { print, printError } from "../platform/output.ts";
import { runtime } from "../platform/runtime.ts";
import { encode } from "../platform/text.ts";
import { Refusal } from "../refusal.ts";

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
export type Colour = keyof typeof CODES;

let coloured: boolean | undefined;

export function paint(colour: Colour | undefined, text: string): string {
  coloured ??= !runtime.env("NO_COLOR") && runtime.env("TERM") !== "dumb" &&
    (Boolean(runtime.env("FORCE_COLOR")) || runtime.isTerminal(1));
  return coloured && colour && text ? `\x1b[${CODES[colour]}m${text}\x1b[0m` : text;
}

/** Stored text must not steer the terminal. */
export const printable = (text: string): string =>
  // deno-lint-ignore no-control-regex
  text.replace(/[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, "\ufffd");

/** Han, kana, Hangul and full-width forms take two cells, as do the two code units of an emoji. */
const widthOf = (text: string): number =>
  text.length +
  (text.match(/[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60]/g)?.length ?? 0);

type Colouring = Colour | undefined | ((cell: string) => Colour | undefined);

/** Aligns rows. Empty columns are left out, and the last one is not padded. */
export function columns(rows: string[][], colours: Colouring[] = []): string {
  const last = (rows[0]?.length ?? 0) - 1;
  const widths = Array.from({ length: last }, (_, i) => rows.reduce((most, row) => Math.max(most, widthOf(row[i])), 0));
  return rows.map((row) => {
    let line = "";
    row.forEach((cell, i) => {
      const colour = colours[i];
      line += paint(typeof colour === "function" ? colour(cell) : colour, printable(cell));
      if (widths[i]) line += " ".repeat(widths[i] - widthOf(cell) + 2);
    });
    return line.trimEnd();
  }).join("\n");
}

export const printJson = (value: unknown): void => print(JSON.stringify(value, null, runtime.isTerminal(1) ? 2 : 0));

async function readAnswer(): Promise<string> {
  for await (const chunk of runtime.stdin()) return new TextDecoder().decode(chunk).trim();
  return "";
}

/** Asks before something that cannot be undone, and throws unless the answer is yes. */
export async function askToProceed(question: string, yes: boolean | undefined): Promise<void> {
  if (yes) return;
  runtime.writeSome(2, encode(`${question} [y/N] `));
  const attended = runtime.isTerminal(0);
  // A script may pipe in the answer, but an idle pipe must not hang it.
  const giveUp = attended ? [] : [new Promise<string>((resolve) => setTimeout(resolve, 1000, ""))];
  const answer = await Promise.race([readAnswer(), ...giveUp]);
  if (!attended) printError("");
  if (/^(y|yes|是|好)$/i.test(answer)) return;
  throw new Refusal(t("Nothing was changed. Answer y, or pass --yes", "未做任何改动。请回答 y，或加上 --yes"));
}
