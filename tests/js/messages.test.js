/** xgettext can lose its place in JavaScript, and then it skips messages without a warning. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

const ROOT = new URL("../../static/js/", import.meta.url);
/** ESLint allows only plain strings in these calls, so a pattern finds them all. */
const MARKED = /\b(?:n?gettext\(|pgettext\(\s*"[^"]*",)\s*("[^"]*")/g;

test("xgettext finds every marked message", () => {
  const files = readdirSync(ROOT, { recursive: true }).filter((name) => name.endsWith(".js"));
  const options = ["--language=JavaScript", "--from-code=UTF-8", "--no-wrap", "--output=-"];
  const catalogue = execFileSync("xgettext", [...options, ...files], {
    cwd: ROOT,
    encoding: "utf8",
  });
  const marked = files.flatMap((name) =>
    [...readFileSync(new URL(name, ROOT), "utf8").matchAll(MARKED)].map(([, text]) => text),
  );
  assert.ok(marked.length > 200);
  assert.deepEqual(
    marked.filter((text) => !catalogue.includes(`\nmsgid ${text}\n`)),
    [],
  );
});
