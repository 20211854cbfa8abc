import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { inBrowser } from "./page-browser.ts";

const RECORDS = ["Always use pnpm.", "Keep functions short."];

inBrowser("organizing shows its progress, its errors and the new article", async (box, open) => {
  for (const text of RECORDS) box.json(["remember", text, "--target", "memory", "--importance", "normal"]);
  const { page, panel, click, see } = await open();
  await click("Organize now");
  await see("Rebuilt from the records");

  const model = createServer((request) => request.resume());
  await once(model.listen(0, "127.0.0.1"), "listening");
  /** Returns the model's response, which is left open for as long as the test likes. */
  async function organize() {
    const [[, response]] = await Promise.all([once(model, "request"), click("Organize now")]);
    await see("about 2 records");
    await page.getByRole("progressbar").waitFor();
    return response;
  }
  try {
    box.json(["config", "organizer", `http://127.0.0.1:${model.address().port}/v1`]);
    (await organize()).writeHead(500).end();
    await see("the server answered HTTP 500");
    assert.equal(await page.locator("article .selectable").count(), 2);

    const content = JSON.stringify({ passages: [{ section: "House rules", text: RECORDS.join(" "), cites: [1, 2] }] });
    (await organize()).end(JSON.stringify({ choices: [{ message: { content } }] }));
    await see("Organized. Passages: 1");
    await page.getByRole("heading", { name: "House rules" }).waitFor();
    await click(RECORDS.join(" "));
    for (const text of RECORDS) await see(text, panel.locator(".content"));

    await click("Forget…", panel.locator("section", { hasText: "pnpm" }));
    await click("Forget");
    await page.getByRole("heading", { name: "House rules" }).waitFor({ state: "detached" });
    assert.deepEqual(await panel.locator(".content").allTextContents(), [RECORDS[1]]);
  } finally {
    model.closeAllConnections();
    model.close();
  }
});
