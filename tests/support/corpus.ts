// Invented preferences, each on a subject of its own, for tests and benchmarks that need a large memory.
import fs from "node:fs";
import { join } from "node:path";
import { hash } from "../../src/platform/hash.ts";

const SYLLABLES = ["ka", "lo", "mi", "ne", "ru", "ta", "vo", "zi", "pa", "qu", "do", "fe", "gi", "hu", "jo", "bu"];
const HAN = [..."松竹梅兰菊荷桂桃柳杏枫桐柏杉榕槐"];

const spell = (n, alphabet) => [3, 2, 1, 0].map((place) => alphabet[((n * 40503) >> (4 * place)) & 15]).join("");

/** A made-up name, distinct for each `n` below 65,536. */
export const subjectName = (n) => n % 3 === 2 ? spell(n, HAN) : spell(n, SYLLABLES) + "x";

const FRAMES = [
  (name) => `From now on always run the ${name} checks before you commit`,
  (name) => `Never edit the ${name} folder without asking me`,
  (name) => `以后修改${name}模块之前都要先跑测试`,
  (name) => `Always write tests for the ${name} service`,
  (name) => `From now on keep the ${name} changelog up to date`,
  (name) => `以后不要改动${name}目录下的文件`,
];

export const preference = (n) => FRAMES[n % FRAMES.length](subjectName(n));

/** An event as the Python Dongwo wrote it: the whole prompt, to be read by today's rules. */
export function writePromptEvent(inbox, { text, at, agent = "claude", session = "s", id = hash(text, at) }) {
  fs.mkdirSync(join(inbox, agent), { recursive: true });
  const path = join(inbox, agent, `${agent}-${id}.md`);
  const fields = { id: `${agent}-${id}`, agent, session_id: session, turn_id: "", occurred_at: at, redacted: false };
  const frontMatter = Object.entries(fields).map(([key, value]) => `${key}: ${JSON.stringify(value)}`).join("\n");
  const body = `<!-- DONGWO_PROMPT_START -->\n${text}\n<!-- DONGWO_PROMPT_END -->`;
  fs.writeFileSync(path, `---\n${frontMatter}\n---\n\n# 用户表达\n\n${body}\n\n^dw-${id}\n`);
  return path;
}

/** `events` events, a minute apart, that state `records` preferences in turn. */
export function fillInbox(inbox, events, records = events) {
  const start = Date.now() - (events + 1) * 60_000;
  for (let i = 0; i < events; i++) {
    const at = new Date(start + i * 60_000).toISOString();
    writePromptEvent(inbox, { text: preference(i % records), at, agent: i % 2 ? "codex" : "claude", session: `s${i}` });
  }
}

export const ORDINARY_PROMPTS = [
  "fix the failing test in src/cart.ts",
  "why does the login page redirect twice?",
  "add a loading spinner to the orders table",
  "这个报错是什么意思？",
  "帮我把分页改成游标分页",
  "rename getUser to fetchUser and update the callers",
  "looks good, continue",
  "can you profile the slow query on the dashboard",
  "写一个脚本把图片批量转成 webp",
  "the CI job is red again, take a look",
];
