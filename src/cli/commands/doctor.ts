import { examine } from "../../doctor/examine.ts";
import type { Level } from "../../doctor/finding.ts";
import { print } from "../../platform/output.ts";
import type { Run } from "../command.ts";
import { type Colour, columns, printJson } from "../terminal.ts";

const SIGNS: Record<Level, [string, Colour]> = {
  ok: ["✓", "green"],
  note: ["·", "dim"],
  warning: ["!", "yellow"],
  error: ["✗", "red"],
};

export const doctor: Run = async ({ context, flags }) => {
  const findings = await examine(context);
  const rows = findings.map(({ level, topic, message }) => [SIGNS[level][0], topic, message]);
  if (flags.json) printJson(findings);
  else print(columns(rows, [(sign) => Object.values(SIGNS).find(([other]) => other === sign)?.[1], "cyan"]));
  return findings.some(({ level }) => level === "error") ? 1 : 0;
};
