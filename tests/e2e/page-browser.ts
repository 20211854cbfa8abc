// Opens the memory page in the system's Chromium.
import assert from "node:assert/strict";
import fs from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { chromium } from "playwright-core";
import { onEachRuntime } from "../page/serve.ts";

export function launchChromium() {
  const executablePath = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(fs.existsSync);
  assert.ok(executablePath, "Chromium is not on PATH");
  return chromium.launch({ executablePath, args: ["--disable-background-networking"] });
}

/** A test on each runtime. It fails if the page throws, breaks its own policy or asks anything of another server. */
export function inBrowser(name, body) {
  onEachRuntime(name, async (box, start) => {
    const browser = await launchChromium();
    const faults = [];
    async function open({ env, ...options } = {}) {
      const server = await start({ env });
      const page = await browser.newPage({ locale: "en-US", viewport: { width: 1280, height: 800 }, ...options });
      page.setDefaultTimeout(20_000);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()));
      page.on("request", (request) => request.url().startsWith(server.link.origin) || faults.push(request.url()));
      await page.goto(server.link.href);
      await page.locator("h1").waitFor();
      return {
        page,
        server,
        panel: page.locator("aside"),
        click: (name, within = page) => within.getByRole("button", { name, exact: true }).click(),
        go: (name) => page.getByRole("link", { name }).click(),
        see: (text, within = page) => within.getByText(text).first().waitFor(),
        gone: (text, within = page) => within.getByText(text).first().waitFor({ state: "detached" }),
      };
    }
    try {
      await body(box, open);
      assert.deepEqual(faults, []);
    } finally {
      await browser.close();
    }
  });
}
