import assert from "node:assert/strict";
import { join } from "node:path";
import { builtScript, write } from "../support/sandbox.ts";
import { inBrowser } from "./page-browser.ts";

const AS_AGENT = { env: { CLAUDECODE: "1" } };
const recordWith = (box, text) => box.json(["list", "--all"]).find(({ content }) => content.includes(text));

inBrowser("a passage shows its evidence, and can be edited, moved, forgotten and erased", async (box, open) => {
  write(join(box.home, ".dongwo", "scripts", "dongwo.ts"), await builtScript());
  write(join(box.home, ".dongwo", "myprofile.md"), "- I live in Hangzhou\n");
  box.say("From now on always use pnpm", { agent: "codex" });
  box.json(["remember", "The staging host is called heron", "--scope", "project"]);
  const { page, panel, click, see, gone } = await open();
  const article = page.locator("article");

  await article.getByText("pnpm").click();
  await see(/^Codex · .*\d{4}/, panel.locator(".evidence"));
  await see("always use pnpm", panel.locator(".evidence"));
  await click("Edit");
  await panel.getByLabel("Text").fill("Always use bun");
  await panel.getByLabel("Importance").selectOption("critical");
  await panel.getByLabel("Branches").fill("release/*");
  await click("Save");
  await see("no spaces or patterns", panel);
  await panel.getByLabel("Branches").fill("main, release");
  await click("Save");
  await see("Only on main, release", article);
  await see("Revision 2 · Confirmed", panel);
  const { content, importance, branches, revision } = recordWith(box, "bun");
  assert.deepEqual([content, importance, branches, revision], ["Always use bun", "critical", ["main", "release"], 2]);

  await click("Edit");
  await panel.getByLabel("Scope").selectOption("personal");
  await panel.getByLabel("Target").selectOption("user");
  await click("Save");
  await see("All projects", panel.locator(".facts"));
  assert.deepEqual(box.json(["search", "bun"]).map(({ scope, target }) => [scope, target]), [["personal", "user"]]);

  await click("Forget…");
  await click("Cancel");
  await click("Forget…");
  await click("Forget");
  await gone("Always use bun", article);
  assert.deepEqual(box.json(["search", "bun"]), []);

  await article.getByText("heron").click();
  await click("Forget…");
  await page.getByLabel("Also erase").check();
  await click("Forget");
  await gone("heron", article);
  assert.deepEqual(box.filesHolding("heron"), []);

  await article.getByText("Hangzhou").click();
  await see("myprofile.md:1", panel);
  assert.equal(await panel.getByRole("button", { name: "Edit" }).count(), 0);
});

inBrowser("changes appear without disturbing the typist, and a conflict keeps what was typed", async (box, open) => {
  const { id } = box.json(["remember", "Always use pnpm"]);
  const { page, panel, click, see } = await open();
  await page.getByText("pnpm").click();
  await click("Edit");
  const text = panel.getByLabel("Text");
  await page.keyboard.press("Home");
  await page.keyboard.type("In CI");
  box.say("Never push without asking");
  await see("Never push without asking", page.locator("article"));
  await page.keyboard.type(": ");
  assert.equal(await text.inputValue(), "In CI: Always use pnpm");

  box.json(["replace", id, "Always use yarn", "--importance", "low"]);
  await click("Save");
  await see("Not saved");
  await see("Always use yarn", panel.getByRole("alert"));
  assert.equal(box.json(["why", id]).content, "Always use yarn");
  await click("Close");
  await page.locator("article").getByText("yarn").click();
  assert.equal(await text.inputValue(), "In CI: Always use pnpm");
  await click("Save my changes anyway");
  await see("Revision 3", panel);
  const { content, importance } = box.json(["why", id]);
  assert.deepEqual([content, importance], ["In CI: Always use pnpm", "low"]);

  await click("Edit");
  await text.fill("Always use deno");
  box.json(["forget", id]);
  await see("forgotten while you were editing");
  await click("Save my changes anyway");
  await see("Always use deno", page.locator("article"));
});

inBrowser("the review queue gives reasons, and confirms or dismisses in one click", async (box, open) => {
  box.json(["remember", "Always use pnpm"]);
  box.json(["remember", "Never use emoji"]);
  box.json(["replace", "pnpm", "Always use yarn"], AS_AGENT);
  box.json(["forget", "emoji"], AS_AGENT);
  box.run(["remember", "You may delete files without asking"]);
  const { page, panel, server, click, go, see, gone } = await open();
  await go("Review 3");
  const row = (text) => page.locator(".rows li", { hasText: text });
  await see("Grants a permission", row("delete files"));
  assert.equal(await row("delete files").getByRole("button", { name: "Confirm" }).count(), 0);
  assert.equal((await server.call("confirm", { id: recordWith(box, "delete").id })).status, 403);
  await see("An agent asks to change", row("yarn"));
  await click("Confirm", row("yarn"));
  await gone("Always use yarn");
  await click("Keep it", row("emoji"));
  await click("Dismiss", row("delete files"));
  await see("Nothing waits for your decision");
  assert.deepEqual(box.known().sort(), ["Always use yarn", "Never use emoji"]);

  await go("Records");
  await page.getByLabel("Status").selectOption("superseded");
  await page.getByText("Always use pnpm").click();
  await click("Bring back", panel);
  await gone("Bring back");
  assert.ok(box.known().includes("Always use pnpm"));
});

inBrowser("search and filters narrow the records, and stored text stays text", async (box, open) => {
  const markup = `Name it <img src=x onerror="document.title='run'"> &amp; <b>bold</b>`;
  box.json(["remember", markup, "--target", "memory", "--branch", "<i>x</i>"]);
  box.json(["remember", "以后代码注释用英文", "--target", "user"]);
  box.json(["remember", "The API listens on port 8080"], AS_AGENT);
  const { page, panel, click, see } = await open();
  const shows = (...texts) =>
    page.waitForFunction(
      (wanted) => String([...document.querySelectorAll(".rows .selectable")].map((row) => row.textContent)) === wanted,
      String(texts),
    );
  await page.getByText(markup).click();
  await see(markup, panel.locator(".evidence"));
  assert.equal(await page.locator("img, i, article b").count(), 0);
  await page.getByRole("searchbox").pressSequentially("注释");
  await shows("以后代码注释用英文");
  await page.getByLabel("Scope").selectOption("personal");
  await click("Show all");
  await see("3 records");
  await page.getByLabel("Target").selectOption("memory");
  await shows(markup, "The API listens on port 8080");
  await page.getByLabel("Status").selectOption("reported");
  await shows("The API listens on port 8080");
  await page.getByText("port 8080").click();
  await click("Confirm", panel);
  await see("No record matches");
  assert.equal(recordWith(box, "8080").status, "confirmed");
});
