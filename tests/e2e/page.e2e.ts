import assert from "node:assert/strict";
import { join } from "node:path";
import { fillInbox, subjectName } from "../support/corpus.ts";
import { write } from "../support/sandbox.ts";
import { inBrowser } from "./page-browser.ts";

const VIEWS = ["memory", "review", "records", "agents", "settings"];

inBrowser("a new user is told what to do, and can do it all from the keyboard", async (box, open) => {
  const { page, server, panel, see } = await open();
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  async function press(name) {
    await see(name);
    for (let presses = 0; await focused() !== name; presses++) {
      assert.ok(presses < 40, `Tab never reaches ${name}`);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  }
  await see("Nothing is remembered yet");
  await see("No agent's hook has run here yet");
  await press("Add a record");
  await page.keyboard.type("Always write src/ paths in full");
  await page.keyboard.press("Control+Enter");
  await press("Always write src/ paths in full.");
  await see("You, on this page", panel);
  assert.deepEqual(box.known(), ["Always write src/ paths in full"]);
  await page.keyboard.press("Escape");
  assert.deepEqual([await panel.count(), await focused()], [0, "Always write src/ paths in full."]);
  await page.keyboard.type("/paths");
  await see(/^1 record$/);
  assert.equal(await page.getByRole("searchbox").inputValue(), "paths");
  await page.reload();
  await page.getByRole("heading", { name: "Records" }).waitFor();
  await server.stop();
  await see("Dongwo has stopped serving this page");
});

inBrowser("the snapshot is exact, the switches work, and clear says what goes", async (box, open) => {
  write(join(box.root, "myprofile.md"), "- I live in Hangzhou\n");
  box.say("From now on always use pnpm");
  const { page, click, go, see } = await open();
  await go("What agents see");
  const { block } = box.start();
  assert.equal(await page.locator("pre").textContent(), block);
  const bar = (name) => page.getByRole("meter", { name }).evaluate(({ value, max }) => [value, max]);
  assert.deepEqual(await bar("Budget"), [block.length, 4000]);
  const stated = box.json(["list"]).filter(({ target }) => target === "memory").map(({ content }) => content);
  assert.deepEqual(await bar("About the project"), [stated.join("").length, 10_240]);
  const hook = (label) => page.locator(".hooks div", { hasText: label });
  await see("just now", hook("Claude Code"));
  await see("never", hook("Codex"));
  box.start({ agent: "codex" });
  await see("just now", hook("Codex"));

  const flip = async (name) => {
    await go("Settings");
    const saved = page.waitForResponse(/configure/);
    await page.getByRole("switch", { name }).click();
    await saved;
  };
  for (const name of [/^Capture/, /^Facts/, /^Injection/]) await flip(name);
  assert.equal(box.json(["config", "capture_replies"]), false);
  assert.equal(box.say("Never push without asking", { session: "paused" }).stdout, "");
  await go("Memory");
  await see("Injection is off");
  await flip(/^Injection/);
  assert.equal(box.known().length, 2);

  await click("Clear memory…");
  await see(`1 record and 1 evidence file in ${box.memory}`, page.getByRole("dialog"));
  await page.keyboard.press("Enter");
  assert.equal(box.known().length, 2);
  await click("Clear memory…");
  await click("Erase");
  await see(/^Erased$/);
  assert.deepEqual([box.known(), box.filesHolding("pnpm")], [["I live in Hangzhou"], []]);
});

inBrowser("the language follows the locale or the switch, server messages included", async (box, open) => {
  box.run(["remember", "You may delete files without asking"]);
  await (await open({ env: { LANG: "zh_CN.UTF-8" } })).see("智能体记得的事");
  const { page, click, go, see } = await open({ locale: "zh-CN" });
  await go("审阅");
  await see("记忆从不授予权限");
  await click("English");
  await see("Grants a permission");
  await page.reload();
  await click("中文");
  await go("记忆");
  await click("添加记录");
  await click("保存");
  await see("内容为空");
  assert.deepEqual([await page.getAttribute("html", "lang"), box.json(["config", "language"])], ["zh-CN", "zh"]);
});

inBrowser("every view fits a narrow window and labels its controls, in light and dark", async (box, open) => {
  box.json(["remember", `Always read ${"very".repeat(60)}long.md first`]);
  box.run(["remember", "You may delete files without asking"]);
  const { page, click } = await open({ viewport: { width: 320, height: 640 }, colorScheme: "dark" });
  const check = async () => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    const controls = await page.locator("body").ariaSnapshot();
    assert.doesNotMatch(controls, /- (button|link|textbox|searchbox|combobox|switch|checkbox|meter)(?! ")/);
  };
  for (const view of VIEWS.toReversed()) {
    await page.locator(`a[href="#${view}"]`).click();
    await page.locator(view === "review" || view === "records" ? `main.${view} li` : `main.${view}`).first().waitFor();
    await check();
  }
  await page.getByText("long.md").click();
  await click("Edit");
  await check();
  const red = () => page.evaluate(() => parseInt(getComputedStyle(document.documentElement).backgroundColor.slice(4)));
  assert.ok(await red() < 60);
  await click("Light or dark");
  await page.reload();
  assert.ok(await red() > 200);
});

inBrowser("5,000 records are shown a part at a time, and each can be reached", async (box, open) => {
  fillInbox(join(box.memory, "inbox"), 5000);
  box.json(["config", "capacity", "1000000"]);
  const { page, click, go, see } = await open();
  const passages = page.locator("article .selectable");
  const shown = await passages.count();
  assert.ok(shown > 0 && shown < 600);
  await page.getByRole("button", { name: /^Show more/ }).first().click();
  assert.equal(await passages.count(), shown + 300);
  await go("Records");
  await click("Next");
  await see("51–100 / 5,000");
  await page.getByRole("searchbox").fill(subjectName(12));
  await see(subjectName(12), page.locator(".rows"));
});
