import fs from "node:fs";
import { join } from "node:path";
import { FIXTURES } from "../support/sandbox.ts";

export const FACT = "We decided to use PostgreSQL for the job queue.";

/** A captured payload, moved into a sandbox. */
export const payload = (name, { root, home }) =>
  JSON.parse(
    fs.readFileSync(join(FIXTURES, "payloads", `${name}.json`), "utf8")
      .replaceAll("/home/user/project", root).replaceAll("/home/user/", `${home}/`),
  );
