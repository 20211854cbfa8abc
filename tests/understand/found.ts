import assert from "node:assert/strict";
import { extract } from "../../src/understand/extract.ts";

export const found = (prompt: string): string[] =>
  extract(prompt).map(({ verdict, content }) => `${verdict}: ${content}`);

export function check(verdict: string, examples: [prompt: string, ...contents: string[]][]): void {
  for (const [prompt, ...contents] of examples) {
    assert.deepEqual(found(prompt), contents.map((content) => `${verdict}: ${content}`));
  }
}
