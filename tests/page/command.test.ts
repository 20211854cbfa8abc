import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { scenario, write } from "../support/sandbox.ts";
import { onEachRuntime } from "./serve.ts";

async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    assert.ok(tries < 400, `never true: ${condition}`);
    await pause(50);
  }
}

onEachRuntime("ui listens on 127.0.0.1 alone, with a new token each time", async (box, start, runtime) => {
  const [first, second] = [await start(), await start()];
  assert.match(first.link.href, /^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{32}$/);
  assert.notEqual(first.token, second.token);
  if (fs.existsSync("/proc/net/tcp")) {
    const port = Number(first.link.port).toString(16).toUpperCase().padStart(4, "0");
    const listening = new RegExp(`\\w+(?=:${port} \\S+ 0A )`, "g");
    assert.deepEqual(fs.readFileSync("/proc/net/tcp", "utf8").match(listening), ["0100007F"]);
  }
  const busy = box.run(["ui", "--no-open", "--port", first.link.port], { runtime });
  assert.equal(busy.status, 1);
  assert.match(busy.stderr, new RegExp(`^dongwo: Cannot listen on port ${first.link.port}: it is already in use.*\n$`));
  await first.stop();
  assert.equal((await start({ args: ["--no-open", "--port", first.link.port] })).link.port, first.link.port);
});

onEachRuntime("ui opens the browser unless told not to, and carries on without one", async (box, start) => {
  const opened = join(box.dir, "opened");
  const openWith = (script) => {
    for (const name of ["xdg-open", "open"]) {
      write(join(box.dir, "bin", name), `#!/bin/sh\n${script}\n`);
      fs.chmodSync(join(box.dir, "bin", name), 0o755);
    }
  };
  const env = { PATH: `${box.dir}/bin:${box.env.PATH}` };
  openWith(`echo "$1" >> '${opened}'`);
  await start({ env });
  const { link } = await start({ env, args: [] });
  await until(() => fs.existsSync(opened) && fs.statSync(opened).size);
  assert.equal(fs.readFileSync(opened, "utf8"), `${link}\n`);
  openWith("exit 3");
  const { output, call } = await start({ env, args: [] });
  await until(() => output.stderr.includes("paste the link"));
  assert.equal((await call("overview")).status, 200);
});

scenario("ui refuses an agent's shell, and a port that is none", (box) => {
  const fromAgent = box.run(["ui", "--no-open"], { env: { CLAUDECODE: "1" } });
  assert.deepEqual([fromAgent.status, fromAgent.stdout], [1, ""]);
  assert.match(fromAgent.stderr, /An agent cannot run "ui"/);
  for (const port of ["http", "65536", "1.5", ""]) {
    assert.match(box.run(["ui", "--no-open", `--port=${port}`]).stderr, /^dongwo: The port must be a number.*\n$/);
  }
});

onEachRuntime("reading an empty project writes nothing, and a version lasts until a change", async (box, start) => {
  const { call } = await start();
  const { version } = (await call("overview")).body;
  assert.equal((await call("records")).body.total, 0);
  assert.equal((await call(`overview?since=${version}`)).body, null);
  assert.deepEqual(fs.readdirSync(box.root), []);
  box.say("From now on always use pnpm");
  assert.equal((await call(`overview?since=${version}`)).body.counts.kept, 1);
});
