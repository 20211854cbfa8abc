// What more than one suite tells of a client.
import assert from "node:assert/strict";
import { FACT } from "../../hosts/support.ts";
import { dongwo, recordsOf } from "../../setup/support.ts";
import { ask, claude, codex } from "./clients.ts";
import { callingOnce } from "./model.ts";

/** The runs here are headless, which teach nothing by default. */
export const hearHeadlessRuns = (box, options) => dongwo(box, ["config", "capture_unattended", "true"], options);

export const statuses = (box, options) => recordsOf(box, options).map(({ status }) => status).sort();

/** Say it to one agent, and the other knows it. */
export async function mainJob(box, options) {
  hearHeadlessRuns(box, options);
  await ask(box, claude, "From now on always use pnpm", { reply: FACT });
  const toCodex = await ask(box, codex, "以后默认使用中文回答。", { reply: "The API now uses Redis for caching." });
  assert.match(toCodex.sent, /<dongwo-memory>[^]*always use pnpm[^]*PostgreSQL[^]*<\/dongwo-memory>/);
  const toClaude = await ask(box, claude, "add a loading spinner");
  assert.match(toClaude.sent, /<dongwo-memory>[^]*使用中文回答[^]*Redis[^]*<\/dongwo-memory>/);
}

/** What an agent saves from its shell is only its report. `tool` makes the client's tool call from a command. */
export async function shellIsTheAgents(box, client, tool, flags) {
  const command = '.dongwo/dongwo remember "The staging database is in Frankfurt"';
  const { sent } = await ask(box, client, "note where staging is", { answer: callingOnce(tool(command)), flags });
  const saved = recordsOf(box).filter(({ content }) => content.includes("Frankfurt"));
  assert.deepEqual(saved.map(({ status }) => status), ["reported"], sent.slice(-1500));
}
